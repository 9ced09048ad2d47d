use std::ffi::OsString;

use ricochet_app::jobs::{check, over_limit};
use ricochet_app::options::{Limits, Reading};

use crate::batch;
use crate::format::{Format, formats, note_unused};
use crate::input::Input;
use crate::language::say;
use crate::output::Exit;

#[derive(clap::Args)]
#[command(after_help = r#"ricochet check '["R..D", "....", "D.G."]' RD
ricochet check 0765+41+2E21BD0F+1C green:D green:R green:U green:R green:U"#)]
pub(crate) struct Check {
    input: OsString,
    #[arg(required = true)]
    moves: Vec<String>,
    #[arg(long, value_parser = formats(&[]), default_value = "text")]
    format: Format,
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

impl Check {
    pub(crate) fn run(self) -> Exit {
        note_unused(self.steps && self.format == Format::Json, "--steps", "--format json");
        batch::run(
            Input::only(Some(&self.input), &self.reading),
            &self.limits,
            &|item, budget, report| {
                let replay = match item
                    .entry
                    .as_ref()
                    .map(|it| check::run(it, &self.moves.join(" "), budget))
                {
                    Ok(Ok(replay)) => replay,
                    Ok(Err(fault)) => {
                        return report.refuse(&fault, &say!(source_moves), self.format);
                    }
                    Err(fault) => return report.refuse(fault, &item.source, self.format),
                };
                report.note(replay.entry, over_limit(replay.entry, replay.moves.len()));
                report.exit.raise(if replay.shorter.is_ok() {
                    Exit::Answered
                } else {
                    Exit::CheckFailed
                });
                match self.format == Format::Json {
                    true => report.json(&replay.reply()),
                    false => report.write(budget, |text| text.replay(&replay, self.steps)),
                }
            },
        )
    }
}
