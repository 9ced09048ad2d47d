use std::ffi::OsString;

use ricochet_app::fault::Fault;
use ricochet_app::jobs::analyze::Request;
use ricochet_app::options::{Limits, Reading};
use ricochet_app::text;

use crate::batch;
use crate::format::{Format, formats};
use crate::input::Input;
use crate::output::Exit;
use crate::system::interrupt;

#[derive(clap::Args)]
#[command(after_help = r#"ricochet analyze '["R..D", "....", "D.G."]'
ricochet analyze examples/pack.jsonl --format table --unique --no-dead-ends
ricochet analyze 7650+42+E2302B12+C9 --census"#)]
pub(crate) struct Analyze {
    input: Vec<OsString>,
    #[arg(long, value_parser = formats(&[Format::Table]), default_value = "text")]
    format: Format,
    #[command(flatten)]
    request: Request,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    limits: Limits,
}

impl Analyze {
    pub(crate) fn run(mut self) -> Exit {
        self.reading.explores = true;
        let mut input = Input::new(&self.input, &self.reading);
        input.is_for_census = self.request.census;
        batch::run(input, &self.limits, &|item, budget, report| {
            let number = item.index + 1;
            if self.format == Format::Text {
                report.heading(item);
            } else if self.format == Format::Table && number == 1 {
                report.write(budget, |text| {
                    text.table_heading();
                });
            }
            let analysed = item
                .entry
                .as_ref()
                .map_err(Fault::clone)
                .and_then(|it| self.request.run(it, &self.limits, budget));
            let analysis = match analysed {
                Ok(analysis) => analysis,
                Err(fault) if self.format == Format::Table => {
                    report.refuse(&fault, &item.source, self.format);
                    return report.write(budget, |text| text.invalid_row(number));
                }
                Err(fault) => return report.invalid(&fault, &item.source, self.format),
            };
            let entry = analysis.solution.entry;
            report.stated(&item.source, entry, analysis.solution.stated.as_ref());
            report.stopped(analysis.stop());
            for breach in &analysis.breaches {
                let remark = text::breach(number, &analysis, breach, interrupt::is_raised);
                report.remark(
                    &item.source,
                    entry,
                    &remark,
                    breach.broken().map_or(Exit::Stopped, |_| Exit::CheckFailed),
                );
            }
            match self.format {
                Format::Json => report.json(&analysis.reply(interrupt::is_raised)),
                Format::Table => report.write(budget, |text| text.table_row(number, &analysis)),
                Format::Text | Format::Answer | Format::Csv => {
                    report.write(budget, |text| text.analysis(&analysis))
                }
            }
        })
    }
}
