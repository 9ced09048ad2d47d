use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use ricochet_solver::format::{self, Entry};
use ricochet_solver::render::Scene;
use ricochet_solver::{Budget, Move, Outcome, Puzzle, Stop, analyze};

use serde_json::json;

use crate::batch;
use crate::fault::Fault;
use crate::input::Input;
use crate::limits::{self, Limits};
use crate::options::{Format, Rules};
use crate::output::Exit;
use crate::report::Report;
use crate::report::json::Solved;

/// Draw a puzzle as SVG or PNG, or its solution as an animated GIF
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ricochet render '[\"R..D\", \"....\", \"D.G.\"]' --out route.svg
  ricochet render '[\"R..D\", \"....\", \"D.G.\"]' --show distances --out map.png
  ricochet render 0765+41+2E21BD0F+1C --out round.gif")]
pub(crate) struct Render {
    /// A file, `-` for standard input, or the puzzle itself [default: standard input]
    input: Option<OsString>,
    /// The file to write: NAME.svg, NAME.png or NAME.gif
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// What to draw
    #[arg(long, value_enum, default_value_t)]
    show: Show,
    /// Draw these moves instead of a shortest route: `RUL`, or `red:U blue:L`
    #[arg(long, value_name = "MOVES", conflicts_with = "show")]
    route: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    /// How to print the result; as text there is none
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Show {
    /// The bare puzzle
    Puzzle,
    /// A shortest solution, as numbered arrows
    #[default]
    Route,
    /// The moves to each stop of one robot, and the dead ends
    Distances,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Image {
    Svg,
    Png,
    Gif,
}

/// Why there is no picture.
enum Failure {
    Input(Box<Fault>),
    Route(Box<Fault>),
    Stopped(Stop),
}

fn refusal(message: String, fix: &str) -> Failure {
    Failure::Input(Fault::new(message, fix, None))
}

fn invalid(fault: &Fault, source: &str, report: &mut Report) -> serde_json::Value {
    report.fault(fault, source);
    json!(Solved::invalid(fault))
}

impl Render {
    pub(crate) fn run(self) -> anyhow::Result<Exit> {
        let name = self.out.display();
        let extension = self.out.extension().unwrap_or_default().to_ascii_lowercase();
        let image = match extension.to_str() {
            Some("svg") => Image::Svg,
            Some("png") => Image::Png,
            Some("gif") => Image::Gif,
            _ => bail!("`{name}` names no picture format; end it with .svg, .png or .gif"),
        };
        if image == Image::Gif && self.show != Show::Route {
            bail!("a GIF plays the route; write .svg or .png for a still picture");
        } else if !self.force && self.out.symlink_metadata().is_ok() {
            bail!("`{name}` exists; add `--force` to replace it");
        }
        let input = Input::only(self.input.as_ref(), &self.rules);
        Ok(batch::run(input, &self.limits, &|item, budget, report| {
            let entry = item.entry.as_ref().map_err(|fault| Failure::Input(fault.clone()));
            let drawn = entry.and_then(|entry| self.draw(entry, image, budget, report));
            let object = match drawn.and_then(|bytes| self.save(&bytes)) {
                Ok(()) => json!({"status": "written", "out": self.out.to_string_lossy()}),
                Err(Failure::Input(fault)) => invalid(&fault, &item.source, report),
                Err(Failure::Route(fault)) => invalid(&fault, "<route>", report),
                Err(Failure::Stopped(stop)) => {
                    report.diagnostics += &format!(
                        "No picture was written: the search {}. `--show puzzle` needs no search.\n",
                        limits::describe(stop)
                    );
                    report.stopped(stop);
                    json!({"status": "stopped", "at_least": stop.at_least, "limit": limits::cause(stop)})
                }
            };
            if self.format == Format::Json {
                report.json(&object);
            }
        }))
    }

    fn draw(
        &self,
        entry: &Entry,
        image: Image,
        budget: &Budget<'_>,
        report: &mut Report,
    ) -> Result<Vec<u8>, Failure> {
        let puzzle = &entry.puzzle;
        let scene = Scene::new(puzzle);
        let scene = match (&self.route, self.show, puzzle) {
            (Some(moves), ..) => scene.route(&legal_moves(puzzle, moves)?),
            (None, Show::Puzzle, _) => scene,
            (None, Show::Distances, Puzzle::Single(board)) => {
                scene.distances(&analyze::distances(board, budget).map_err(Failure::Stopped)?)
            }
            (None, Show::Distances, _) => {
                let message = "only a one-robot board has a distance map".into();
                return Err(refusal(message, "use `--show route` or `--show puzzle`"));
            }
            (None, Show::Route, _) => match puzzle.solve(budget) {
                Outcome::Solved(moves) => scene.route(&moves),
                Outcome::Stopped(stop) => return Err(Failure::Stopped(stop)),
                Outcome::Unsolvable | Outcome::OverLimit => {
                    report.diagnostics += "There is no solution, so the picture has no route.\n";
                    scene
                }
            },
        };
        let smaller = "draw a smaller board, or less of it with `--show puzzle`";
        let (bytes, fix) = match image {
            Image::Svg => (scene.svg().map(String::into_bytes), smaller),
            Image::Png => (scene.png(), smaller),
            Image::Gif => (scene.gif(), "write .svg or .png, which hold more"),
        };
        bytes.map_err(|error| refusal(error.to_string(), fix))
    }

    /// Writes the whole file or nothing.
    fn save(&self, bytes: &[u8]) -> Result<(), Failure> {
        let folder = self.out.parent().filter(|folder| !folder.as_os_str().is_empty());
        let write = || {
            // An ordinary file, since a temporary one would stay private to its owner.
            let mut file = tempfile::Builder::new()
                .make_in(folder.unwrap_or(Path::new(".")), |path| {
                    std::fs::File::create_new(path)
                })?;
            file.write_all(bytes)?;
            if self.force { file.persist(&self.out) } else { file.persist_noclobber(&self.out) }?;
            std::io::Result::Ok(())
        };
        write().map_err(|error| {
            // The error's own text would name the temporary file.
            let cause = match error.kind() {
                ErrorKind::NotFound => "there is no such folder".into(),
                kind => kind.to_string(),
            };
            let message = format!("cannot write `{}`: {cause}", self.out.display());
            refusal(
                message,
                "give `--out` a file in a folder that exists, and that you may write to",
            )
        })
    }
}

fn legal_moves(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, Failure> {
    let moves =
        format::read_moves(puzzle, text).map_err(|error| Failure::Route(Fault::of_text(&error)))?;
    let mut play = puzzle.play();
    for (number, &step) in (1..).zip(&moves) {
        play.step(step).map_err(|illegal| {
            let message =
                format!("move {number} ({}) is illegal, since {illegal}", puzzle.spell(step));
            refusal(message, "end the moves before it")
        })?;
    }
    Ok(moves)
}
