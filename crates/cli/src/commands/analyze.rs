use ricochet_app::results::analyze::Analysis;
use ricochet_app::results::promise::Promises;
use ricochet_app::{json, text};

use crate::batch;
use crate::input::Input;
use crate::limits::Limits;
use crate::options::{self, Inputs, Rules, format_help, json_help};
use crate::output::Exit;
use crate::report::invalid_input;
use crate::system::interrupt;
use crate::words::help::examples;
use crate::words::{language, pick};

#[derive(clap::Args)]
#[command(about = pick(
    "Count shortest solutions, reachable positions and dead ends, and map the distances",
    "최단 풀이, 도달 가능한 상태, 막다른 상태의 수를 세고 칸마다 거리를 보여 줍니다",
))]
#[command(after_help = examples(&[
    r#"ricochet analyze '["R..D", "....", "D.G."]'"#,
    "ricochet analyze examples/pack.jsonl --format table --unique --no-dead-ends",
], ""))]
pub(crate) struct Analyze {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_enum, default_value_t, help = format_help())]
    format: Format,
    #[arg(long, help = pick(
        "Fail unless each puzzle has exactly one shortest solution",
        "최단 풀이가 정확히 하나가 아닌 퍼즐이 있으면 실패합니다",
    ))]
    unique: bool,
    #[arg(long, help = pick(
        "Fail if any puzzle has a position from which it cannot be won",
        "막다른 상태가 있는 퍼즐이 있으면 실패합니다",
    ))]
    no_dead_ends: bool,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    #[default]
    #[value(help = pick("For people", "사람이 읽는 글"))]
    Text,
    #[value(help = pick("One row a puzzle", "퍼즐마다 한 줄인 표"))]
    Table,
    #[value(help = json_help())]
    Json,
}

impl Analyze {
    pub(crate) fn run(self) -> Exit {
        let input = Input::new(&self.inputs.inputs, &self.rules);
        batch::run(input, &self.limits, &|item, budget, report| {
            let number = item.index + 1;
            match self.format {
                Format::Text => report.heading(item),
                Format::Table if number == 1 => report.write(budget, |text| {
                    text.table_heading();
                }),
                Format::Table | Format::Json => {}
            }
            let entry = match &item.entry {
                Ok(entry) => entry,
                Err(fault) if self.format == Format::Table => {
                    report.fault(fault, &item.source);
                    return report.write(budget, |text| text.invalid_row(number));
                }
                Err(fault) => {
                    let format = options::Format::json_if(self.format == Format::Json);
                    return report.invalid(fault, &item.source, format, invalid_input());
                }
            };
            let analysis =
                Analysis::new(item.given(entry), self.limits.memory_limit.is_some(), budget);
            report.stated(&item.source, entry, analysis.solution.stated);
            report.stopped(analysis.stop());
            let promises = Promises { unique: self.unique, no_dead_ends: self.no_dead_ends };
            let breaches = promises.check(&analysis);
            for breach in &breaches {
                let text =
                    text::breach(language(), (number, &analysis), breach, interrupt::is_raised);
                report.diagnostics += &format!("{}:{}: {text}\n", item.source, entry.line);
                report.exit.raise(breach.broken().map_or(Exit::Stopped, |_| Exit::CheckFailed));
            }
            match self.format {
                Format::Table => report.write(budget, |text| text.table_row(number, &analysis)),
                Format::Text => report.write(budget, |text| text.analysis(&analysis)),
                Format::Json => {
                    report.json(&json::analysis(&analysis, &breaches, interrupt::is_raised))
                }
            }
        })
    }
}
