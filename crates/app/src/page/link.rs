//! A position as the end of an address: `#v1;PUZZLE` or `#v1;PUZZLE;MOVE,MOVE`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ricochet_messages::fault;

use super::code::Position;

const VERSION: &str = "#v1";

/// All but these stand for themselves. `;` is not among them, since it sets the parts apart.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'/').remove(b':').remove(b',').remove(b'+').remove(b'-');

pub(super) fn write(Position { puzzle, moves }: &Position) -> String {
    let mut link = format!("{VERSION};{}", utf8_percent_encode(puzzle, ESCAPED));
    if !moves.is_empty() {
        link += &format!(";{}", utf8_percent_encode(&moves.join(","), ESCAPED));
    }
    // Markdown and chat programs take dots at the end of an address for the end of a sentence.
    link.strip_suffix('.').map(|rest| format!("{rest}%2E")).unwrap_or(link)
}

/// The end of the address, if `paste` is one line that holds a link of any version.
pub(super) fn find(paste: &str) -> Option<&str> {
    let line = Some(paste.trim()).filter(|line| !line.contains('\n'))?;
    let fragment = line[line.find("#v")?..].split_whitespace().next()?;
    // Markdown and mail put an address in brackets, in which no link ends.
    let has_version = fragment["#v".len()..].starts_with(|next: char| next.is_ascii_digit());
    has_version.then(|| fragment.trim_end_matches([')', '>']))
}

/// Takes a link apart, without checking the puzzle or the moves.
pub(super) fn read(fragment: &str) -> Result<Position, ricochet_messages::Message> {
    let decode = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
    // Some programs escape every `;` of an address, and a link has at least one of its own.
    let fragment =
        if fragment.contains(';') { fragment.into() } else { fragment.replace("%3B", ";") };
    let mut parts = fragment.splitn(3, ';');
    let version = parts.next().unwrap_or_default();
    if version != VERSION {
        let is_version = version.strip_prefix("#v").is_some_and(|it| it.parse::<u32>().is_ok());
        return Err(if is_version { fault!(newer_link) } else { fault!(bad_link) });
    }
    let puzzle = parts.next().map(decode).unwrap_or_default();
    let moves = parts.next().map(decode).unwrap_or_default();
    Ok(Position { puzzle, moves: moves.split_terminator(',').map(String::from).collect() })
}

#[test]
fn a_link_reads_back_and_never_ends_in_a_dot() {
    for (puzzle, moves, link) in [
        ("single:RG./...", &[][..], "#v1;single:RG./..%2E"),
        ("marbles:R.O/#B.", &["R", "L"], "#v1;marbles:R.O/%23B.;R,L"),
        ("other:a;b_c", &["파:U"], "#v1;other:a%3Bb%5Fc;%ED%8C%8C:U"),
    ] {
        let position =
            Position { puzzle: puzzle.into(), moves: moves.iter().map(|&it| it.into()).collect() };
        assert_eq!((&*write(&position), read(link)), (link, Ok(position)));
    }
}

#[test]
fn a_link_is_found_as_people_paste_it() {
    let link = "#v1;single:R.G;R";
    for paste in ["@", " http://localhost/@\n", "<http://a/@>", "see [this](http://a/b/@) one"] {
        assert_eq!(find(&paste.replace('@', link)), Some(link), "{paste}");
    }
    for paste in ["#v1;single:RG\nR.G", "R.G #very hard", "#v", ""] {
        assert_eq!(find(paste), None, "{paste}");
    }
}
