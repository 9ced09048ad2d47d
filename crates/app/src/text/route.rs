//! Moves, spelt out and drawn.

use ricochet_messages::message;
use ricochet_solver::{Direction, End, Move, Play, Puzzle, Slide, format, multi};
use unicode_width::UnicodeWidthStr;

use super::writer::{Writer, padded};
use crate::jobs::{convert, next_round};

/// The most moves that are spelt out.
const MOST_MOVES: usize = 2000;
/// The most moves that stand in for a board too large to draw.
const SUMMARY_MOVES: usize = 12;
/// The targets printed on a legal board of the physical game.
const PHYSICAL_TARGETS: usize = 17;
/// Moves between two looks at the budget.
const STRIDE: usize = 64;

impl Writer<'_> {
    pub(super) fn spell(&self, puzzle: &Puzzle, moves: &[Move]) -> String {
        let words = moves.iter().take(MOST_MOVES).map(|&play| puzzle.spell(play).to_string());
        let route = Vec::from_iter(words).join(" ");
        if moves.len() > MOST_MOVES { self.word(&message!(route_cut, route)) } else { route }
    }

    /// The board with `moves` on it, or a board for each if `by_steps`.
    pub(super) fn route(&mut self, puzzle: &Puzzle, moves: &[Move], by_steps: bool) {
        let arrows = if by_steps { &[] } else { moves };
        let is_drawn = self.fits(puzzle) && self.draw(&self.scene(puzzle).route(arrows));
        let has_arrows = !puzzle.kind().moves_name_a_piece();
        if !is_drawn {
            self.too_large(puzzle);
        } else if !by_steps && has_arrows {
            return;
        } else if !by_steps && !moves.is_empty() {
            self.line("");
        }
        let shown = if is_drawn || by_steps { moves.len() } else { SUMMARY_MOVES.min(moves.len()) };
        self.list_moves(puzzle, &moves[..shown], by_steps && is_drawn);
        if let more @ 1.. = moves.len() - shown {
            self.line(&format!("     {}", self.word(&message!(route_more, more))));
        }
    }

    fn list_moves(&mut self, puzzle: &Puzzle, moves: &[Move], with_boards: bool) {
        let (mut play, mut scene) = (puzzle.play(), self.scene(puzzle));
        for (number, &step) in (1usize..).zip(moves) {
            if number.is_multiple_of(STRIDE)
                && let Err(stop) = self.budget.check(0, self.text.len())
            {
                self.stop = Some(stop);
                return self.say(&message!(route_stopped, stopped = self.stopped(stop)));
            }
            let before = play.pieces().to_vec();
            let Ok(slides) = play.step(step) else { break };
            let gap = if with_boards { "\n" } else { "" };
            let described = self.describe(&play, step, &slides, play.pieces() != before);
            self.line(&format!("{gap}{number:>3}. {described}"));
            if with_boards {
                scene.step(step);
                self.draw(&scene);
            }
        }
    }

    fn describe(&self, play: &Play<'_>, step: Move, slides: &[Slide], has_moved: bool) -> String {
        let (puzzle, how) = (play.puzzle(), play.end());
        let piece = |slide: &Slide| self.word(&puzzle.piece_wording(slide.piece));
        let end = |slide: &Slide| self.word(&message!(slide_to, cell = play.pieces()[slide.piece]));
        let name =
            |direction: Direction| self.word(&message!(direction, direction = direction.name()));
        let widest = Direction::ALL.map(|direction| name(direction).width()).into_iter().max();
        let way = padded(&name(step.direction), widest.unwrap_or(0));
        match slides {
            _ if how == End::Edge => format!("{way} {}", self.word(&message!(slide_off_edge))),
            _ if how == End::Never => format!("{way} {}", self.word(&message!(slide_for_ever))),
            [.., last] if last.is_pushed => {
                format!(
                    "{way} {}",
                    self.word(&message!(slide_pushes, to = end(last), cell = last.path[1]))
                )
            }
            [] if !has_moved => {
                self.word(&message!(slide_nothing, step = puzzle.spell(step).to_string()))
            }
            [slide] if puzzle.kind().moves_name_a_piece() => {
                format!("{} {way} {}", padded(&piece(slide), 6), end(slide))
            }
            _ if play.pieces().len() == 1 => {
                format!("{way} {}", self.word(&message!(slide_to, cell = play.pieces()[0])))
            }
            _ => {
                let ends = slides.iter().map(|slide| format!("{} {}", piece(slide), end(slide)));
                format!("{}: {}", way.trim_end(), Vec::from_iter(ends).join(", "))
            }
        }
    }

    /// Where the board game's next round starts.
    pub(super) fn next_round(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        let Some(next) = next_round(puzzle, moves) else { return };
        let Some(board) = next.as_multi() else { return };
        let setup = board.setup();
        let robots = setup.robots.iter().enumerate();
        let robots = robots.map(|(robot, (_, at))| {
            message!(two_words, first = next.piece_wording(robot), second = at)
        });
        let robots = Vec::from_iter(robots);
        self.paragraph(&message!(final_position, robots));
        // An ID needs a printed target. Any will do, since the command picks another.
        let aimed_at = |target: &multi::Target| {
            let mut setup = setup.clone();
            setup.target = target.clone();
            format::write_game_id(&multi::Board::new(setup).ok()?)
        };
        let others = || setup.printed.iter().take(PHYSICAL_TARGETS).find_map(aimed_at);
        if let Some(id) = format::write_game_id(board).or_else(others) {
            let flags =
                convert::rules(setup).map(|rule| format!(" --{}", rule.0.replace('_', "-")));
            let id = id + &String::from_iter(flags);
            self.say(&message!(next_round_command, id));
        }
    }
}
