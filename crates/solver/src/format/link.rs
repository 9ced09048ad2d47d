//! Share links: `#v1;PUZZLE`, `#v1;PUZZLE;MOVE,MOVE` or `#v1;PUZZLE;MOVES;LIMIT`. Saved links rely on this form.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ricochet_messages::message;

use super::entry::Entry;
use super::game::id;
use super::options::Options;
use super::passage::Found;
use super::source::Block;
use super::{Reader, json};
use crate::families::{Kind, Puzzle};
use crate::fault::{BoardError, ErrorKind};
use crate::ice;
use crate::multi::{Board, Setup};

/// All but these stand for themselves. `;` is not among them, since it sets the parts apart.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'/').remove(b':').remove(b',').remove(b'+').remove(b'-');
/// What may follow a game ID, which holds no rules.
const GAME_RULES: [&str; 3] = ["diagonals", "must-turn", "no-rebound"];

/// The end of the address of a puzzle's `code`, after `moves`, under any move `limit`.
pub fn write(code: &str, moves: &[String], limit: Option<u32>) -> String {
    let mut link = format!("#v1;{}", utf8_percent_encode(code, ESCAPED));
    if !moves.is_empty() || limit.is_some() {
        link += &format!(";{}", utf8_percent_encode(&moves.join(","), ESCAPED));
    }
    link.extend(limit.map(|limit| format!(";{limit}")));
    // Markdown and chat programs take dots at the end of an address for the end of a sentence.
    link.strip_suffix('.').map(|rest| format!("{rest}%2E")).unwrap_or(link)
}

/// `puzzle` on one line.
pub fn encode(puzzle: &Puzzle) -> String {
    match (puzzle.as_multi(), puzzle.as_ice()) {
        (Some(board), _) => match game_id(board) {
            Some(id) => format!("game:{id}{}", game_rules(board.setup())),
            None => format!("multi:{}", json::game::write(board)),
        },
        (_, Some(board)) => format!("ice:{}", board.to_code()),
        _ => format!("{}:{}", puzzle.kind().name(), puzzle.rows().unwrap_or_default().join("/")),
    }
}

/// The ID of `board`, if that and the rules give all of it back.
pub fn game_id(board: &Board) -> Option<String> {
    let rules = game_rules(board.setup());
    id::write(board)
        .filter(|id| decode_game(&format!("{id}{rules}"), false).is_ok_and(|again| again == *board))
}

fn game_rules(setup: &Setup) -> String {
    let holds = [!setup.barriers.is_empty(), setup.must_turn, setup.no_rebound];
    GAME_RULES.iter().zip(holds).filter(|rule| rule.1).flat_map(|(rule, _)| [",", rule]).collect()
}

/// Reads what [`encode`] writes, and nothing else that a paste may hold.
pub fn decode(code: &str) -> Result<Puzzle, BoardError> {
    decode_with(code, false)
}

fn decode_with(code: &str, diagonals: bool) -> Result<Puzzle, BoardError> {
    let (form, text) = code.split_once(':').ok_or(ErrorKind::BadLink)?;
    Ok(match Kind::from_name(form) {
        Some(Kind::Multi) => json::read_game(text, &Options::default())?.puzzle,
        Some(Kind::Ice) => Puzzle::Ice(ice::Board::from_code(text)?),
        Some(kind) => Puzzle::from_rows(kind, &Vec::from_iter(text.split('/')))?,
        None if form == "game" => Puzzle::Multi(decode_game(text, diagonals)?),
        None => return Err(ErrorKind::BadLink.into()),
    })
}

fn decode_game(text: &str, diagonals: bool) -> Result<Board, BoardError> {
    let parts = Vec::from_iter(text.split(','));
    if !parts[1..].iter().all(|rule| GAME_RULES.contains(rule)) {
        return Err(ErrorKind::BadLink.into());
    }
    let [has_barriers, must_turn, no_rebound] = GAME_RULES.map(|rule| parts.contains(&rule));
    let setup = id::read(parts[0], diagonals || has_barriers).map_err(|flaw| flaw.1)?;
    Board::new(Setup { must_turn, no_rebound, ..setup })
}

/// The length of the link that `block` begins with, and its puzzle, if it begins with one.
pub(super) fn read(block: Block<'_>, options: &Options) -> (usize, Option<Vec<Found>>) {
    let text = block.text;
    let version = text.trim_start_matches('#').strip_prefix('v').unwrap_or_default();
    let rest = version.trim_start_matches(|it: char| it.is_ascii_digit());
    let version = &version[..version.len() - rest.len()];
    // Some programs escape every `;` of an address, and a link has at least one of its own.
    let Some(separator) =
        [";", "%3B"].into_iter().find(|it| rest.starts_with(it) && !version.is_empty())
    else {
        return (0, None);
    };
    let rest = &rest[separator.len()..];
    let body = &rest[..rest
        .find(|it: char| !it.is_ascii_graphic() || "<>\"'`|()[]".contains(it))
        .unwrap_or(rest.len())];
    if !text.starts_with('#') && !body.contains(':') {
        return (0, None);
    }
    // A sentence may go on after it. Links of the first release may end in dots of their own.
    let lengths = body.trim_end_matches(['.', ',', '!', '?', '*', ':']).len()..=body.len();
    let result = match version {
        "1" => lengths
            .rev()
            .take(8)
            .find_map(|end| open(&body[..end], separator, options.diagonals))
            .ok_or(ErrorKind::BadLink),
        _ => Err(ErrorKind::NewerLink),
    };
    let block = block.part(&text[..text.len() - rest.len() + body.len()]);
    let result = result.and_then(|(puzzle, played, max_moves)| {
        let mut entry =
            Entry { line: block.first_line(), played, max_moves, ..with_options(puzzle, options)? };
        entry.notes.extend(entry.played.as_ref().map(|_| message!(note_link_moves)));
        Ok(entry)
    });
    (
        block.text.len(),
        Some(vec![Found::new(block.span(), result.map_err(|kind| block.fault(kind)))]),
    )
}

/// The puzzle of a link, its moves, which are not checked, and its move limit.
fn open(
    body: &str,
    separator: &str,
    diagonals: bool,
) -> Option<(Puzzle, Option<Box<str>>, Option<u32>)> {
    let mut parts =
        body.splitn(3, separator).map(|part| percent_decode_str(part).decode_utf8_lossy());
    let puzzle = decode_with(&parts.next()?, diagonals).ok()?;
    let moves = parts.next().filter(|it| !it.is_empty()).map(Box::from);
    Some((
        puzzle,
        moves,
        parts.next().filter(|it| !it.is_empty()).map(|it| it.parse()).transpose().ok()?,
    ))
}

fn with_options(puzzle: Puzzle, options: &Options) -> Result<Entry, ErrorKind> {
    match puzzle.as_multi() {
        Some(board) => {
            options.entry(board.setup().clone(), 1).map_err(|error| error.kind().clone())
        }
        None if options.levels.is_set() => {
            let mut reader = Reader::default();
            reader.options = options.clone();
            reader
                .read_text(&puzzle.to_string())
                .swap_remove(0)
                .map_err(|error| error.kind().clone())
        }
        None => Ok(puzzle.into()),
    }
}
