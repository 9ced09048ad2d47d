//! Undoes what blogs, word processors and string literals do to text. It never changes a cell.

use std::borrow::Cow;

use super::source::Block;

/// Calls `work` with `block` in plain letters, and with `\n` for every kind of line break.
pub(super) fn tidied<T>(
    block: Block<'_>,
    is_cell: impl Fn(char) -> bool,
    work: impl FnOnce(Block<'_>) -> T,
) -> T {
    let is_plain = |byte: u8| {
        ((b' '..0x7f).contains(&byte) && !b"\\&<*".contains(&byte))
            | (byte == b'\n')
            | (byte == b'\t')
    };
    if block
        .text
        .as_bytes()
        .chunks(64)
        .all(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain(byte)))
    {
        return work(block);
    }
    let (mut text, mut shifts, mut at) = (String::with_capacity(block.text.len()), Vec::new(), 0);
    for line in block.text.split_inclusive('\n') {
        // In the board game's picture, a backslash is a barrier.
        let is_drawn = line.trim_start().starts_with('|')
            && line.contains("  ")
            && !line.contains(['"', '\'']);
        let has_bold = line.matches("**").count() % 2 == 0
            && line.contains(|it: char| it != '*' && !it.is_whitespace());
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let run = rest.bytes().position(|byte| !is_plain(byte)).unwrap_or(rest.len());
            let (taken, plain) = match first {
                _ if run > 0 => (run, rest[..run].into()),
                _ if is_cell(first) || first == '\\' && is_drawn => {
                    (first.len_utf8(), rest[..first.len_utf8()].into())
                }
                '*' if has_bold && rest.starts_with("**") => (2, "".into()),
                _ => {
                    markup(rest).map(|(taken, plain)| (taken, plain.into())).unwrap_or_else(|| {
                        let (taken, letter) = entity(rest).unwrap_or((first.len_utf8(), first));
                        (taken, typography(letter))
                    })
                }
            };
            text.push_str(&plain);
            (rest, at) = (&rest[taken..], at + taken);
            if plain.len() != taken {
                shifts.push((text.len() as u32, at as u32));
            }
        }
    }
    work(block.changed(&text, &shifts))
}

/// An HTML entity at the start of `rest`: its length, and its character.
fn entity(rest: &str) -> Option<(usize, char)> {
    let length = rest.strip_prefix('&')?.bytes().take(32).position(|byte| byte == b';')? + 2;
    Some((length, htmlize::unescape(&rest[..length]).parse().ok()?))
}

/// An escape, colour code or HTML tag at the start of `rest`: its length, and what it stands for.
fn markup(rest: &str) -> Option<(usize, &str)> {
    const SPELLINGS: [(&str, &str); 5] =
        [("\r\n", "\n"), ("\\r\\n", "\n"), ("\\\\n", "\n"), ("\\n", "\n"), ("\\t", "\t")];
    match rest.as_bytes() {
        [b'\\', b'"' | b'\'' | b'#' | b'.' | b'[' | b']' | b'|' | b'/', ..] => {
            Some((2, &rest[1..2]))
        }
        [0x1b, b'[', codes @ ..] => {
            let end = codes.iter().take(40).position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
            (codes[end] == b'm').then_some((end + 3, ""))
        }
        [b'<', b'/', b'a'..=b'z', ..] | [b'<', b'a'..=b'z', ..] => {
            let end = rest.bytes().take(400).position(|byte| byte == b'>')?;
            let plain = match rest[1..end].split(' ').next()? {
                "br" | "br/" | "/p" | "/tr" | "/div" | "/li" => "\n",
                "/td" | "/th" => "|",
                name if name
                    .trim_start_matches('/')
                    .bytes()
                    .all(|it| it.is_ascii_alphanumeric()) =>
                {
                    ""
                }
                _ => return None,
            };
            // A break at the end of a line is the line's own.
            Some((
                end + 1,
                if plain == "\n" && rest[end + 1..].starts_with(['\r', '\n']) { "" } else { plain },
            ))
        }
        _ => SPELLINGS
            .iter()
            .find(|pair| rest.starts_with(pair.0))
            .map(|pair| (pair.0.len(), pair.1)),
    }
}

/// No replacement is longer than its letter, so that every offset in it lies within the source.
fn typography(letter: char) -> Cow<'static, str> {
    Cow::Borrowed(match letter {
        '…' | '⋯' => "...",
        '‥' => "..",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '‘' | '’' => "'",
        '−' | '–' | '—' | '─' | '━' | '═' => "-",
        '\u{232a}' | '\u{3009}' => ">",
        '←' => "<-",
        '→' => "->",
        '⇒' => "=>",
        '×' => "x",
        '\u{feff}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => "",
        '│' | '┃' | '║' => "|",
        '\u{2500}'..='\u{257f}' => "+",
        '\r' | '\u{b}' | '\u{2028}' | '\u{2029}' => "\n",
        '\t' => "\t",
        _ if letter.is_whitespace() => " ",
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => {
            return char::from((letter as u32 - 0xfee0) as u8).to_string().into();
        }
        _ => return letter.to_string().into(),
    })
}
