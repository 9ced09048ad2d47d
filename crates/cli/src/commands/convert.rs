use ricochet_solver::format::{self, Entry};
use ricochet_solver::{Problem, Puzzle};

use crate::batch;
use crate::fault::Fault;
use crate::input::Input;
use crate::limits::Limits;
use crate::options::{Inputs, Rules, problem_parser};
use crate::output::Exit;
use crate::report::json::{self, Solved};
use crate::report::{Report, say, text};

/// Write puzzles in another notation
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet convert 0765+41+2E21BD0F+1C
  ricochet convert --problem programmers-169199 'R..D .... D.G.'")]
pub(crate) struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    /// The notation to write
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write this judge's input instead
    #[arg(long, value_name = "ID", value_parser = problem_parser(), conflicts_with = "format")]
    problem: Option<&'static Problem>,
    #[command(flatten)]
    rules: Rules,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// Rows, or the board game's text picture
    #[default]
    #[value(alias = "picture")]
    Text,
    /// One object a line
    Json,
    /// The DriftingDroids game ID
    Id,
}

impl Convert {
    pub(crate) fn run(self) -> Exit {
        batch::run(
            Input::new(&self.inputs.inputs, &self.rules),
            &Limits::default(),
            &|item, _, report| {
                if item.index > 0 && self.format == Format::Text && self.problem.is_none() {
                    say!(report, "\n# puzzle {}", item.index + 1);
                }
                if let Err(fault) = item
                    .entry
                    .as_ref()
                    .map_err(Clone::clone)
                    .and_then(|entry| self.write(entry, report))
                {
                    report.fault(&fault, &item.source);
                    if self.format == Format::Json {
                        report.json(&Solved::invalid(&fault))
                    } else {
                        say!(report, "?")
                    }
                }
            },
        )
    }

    fn write(&self, entry: &Entry, report: &mut Report) -> Result<(), Box<Fault>> {
        if let (Some(limit), None) = (entry.max_moves, self.problem) {
            report.diagnostics += &format!(
                "note: line {}: this notation has no move limit; solve it with `--max-moves {limit}`\n",
                entry.line
            );
        }
        match (self.problem, self.format) {
            (Some(problem), _) => {
                Fault::unless_judged(problem, entry)?;
                report.text(&problem.input(&entry.puzzle, entry.max_moves));
            }
            (None, Format::Text) => report.text(&text::plain_puzzle(&entry.puzzle)),
            (None, Format::Json) => {
                let mut fields = json::fields_of(&entry.puzzle);
                // An answer under a move limit may be wrong without it.
                let stated =
                    entry.stated.filter(|&stated| stated >= 0 || entry.max_moves.is_none());
                fields.extend(stated.map(|stated| ("optimum".into(), stated.into())));
                report.json(&fields);
            }
            (None, Format::Id) => {
                let id = match &entry.puzzle {
                    Puzzle::Multi(board) => format::write_game_id(board),
                    _ => None,
                };
                let fix = "only the physical game's tiles, robots and printed targets have one; \
                           write text or JSON";
                let none =
                    || Fault::new("this puzzle has no game ID".into(), fix, Some(entry.line));
                say!(report, "{}", id.ok_or_else(none)?);
            }
        }
        Ok(())
    }
}
