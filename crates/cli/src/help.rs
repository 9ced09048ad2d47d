//! `--help` and usage errors, in the catalogue's words. clap has its own only in English.
//!
//! A command states its examples as `after_help`, and the IDs of its headings.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};
use ricochet_app::options::BadValue;
use ricochet_messages::{Message, message};

use crate::language::{language, say, word};

/// `program` with all of its help.
pub(crate) fn described(mut program: Command) -> Command {
    program.build();
    describe(program)
}

fn find(id: &str) -> Option<Message> {
    Message::find(&id.replace('_', "-"))
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = find(&format!("help-{name}")).expect("a test finds every command's help");
    let lines = command.get_after_help().map(|lines| lines.to_string().replace('\n', "\n  "));
    let examples = lines.map(|lines| format!("{}:\n  {lines}", say!(heading_examples)));
    let after = Vec::from_iter(examples.into_iter().chain(about.attribute("remark", language())));
    let (style, usage) = (*command.get_styles().get_usage(), say!(heading_usage));
    command
        .about(word(&about))
        .long_about(None)
        .after_help(after.join("\n\n"))
        .help_template(format!("{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say!(heading_commands))
        .mut_args(|flag| describe_flag(&name, flag))
        .mut_subcommands(describe)
}

fn describe_flag(command: &str, flag: Arg) -> Arg {
    let own = [command, "any"]
        .into_iter()
        .find_map(|owner| find(&format!("help-{owner}-{}", flag.get_id())));
    let own = own.unwrap_or_else(|| panic!("`{}` of `{command}` has no help", flag.get_id()));
    let (mut help, takes_values) = (own.clone(), flag.get_action().takes_values());
    if let Some(default) = own.attribute("default", language()) {
        help = message!(with_default, help, default);
    }
    let values = Vec::from_iter(flag.get_possible_values().iter().map(|value| {
        let meaning = own.attribute(value.get_name(), language()).map(|it| format!(" ({it})"));
        value.get_name().to_owned() + &meaning.unwrap_or_default()
    }));
    if takes_values && !values.is_empty() {
        help = message!(with_values, help, values);
    }
    let heading = flag.get_help_heading().unwrap_or(if flag.is_positional() {
        "arguments"
    } else {
        "options"
    });
    let heading = word(&find(&format!("heading-{heading}")).expect("a test finds every heading"));
    let flag = flag.help(word(&help)).long_help(None).help_heading(heading);
    flag.hide_default_value(takes_values).hide_possible_values(takes_values)
}

pub(crate) fn usage_error(error: &clap::Error) -> String {
    let value = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (flag, given) =
        (value(ContextKind::InvalidArg).unwrap_or_default(), value(ContextKind::InvalidValue));
    let message = match (error.kind(), given) {
        (ErrorKind::UnknownArgument, _) => say!(usage_unknown, flag),
        (ErrorKind::InvalidSubcommand, _) => {
            say!(unknown_command, name = value(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::MissingRequiredArgument, _) => say!(usage_missing, flag),
        (ErrorKind::MissingSubcommand, _) => say!(usage_missing, flag = "<COMMAND>"),
        (ErrorKind::ArgumentConflict, _) => say!(usage_twice, flag),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => say!(usage_no_value, flag),
        (_, Some(given)) => say!(usage_bad_value, flag, given),
        _ => say!(usage_other),
    };
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let cause = std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<BadValue>());
    let tips = [
        cause.map(|bad| say!(value_like, example = bad.0)),
        value(ContextKind::ValidValue).map(|values| say!(usage_values, values)),
        similar.into_iter().find_map(value).map(|similar| say!(usage_similar, similar)),
    ];
    let tips = String::from_iter(
        tips.iter().flatten().map(|tip| format!("  {}: {tip}\n", say!(label_help))),
    );
    format!("{}: {message}\n{tips}\n{}\n", say!(label_error), say!(usage_more))
}
