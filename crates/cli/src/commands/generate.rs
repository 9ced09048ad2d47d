use std::ffi::OsString;
use std::ops::ControlFlow;
use std::time::Instant;

use ricochet_app::fault::Fault;
use ricochet_app::jobs::convert;
use ricochet_app::jobs::generate::{NewLevel, Request};
use ricochet_app::options::{Limits, Unwrap};
use ricochet_messages::message;
use ricochet_solver::Budget;

use crate::format::{Format, formats};
use crate::input::Input;
use crate::language::{language, say};
use crate::limits;
use crate::output::{self, Exit};
use crate::progress::Progress;
use crate::report::Report;
use crate::system::interrupt;

#[derive(clap::Args)]
#[command(after_help = "ricochet generate --size 10x10 --moves 12 --unique --no-dead-ends --seed 1
ricochet generate --moves 3..20 --count 30 --curve --format json
ricochet generate --problem boj-13460 --moves 11
ricochet generate --kind multi --moves 8..10 --count 3
ricochet generate --from 0765+41+2E21BD0F+1C --hardest
ricochet generate --from 'R..?? .D??? ????? ????G' --moves 6
ricochet generate --kind ice --legend 'wall=# start=S exit=E grip=x' --moves 8")]
pub(crate) struct Generate {
    #[command(flatten)]
    request: Request,
    #[arg(long, value_name = "INPUT")]
    from: Option<OsString>,
    #[arg(long, value_parser = formats(&[]))]
    format: Option<Format>,
    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit, Fault> {
        let items = self
            .from
            .iter()
            .flat_map(|from| Input::new(std::slice::from_ref(from), &self.request.reading()));
        let sketches = items.map(|item| {
            item.entry
                .and_then(|it| self.request.sketch_of(&it))
                .map_err(|it| it.in_file(item.source.to_string()))
        });
        let mut pack = self.request.begin(sketches.collect::<Result<_, _>>()?)?;
        if self.request.seed.is_none() {
            output::tell(&message!(chosen_seed, seed = pack.seed));
        }
        let (progress, count, _guard) = (Progress::new(), pack.count, interrupt::guard());
        let whole_run = self.limits.time_limit.value().map(|limit| Instant::now() + limit);
        let mut deadline = Instant::now();
        let budget = Budget::default()
            .threads(limits::threads(&self.limits))
            .memory(limits::memory(&self.limits));
        let mut numbers = 1..;
        let mut print = |levels: Vec<NewLevel>| {
            for (level, number) in levels.iter().zip(&mut numbers) {
                progress.around(|| _ = self.report(level, number).print());
            }
        };
        for done in 0..count {
            deadline =
                whole_run.or(pack.usual_time().map(|it| Instant::now() + it)).unwrap_or(deadline);
            let watch = |_| {
                progress.show(|| say!(progress_level, number = done + 1, count));
                let is_over = interrupt::is_raised() || Instant::now() >= deadline;
                if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            match pack.advance(&budget.watch(&watch)) {
                Ok(levels) => print(levels),
                Err(shortfall) => {
                    let nearest = pack.nearest(&shortfall);
                    print(pack.into_rest());
                    progress.clear();
                    let why = Fault::from(shortfall.kind());
                    output::tell(&message!(levels_stopped, done, count, why = why.wording));
                    output::complain(&nearest.as_ref().map(convert::text).unwrap_or_default());
                    output::complain(&format!("{}: {}\n", say!(label_help), why.fix(language())));
                    return Ok(Exit::Stopped);
                }
            }
        }
        Ok(Exit::Answered)
    }

    fn report(&self, level: &NewLevel, number: u64) -> Report {
        let (puzzle, mut report) = (&level.entry.puzzle, Report::default());
        match (self.format, self.request.problem.value()) {
            (None, Some(problem)) => report.text(&problem.input(puzzle, None)),
            (Some(Format::Json), _) => report.json(&level.reply()),
            _ => {
                report.text(if number > 1 { "\n" } else { "" });
                if self.request.has_open_length() {
                    report.diagnostics =
                        say!(level_length, number, kind = puzzle.kind(), count = level.moves.len())
                            + "\n";
                }
                report
                    .diagnostics
                    .extend((level.proven == Some(true)).then(|| say!(level_is_proven) + "\n"));
                report.text(&convert::text(&level.entry));
            }
        }
        report
    }
}
