//! Reads a list of moves, as players write them and as `solve` prints them.

use super::error::ReadError;
use super::source::{Source, offset};
use crate::families::Puzzle;
use crate::fault::ErrorKind;
use crate::geometry::{Direction, Move};
use ricochet_messages::{Language, message};

/// The letters and the words for up, down, left and right.
const LETTERS: [&str; 4] = ["UN↑⬆▲^상", "DS↓⬇▼V하", "LW←⬅◀<좌", "RE→➡▶>우"];
const WORDS: [&[&str]; 4] = [
    &["up", "north", "위", "북"],
    &["down", "south", "아래", "밑", "남"],
    &["left", "west", "왼", "서"],
    &["right", "east", "오른", "동"],
];
/// Words that say nothing, and the units of a result's count.
const FILLERS: [&str; 11] =
    ["and", "then", "move", "moves", "tilt", "tilts", "to", "그리고", "이동", "기울이기", "기울임"];

fn direction_named(word: &str) -> Option<Direction> {
    let word =
        ["으로", "로", "쪽"].iter().fold(word, |word, end| word.strip_suffix(end).unwrap_or(word));
    Direction::ALL
        .into_iter()
        .find(|&way| WORDS[way as usize].iter().any(|it| it.eq_ignore_ascii_case(word)))
}

fn direction_of(letter: char) -> Option<Direction> {
    Direction::ALL
        .into_iter()
        .find(|&way| LETTERS[way as usize].contains(letter.to_ascii_uppercase()))
}

fn is_directions(word: &str) -> bool {
    direction_named(word).is_some() || word.chars().all(|letter| direction_of(letter).is_some())
}

/// The robot that has this name, in English or Korean, or alone has this initial.
fn robot_named(robots: &[&str], name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    let mut initials =
        (0..robots.len()).filter(|&at| name.len() == 1 && robots[at].starts_with(&name));
    let is_called = |robot: &str| {
        !name.is_ascii()
            && Language::ALL.iter().any(|&it| message!(name, name = robot).word(it) == name)
    };
    let whole = robots.iter().position(|&it| it == name || is_called(it));
    whole.or_else(|| initials.next().filter(|_| initials.next().is_none()))
}

/// The words of `text`, each with whether a colon follows. List numbers, counts, cells and arrows
/// that only lead from word to word are left out.
fn words(text: &str) -> Vec<(&str, bool)> {
    let is_gap =
        |letter: char| letter.is_whitespace() || ",;/|[]()\"'“”‘’\u{fe0f}".contains(letter);
    let words = text.split(is_gap).flat_map(|it| it.split("->")).flat_map(|it| it.split("=>"));
    let words = words.flat_map(|word| word.split_inclusive(':')).filter_map(|word| {
        let (word, has_colon) = word.strip_suffix(':').map_or((word, false), |word| (word, true));
        let number = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let word = match number.strip_prefix(['.', '번']) {
            Some(rest) if number.len() < word.len() => rest,
            _ if number.is_empty() && !has_colon => "",
            _ => word.trim_end_matches('.'),
        };
        let is_filler = FILLERS.iter().any(|it| it.eq_ignore_ascii_case(word))
            || matches!(word, "" | "-" | "*" | "•");
        (!is_filler).then_some((word, has_colon))
    });
    words.collect()
}

/// Reads moves for `puzzle`: `RUL`, `N, W`, `right, up`, `아래, 왼쪽` or `↓←`. In the board game they
/// name their robot, as in `red:U blue:LD`, `gS gE` or `green: D L D`. Lists may be numbered.
///
/// # Errors
/// A word is no move, or names a robot that the board lacks.
pub fn read_moves(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, ReadError> {
    let robots = puzzle.as_multi().map_or(&[][..], |board| &board.setup().robots);
    let robots = Vec::from_iter(robots.iter().map(|robot| &*robot.0));
    let names = || robots.iter().map(|&name| name.into()).collect();
    let fail = |part: &str, kind| Source::new(text, (1, 0)).error(offset(text, part), kind);
    let mut words = words(text);
    // DriftingDroids lists `1:  →  blue East`: a count, and an arrow that the words repeat.
    let is_arrow = |word: &str| {
        word.parse().is_ok_and(|it: char| !it.is_alphabetic() && direction_of(it).is_some())
    };
    let is_listed = |step: &[(&str, bool)]| match *step {
        [(count, true), (arrow, _), (name, _), (way, _)] => {
            count.parse::<u32>().is_ok()
                && is_arrow(arrow)
                && robot_named(&robots, name).is_some()
                && direction_named(way) == arrow.chars().next().and_then(direction_of)
        }
        _ => false,
    };
    if words.chunks(4).all(is_listed) {
        words = words.chunks(4).flat_map(|step| [step[2], step[3]]).collect();
    }
    // Among directions in letters or words, `→` means "then".
    let is_spelt = |word: &str| {
        word.split('→').any(|it| {
            !it.is_empty()
                && is_directions(it)
                && it.starts_with(char::is_alphabetic)
                && robot_named(&robots, it).is_none()
        })
    };
    if words.iter().any(|word| is_spelt(word.0))
        && !words.iter().any(|word| word.0.contains(['↑', '↓', '←']))
    {
        let parts = words.iter().flat_map(|&(word, has_colon)| {
            word.split_terminator('→').map(move |part| (part, has_colon && word.ends_with(part)))
        });
        words = parts.filter(|part| !part.0.is_empty()).collect();
    }
    let (mut moves, mut robot, mut idle) = (Vec::new(), (robots.len() <= 1).then_some(0), None);
    for (word, has_colon) in words {
        let number = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let named = robot_named(&robots, word)
            .filter(|_| has_colon || word.len() > 2 || !is_directions(word));
        let mut ways = word;
        if let Some(named) = named.or(number.filter(|&number| number < robots.len())) {
            if let Some(name) = idle.replace(word).filter(|name| name.parse::<usize>().is_err()) {
                return Err(fail(name, ErrorKind::MoveWithoutDirection));
            }
            robot = Some(named);
            continue;
        } else if has_colon && robots.is_empty() && number.is_some() {
            continue;
        } else if has_colon && robots.is_empty() {
            return Err(fail(word, ErrorKind::NeedlessRobot));
        } else if has_colon {
            return Err(fail(word, ErrorKind::UnknownRobot { name: word.into(), robots: names() }));
        } else if let Some((named, rest)) =
            prefixed(&robots, word, robot.is_none() || idle.is_none())
        {
            (robot, ways) = (Some(named), rest);
        }
        let robot =
            robot.ok_or_else(|| fail(word, ErrorKind::MoveWithoutRobot { robots: names() }))? as u8;
        idle = None;
        if let Some(direction) = direction_named(ways) {
            moves.push(Move { robot, direction });
            continue;
        }
        for (at, letter) in ways.char_indices() {
            let unknown = || fail(&ways[at..], ErrorKind::UnknownDirection { letter });
            moves.push(Move { robot, direction: direction_of(letter).ok_or_else(unknown)? });
        }
    }
    idle.map_or(Ok(moves), |name| Err(fail(name, ErrorKind::MoveWithoutDirection)))
}

/// The robot and the directions of `gS`, `green↓` or `red-up`. `RU` and `rU` could be directions
/// alone, and are so right after a robot's name, and wherever the board has only one robot.
fn prefixed<'a>(robots: &[&str], word: &'a str, may_name: bool) -> Option<(usize, &'a str)> {
    let is_mixed = word.starts_with(char::is_lowercase) && word.contains(char::is_uppercase);
    if direction_named(word).is_some()
        || (is_directions(word) && !(may_name && (robots.len() > 1 || is_mixed)))
    {
        return None;
    }
    word.char_indices().skip(1).take(25).find_map(|(at, _)| {
        let ways = word[at..].trim_start_matches(['-', '=']);
        let robot =
            robot_named(robots, &word[..at]).filter(|_| !ways.is_empty() && is_directions(ways))?;
        Some((robot, ways))
    })
}
