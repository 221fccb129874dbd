//! What clap would say by itself, worded from the catalogue: its headings, its flags and its errors.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command};
use gridlab_messages::{Message, message};
use gridlab_text::printable;

fn lasting(message: Message) -> &'static str {
    message.to_string().leak()
}

/// `command`, which has its own help already, with clap's part of it.
pub fn worded(mut command: Command) -> Command {
    command.build();
    word_command(command)
}

fn word_command(command: Command) -> Command {
    let style = *command.get_styles().get_usage();
    let heading = message!("usage-heading");
    let template = format!(
        "{{about-with-newline}}\n{style}{heading}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let command = match command.get_name() {
        "help" => command.about(lasting(message!("usage-help-command"))),
        _ => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading(lasting(message!("usage-commands")))
        .subcommand_value_name(value_name("COMMAND"))
        .mut_args(word_option)
        .mut_subcommands(word_command)
}

fn word_option(option: Arg) -> Arg {
    let heading = match option.get_help_heading() {
        Some(own) => Message::verbatim(own),
        None if option.is_positional() => message!("usage-arguments"),
        None if option.get_id() == "help" => message!("command-everywhere"),
        None => message!("usage-options"),
    };
    let option = option.help_heading(lasting(heading));
    match option.get_action() {
        ArgAction::Help => option.help(lasting(message!("usage-help"))).long_help(None),
        ArgAction::Version => option.help(lasting(message!("usage-version"))),
        action if action.takes_values() => with_values(option),
        _ => option,
    }
}

/// An option with its values' names, its default and its choices.
fn with_values(option: Arg) -> Arg {
    let defaults = option.get_default_values().iter().map(|value| value.to_string_lossy());
    let default = defaults.collect::<Vec<_>>().join(" ");
    let choices = option.get_possible_values();
    let choices =
        choices.iter().filter(|choice| !choice.is_hide_set()).map(|choice| choice.get_name());
    let choices = choices.collect::<Vec<_>>().join(", ");

    let mut notes = String::new();
    if !default.is_empty() && !option.is_hide_default_value_set() {
        notes += &format!(" {}", message!("usage-default", value = default));
    }
    if !choices.is_empty() && !option.is_hide_possible_values_set() {
        notes += &format!(" {}", message!("usage-choices", values = choices));
    }
    let [short, long] = [option.get_help(), option.get_long_help()]
        .map(|help| help.map(|help| lasting(Message::verbatim(format!("{help}{notes}")))));
    let names: Vec<_> =
        option.get_value_names().into_iter().flatten().map(|name| value_name(name)).collect();
    let option = if names.is_empty() { option } else { option.value_names(names) };
    option.help(short).long_help(long).hide_default_value(true).hide_possible_values(true)
}

/// Such as `FILE`, or `NAME|DIR`.
fn value_name(name: &str) -> &'static str {
    let words = name.split('|').map(|name| message!("usage-value", name));
    lasting(Message::joined(words, "|"))
}

/// clap has no setting for this word of a usage line.
fn with_options(usage: &str) -> String {
    usage.replace("[OPTIONS]", &format!("[{}]", value_name("OPTIONS")))
}

/// The help or the version that was asked for, if `error` is only that.
pub fn answer(error: &clap::Error) -> Option<String> {
    let answers = [
        ErrorKind::DisplayHelp,
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
        ErrorKind::DisplayVersion,
    ];
    answers.contains(&error.kind()).then(|| with_options(&error.render().ansi().to_string()))
}

/// What is wrong with the command line.
pub fn cause(error: &clap::Error) -> Message {
    let part =
        |kind| printable(&error.get(kind).map(ToString::to_string).unwrap_or_default()).to_string();
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            message!("usage-unknown-command", name = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            message!("usage-no-command", names = part(ContextKind::ValidSubcommand))
        }
        ErrorKind::UnknownArgument => message!("usage-unknown-argument", argument),
        ErrorKind::MissingRequiredArgument => message!("usage-missing", arguments = argument),
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == argument => message!("usage-repeated", argument),
            other => message!("usage-conflict", argument, other),
        },
        ErrorKind::InvalidValue if value.is_empty() => message!("usage-no-value", argument),
        ErrorKind::InvalidValue => {
            let why = message!("usage-choices", values = part(ContextKind::ValidValue));
            message!("usage-bad-value", value, argument, why)
        }
        ErrorKind::ValueValidation => {
            message!("usage-bad-value", value, argument, why = refusal(error))
        }
        ErrorKind::TooManyValues => message!("usage-extra-value", value, argument),
        ErrorKind::InvalidUtf8 => message!("usage-not-text"),
        _ => message!("usage-bad-values", argument),
    }
}

/// Why a value's reader refused it.
fn refusal(error: &clap::Error) -> Message {
    let Some(source) = error.source() else { return Message::verbatim("") };
    match source.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::PosOverflow) => message!("usage-too-large"),
        Some(_) => message!("usage-not-whole"),
        None if source.is::<ParseFloatError>() => message!("usage-not-number"),
        None => Message::verbatim(source),
    }
}

/// The whole complaint: the cause, what may have been meant, and the usage.
pub fn complaint(error: &clap::Error) -> String {
    let styles = clap::builder::Styles::styled();
    let (bad, good) = (styles.get_error(), styles.get_valid());
    let mut paragraphs = vec![format!("{bad}{}{bad:#} {}", message!("usage-error"), cause(error))];
    let near =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let near = near.into_iter().filter_map(|kind| error.get(kind)).map(ToString::to_string);
    for name in near.filter(|name| !name.is_empty()) {
        paragraphs.push(format!("  {good}{}{good:#}", message!("usage-similar", name)));
    }
    if let Some(ContextValue::StyledStr(usage)) = error.get(ContextKind::Usage) {
        let line = with_options(usage.to_string().trim_start_matches("Usage:"));
        paragraphs.push(format!("{}{line}", message!("usage-heading")));
    }
    paragraphs.push(message!("usage-try-help").to_string());
    paragraphs.join("\n\n") + "\n"
}
