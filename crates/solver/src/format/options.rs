//! The caller's choices, which apply to every board-game puzzle or to every level.

use super::game::target;
use crate::families::Puzzle;
use crate::fault::{BoardError, ErrorKind};
use crate::format::entry::Entry;
use crate::format::settings::Settings;
use crate::geometry::Cell;
use crate::multi::{Board, COLOURS, NOWHERE, Setup};

/// What the caller wants changed in every puzzle.
#[derive(Clone, Default)]
pub(super) struct Options {
    pub(super) must_turn: bool,
    pub(super) no_rebound: bool,
    pub(super) diagonals: bool,
    pub(super) target: Option<String>,
    /// Whether the caller will aim at each printed target in turn.
    pub(super) printed_targets: bool,
    pub(super) robots: Vec<(String, Cell)>,
    pub(super) levels: Settings,
}

impl Options {
    /// Applies the options to `setup`, and checks it.
    pub(super) fn entry(&self, mut setup: Setup, line: u64) -> Result<Entry, BoardError> {
        setup.must_turn |= self.must_turn;
        setup.no_rebound |= self.no_rebound;
        let original = setup.target.clone();
        let has_moved = self.place_robots(&mut setup)?;
        if self.printed_targets {
            target::choose_any_printed(&mut setup)?;
        } else if let Some(choice) = &self.target {
            target::choose(&mut setup, choice)?;
        } else if setup.target.at == NOWHERE {
            return Err(ErrorKind::NoTarget.into());
        }
        let is_retargeted =
            has_moved || (setup.target.at, &setup.target.robot) != (original.at, &original.robot);
        Ok(Entry { is_retargeted, ..Entry::new(Puzzle::Multi(Board::new(setup)?), line) })
    }

    /// Moves or adds the caller's robots, and tells whether that changed anything.
    fn place_robots(&self, setup: &mut Setup) -> Result<bool, ErrorKind> {
        let mut has_moved = false;
        for (number, (name, cell)) in self.robots.iter().enumerate() {
            if self.robots[..number].iter().any(|earlier| earlier.0 == *name) {
                return Err(ErrorKind::SecondRobot { name: name.clone() });
            }
            match setup.robots.iter_mut().find(|robot| robot.0.to_lowercase() == *name) {
                Some(robot) => has_moved |= std::mem::replace(&mut robot.1, *cell) != *cell,
                None if COLOURS.contains(&&**name) => {
                    setup.robots.push((name.clone(), *cell));
                    has_moved = true;
                }
                None => {
                    return Err(ErrorKind::UnknownColour { name: name.clone(), known: &COLOURS });
                }
            }
        }
        Ok(has_moved)
    }
}
