//! Reads a list of moves.

use super::ReadError;
use super::error::Mark;
use crate::{Direction, Move, Puzzle};

/// Reads moves for `puzzle`: `RUL`, `R U L`, `right, up`, or `red:U blue:LD` in the board game.
///
/// # Errors
/// A word is no move, or names a robot that the board lacks.
pub fn read_moves(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, ReadError> {
    let robots = match puzzle {
        Puzzle::Multi(board) => &board.setup().robots[..],
        _ => &[],
    };
    let mut moves = Vec::new();
    for word in text
        .split(|c: char| c.is_whitespace() || ",;[]\"'“”".contains(c))
        .filter(|word| !word.is_empty())
    {
        let mark = |part: &str| {
            let at = part.as_ptr().addr() - text.as_ptr().addr();
            Mark::new(1, text[..at].chars().count() as u64, text.as_bytes(), at)
        };
        let names = || robots.iter().map(|robot| &*robot.0).collect::<Vec<_>>().join(", ");
        let (robot, ways) = match word.split_once(':') {
            Some(_) if robots.is_empty() => {
                return Err(mark(word)
                    .error("only board-game moves name a robot", "write the direction alone"));
            }
            Some((name, ways)) => {
                let robot = robots.iter().position(|robot| robot.0 == name.to_lowercase());
                let numbered = || {
                    name.parse::<usize>().ok()?.checked_sub(1).filter(|&robot| robot < robots.len())
                };
                let missing = || {
                    mark(word).error(
                        format!("the board has no robot `{}`", name.escape_debug()),
                        format!("use one of {}", names()),
                    )
                };
                (robot.or_else(numbered).ok_or_else(missing)?, ways)
            }
            None if robots.len() > 1 => {
                return Err(mark(word).error(
                    "this move names no robot",
                    format!("write it like `{}:U`, with one of {}", robots[0].0, names()),
                ));
            }
            None => (0, word),
        };
        let robot = robot as u8;
        if let Some(direction) =
            Direction::ALL.into_iter().find(|way| way.name().eq_ignore_ascii_case(ways))
        {
            moves.push(Move { robot, direction });
            continue;
        } else if ways.is_empty() {
            return Err(mark(ways).error("this move has no direction", "add `U`, `D`, `L` or `R`"));
        }
        for (at, letter) in ways.char_indices() {
            let is_meant = |way: &Direction| {
                way.letter() == letter.to_ascii_uppercase()
                    || ['↑', '↓', '←', '→'][*way as usize] == letter
            };
            let unknown = || {
                mark(&ways[at..]).error(
                    format!("`{}` is no direction", letter.escape_debug()),
                    "use `U`, `D`, `L` and `R`",
                )
            };
            moves.push(Move {
                robot,
                direction: Direction::ALL.into_iter().find(is_meant).ok_or_else(unknown)?,
            });
        }
    }
    Ok(moves)
}
