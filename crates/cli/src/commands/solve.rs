use std::ffi::OsString;

use ricochet_app::fault::Fault;
use ricochet_app::jobs::solve::Request;
use ricochet_app::options::{Limits, Reading, Unwrap};
use ricochet_app::stop::StopReason;
use ricochet_messages::message;
use ricochet_solver::{Budget, Problem};

use crate::batch;
use crate::format::{Format, formats, note_unused};
use crate::input::{Input, Item};
use crate::output::Exit;
use crate::report::Report;
use crate::system::interrupt;

#[derive(clap::Args)]
#[command(after_help = r#"ricochet solve '["R..D", "....", "D.G."]'
ricochet solve --problem boj-13460 '3 5 ##### #ROB# #####'
ricochet solve 0765+41+2E21BD0F+1C --target 'red circle'
ricochet solve 0765+41+2E21BD0F+1C --robot red=2,13 --target all"#)]
pub(crate) struct Solve {
    input: Vec<OsString>,
    /// `None` is the judge's own.
    #[arg(long, value_parser = formats(&[Format::Answer]))]
    format: Option<Format>,
    #[command(flatten)]
    request: Request,
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

impl Solve {
    pub(crate) fn run(mut self) -> Exit {
        let Request { problem, max_moves, .. } = &self.request;
        let (problem, max_moves, lists) =
            (problem.value(), max_moves.value(), self.request.listed().is_some());
        self.format =
            self.format.or((problem.is_none() || self.steps || lists).then_some(Format::Text));
        self.reading.problem = problem;
        let is_bare = self.format == Some(Format::Answer);
        note_unused(lists && is_bare, "--all", "--format answer");
        note_unused(self.steps && is_bare, "--steps", "--format answer");
        note_unused(self.steps && self.format == Some(Format::Json), "--steps", "--format json");
        let is_lifted = max_moves > Some(problem.and_then(Problem::max_moves).unwrap_or(u32::MAX));
        note_unused(is_lifted, &format!("--max-moves {}", max_moves.unwrap_or(0)), "--problem");
        if is_bare {
            (self.request.all, self.request.max_solutions) = (false, None);
        }
        let work: batch::Work<'_> = &|item, budget, report| {
            match self.format == Some(Format::Text) {
                true if self.is_table() => report.heading_of_input(item),
                true => report.heading(item),
                false => {}
            }
            if let Err(fault) = self.report(item, budget, report) {
                report.invalid(&fault, &item.source, self.format.unwrap_or(Format::Answer));
            }
        };
        let mut input = Input::new(&self.input, &self.reading);
        let is_limited = self.limits.time_limit.is_some() || self.limits.memory_limit.is_some();
        match (!lists && !is_limited).then(|| input.take_trifle()).flatten() {
            Some(item) => batch::run_unwatched(&item, work),
            None => batch::run(input, &self.limits, work),
        }
    }

    /// Whether text gives each target one line, and no board.
    fn is_table(&self) -> bool {
        self.reading.is_every_target() && !self.steps && self.request.listed().is_none()
    }

    fn report(&self, item: &Item, budget: &Budget<'_>, report: &mut Report) -> Result<(), Fault> {
        let entry = item.entry.as_ref().map_err(Fault::clone)?;
        if self.format == Some(Format::Answer)
            && let Some(answer) = self.request.quick_answer(entry)
        {
            report.json(&answer);
            return Ok(());
        }
        let solution = self.request.run(entry, budget)?;
        report.stated(&item.source, entry, solution.stated.as_ref());
        report.stopped(solution.stop());
        if let Some(stats) = solution.stats.filter(|_| self.format != Some(Format::Json)) {
            let milliseconds = format!("{:.3}", 1e3 * stats.seconds.unwrap_or(0.0));
            report.remark(
                &item.source,
                entry,
                &message!(solve_stats, milliseconds, visited = stats.visited),
                Exit::Answered,
            );
        }
        match (self.format, solution.stop()) {
            (Some(Format::Text), _) if self.is_table() => {
                report.write(budget, |text| text.round(&solution))
            }
            (Some(Format::Text), _) => {
                report.write(budget, |text| text.solution(&solution, self.steps))
            }
            (Some(Format::Json), _) => report.json(&solution.reply(interrupt::is_raised)),
            (_, Some(stop)) => {
                let stopped = StopReason::of(stop, interrupt::is_raised).message();
                let remark = message!(stopped_at_least, stopped, at_least = stop.at_least);
                report.remark(&item.source, entry, &remark, Exit::Stopped);
                report.line("?");
            }
            (Some(_), None) => match solution.cells {
                Some(Some(cells)) => report.line(cells),
                _ => report.line(solution.outcome.answer().unwrap_or(-1)),
            },
            (None, None) => {
                report.line(solution.expected.and_then(|it| it.1.ok()).unwrap_or_default())
            }
        }
        Ok(())
    }
}
