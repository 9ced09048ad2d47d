//! The options that change how an input is read.

use ricochet_messages::{Argument, OptionName, fault, message};
use ricochet_solver::format::{Entry, ReadError, Reader};
use ricochet_solver::ice::{Edge, Legend};
use ricochet_solver::{Cell, ErrorKind, Problem, Question};

use super::first_set;
use super::values::{Parsed, Unwrap, pairs};
use crate::fault::Fault;

#[derive(clap::Args, serde::Deserialize, Clone, Default)]
#[serde(default)]
#[command(next_help_heading = "game")]
pub struct Reading {
    #[arg(long)]
    must_turn: bool,
    #[arg(long)]
    no_rebound: bool,
    #[arg(long)]
    diagonals: bool,
    #[arg(long)]
    target: Option<Parsed<String>>,
    #[arg(long, value_name = "NAME=ROW,COLUMN")]
    #[serde(deserialize_with = "pairs")]
    robot: Vec<Parsed<(String, Cell)>>,
    /// It is parsed late, so that its faults have codes and places like any other.
    #[arg(long, help_heading = "levels")]
    legend: Option<Parsed<String>>,
    #[arg(long, help_heading = "levels")]
    edge: Option<Parsed<Edge>>,
    #[arg(long, value_name = "ROW,COLUMN", help_heading = "levels")]
    start: Option<Parsed<Cell>>,
    #[arg(long, value_name = "ROW,COLUMN", help_heading = "levels")]
    goal: Option<Parsed<Cell>>,
    #[arg(long, value_name = "ROW,COLUMN", help_heading = "levels")]
    exit: Option<Parsed<Cell>>,
    /// Levels in other characters are put into the legend.
    #[arg(skip)]
    #[serde(skip)]
    pub translates: bool,
    /// The judge whose input it is, and whether a level may lack a goal.
    #[arg(skip)]
    #[serde(skip)]
    pub problem: Option<&'static Problem>,
    #[arg(skip)]
    #[serde(skip)]
    pub explores: bool,
    /// If the input is a sketch, whether it is on ice.
    #[arg(skip)]
    #[serde(skip)]
    sketch: Option<bool>,
}

impl Reading {
    /// For sketches, under the options of `generate` that tell how to read them.
    pub(crate) fn of_sketches(
        is_on_ice: bool,
        rules: [bool; 3],
        [target, legend]: [Option<Parsed<String>>; 2],
        edge: Option<Parsed<Edge>>,
    ) -> Reading {
        let [must_turn, no_rebound, diagonals] = rules;
        Reading {
            must_turn,
            no_rebound,
            diagonals,
            target,
            legend,
            edge,
            sketch: Some(is_on_ice),
            ..Reading::default()
        }
    }

    pub fn legend(&self) -> Result<Option<Legend>, Fault> {
        Ok(self.legend.value().map(|text| text.parse()).transpose()?)
    }

    pub fn reader(&self) -> Result<Reader, Fault> {
        let mut reader = match self.target.value() {
            _ if self.is_every_target() => Reader::default().printed_targets(),
            Some(target) => Reader::default().target(&target),
            None => Reader::default(),
        };
        let rules: [(_, fn(_) -> _); _] = [
            (self.must_turn, Reader::must_turn),
            (self.no_rebound, Reader::no_rebound),
            (self.diagonals, Reader::diagonals),
        ];
        reader =
            rules.into_iter().filter(|rule| rule.0).fold(reader, |reader, rule| rule.1(reader));
        reader =
            self.robot.iter().fold(reader, |reader, Parsed((name, at))| reader.robot(name, *at));
        let with_legend = if self.translates { Reader::translate } else { Reader::legend };
        reader = self.legend()?.into_iter().fold(reader, with_legend);
        reader = self.problem.into_iter().fold(reader, Reader::problem);
        reader = if self.explores { reader.exploring() } else { reader };
        reader = self.sketch.into_iter().fold(reader, Reader::sketch);
        reader = self.edge.value().into_iter().fold(reader, Reader::edge);
        reader = self.start.value().into_iter().fold(reader, Reader::start);
        reader = self.exit.value().into_iter().fold(reader, Reader::exit);
        Ok(self.goal.value().into_iter().fold(reader, Reader::goal))
    }

    /// Whether each puzzle stands for its [`Rounds`](super::Rounds).
    pub fn is_every_target(&self) -> bool {
        self.target.as_ref().is_some_and(|target| target.0.trim().eq_ignore_ascii_case("all"))
    }

    /// What the reader found, unless an option is set that it cannot honour.
    #[inline]
    pub fn admit(&self, found: Result<Entry, ReadError>) -> Result<Entry, Fault> {
        let mut entry = found.map_err(|error| match (error.kind(), self.level_option()) {
            (kind @ ErrorKind::NoRole { .. }, Some(flag)) => {
                let fix = message!(fix_leave_flag_out, fix = Argument::Fix(kind.wording()), flag);
                Fault::from(error).with_fix(fix)
            }
            _ => error.into(),
        })?;
        let needs_goal = !self.explores
            && self.sketch.is_none()
            && self.problem.is_none_or(|it| it.question() != Question::Touched);
        if needs_goal && entry.puzzle.as_ice().is_some_and(|it| !it.has_goal()) {
            let fix = message!(fix_explore, flag = OptionName("problem"));
            return Err(Fault::from(&ErrorKind::NoGoal).with_fix(fix).on_line(entry.line));
        }
        let game = entry.puzzle.as_multi();
        let fault = match (self.game_option(), self.level_option()) {
            (Some(flag), _) if game.is_none() => fault!(flag_needs_board_game, flag),
            (_, Some(flag)) if entry.level.is_none() => fault!(flag_needs_level, flag),
            _ => {
                if self.diagonals && game.is_some_and(|game| game.setup().barriers.is_empty()) {
                    entry
                        .notes
                        .push(message!(note_needless_diagonals, flag = OptionName("diagonals")));
                }
                return Ok(entry);
            }
        };
        Err(Fault::from(fault).on_line(entry.line))
    }

    /// The first of `entries`, for a job that takes one puzzle.
    pub fn only(
        &self,
        mut entries: impl Iterator<Item = Result<Entry, Fault>>,
    ) -> Result<Entry, Fault> {
        let first = entries.next().expect("every input gives a puzzle or a fault")?;
        if self.is_every_target() {
            return Err(Fault::from(fault!(needs_one_target)).on_line(first.line));
        }
        let second = entries.next().transpose()?;
        second.map_or(Ok(first), |it| Err(Fault::from(fault!(second_puzzle)).on_line(it.line)))
    }

    fn game_option(&self) -> Option<OptionName> {
        first_set(&[
            ("must_turn", self.must_turn),
            ("no_rebound", self.no_rebound),
            ("diagonals", self.diagonals),
            ("target", self.target.is_some()),
            ("robot", !self.robot.is_empty()),
        ])
    }

    fn level_option(&self) -> Option<OptionName> {
        first_set(&[
            ("legend", self.legend.is_some() && !self.translates),
            ("edge", self.edge.is_some()),
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
            ("exit", self.exit.is_some()),
        ])
    }
}
