//! The parts of `--help` that clap words itself, which it does only in English.

use clap::{Arg, ArgAction, Command};
use ricochet_solver::Language;

use super::language::{language, pick};

const KOREAN_TEMPLATE: &str = "{about-with-newline}\n사용법: {usage}\n\n{all-args}{after-help}";

/// `lines` under the heading for examples, and then any `remark`.
pub(crate) fn examples(lines: &[&str], remark: &str) -> String {
    let heading = pick(if lines.len() == 1 { "Example" } else { "Examples" }, "예시");
    format!("{heading}:\n  {}\n\n{remark}", lines.join("\n  ")).trim_end().into()
}

/// `help`, and a default that no single value states.
pub(crate) fn with_default(help: &str, default: &str) -> String {
    format!("{help} [{}: {default}]", pick("default", "기본값"))
}

/// `command` with all of its help in the language of this run.
pub(crate) fn translated(mut command: Command) -> Command {
    command.build();
    match language() {
        Language::Korean => in_korean(command),
        _ => command,
    }
}

fn in_korean(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about("이 도움말이나 명령별 도움말을 보여 줍니다");
    }
    let command = command.help_template(KOREAN_TEMPLATE).subcommand_help_heading("명령");
    command.mut_args(flag_in_korean).mut_subcommands(in_korean)
}

#[expect(clippy::wildcard_enum_match_arm, reason = "other flags have help of their own")]
fn flag_in_korean(flag: Arg) -> Arg {
    let mut help = match flag.get_action() {
        ArgAction::Help => "도움말을 보여 줍니다".into(),
        ArgAction::Version => "버전을 보여 줍니다".into(),
        _ => flag.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if flag.get_action().takes_values() {
        if let [default] = flag.get_default_values() {
            help = with_default(&help, &default.to_string_lossy());
        }
        let values =
            Vec::from_iter(flag.get_possible_values().iter().map(|value| match value.get_help() {
                Some(meaning) => format!("{}({meaning})", value.get_name()),
                None => value.get_name().into(),
            }));
        if !values.is_empty() {
            help += &format!(" [가능한 값: {}]", values.join(", "));
        }
    }
    let takes_values = flag.get_action().takes_values();
    let usual = if flag.is_positional() { "인자" } else { "옵션" };
    let heading = flag.get_help_heading().unwrap_or(usual).to_owned();
    let flag = flag.help(help).long_help(None).help_heading(heading);
    flag.hide_default_value(takes_values).hide_possible_values(takes_values)
}
