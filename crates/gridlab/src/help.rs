//! `--help`, worded from the catalogue. Its `help.ftl` says how the ids are formed.

use std::collections::BTreeSet;

use clap::builder::{Resettable, StyledStr};
use clap::{Arg, Command};
use gridlab_messages::Message;

/// `command` with the help of all its subcommands and options.
pub fn describe(command: Command) -> Command {
    let ids = ids();
    describe_at(command, &[], &mut |candidates| {
        let id = candidates.iter().find_map(|candidate| ids.get(&**candidate))?;
        Some(Message::new(*id, Vec::new()).to_string())
    })
}

fn ids() -> BTreeSet<&'static str> {
    let all = gridlab_messages::Locale::english().entries().map(|entry| entry.id.name);
    all.filter(|id| id.starts_with("help-")).collect()
}

/// `find` gives the text of the first of some ids that the catalogue has.
fn describe_at(
    mut command: Command,
    path: &[&str],
    find: &mut impl FnMut(&[String]) -> Option<String>,
) -> Command {
    if let Some(about) = find(&[command_id(path)]) {
        let (short, long) = short_and_long(about);
        command = command.about(short).long_about(long);
    }
    if let Some(notes) = find(&[command_id(path) + "---notes"]) {
        command = command.after_help(notes);
    }
    let command = command.mut_args(|option| match find(&option_ids(path, &option)) {
        Some(help) => {
            let (short, long) = short_and_long(help);
            option.help(short).long_help(long)
        }
        None => option,
    });
    command.mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        describe_at(subcommand, &[path, &[&name]].concat(), find)
    })
}

/// The first paragraph, and the whole if there is more.
fn short_and_long(text: String) -> (String, Resettable<StyledStr>) {
    match text.split_once("\n\n") {
        Some((first, _)) => (first.into(), Resettable::Value(text.into())),
        None => (text, Resettable::Reset),
    }
}

fn command_id(path: &[&str]) -> String {
    if path.is_empty() { "help-gridlab".into() } else { format!("help-{}", path.join("-")) }
}

/// The option's id at its own command, and then at each command above that.
fn option_ids(path: &[&str], option: &Arg) -> Vec<String> {
    let name = option.get_id().as_str().replace('_', "-");
    (0..=path.len()).rev().map(|depth| format!("{}--{name}", command_id(&path[..depth]))).collect()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::commands::Cli;

    #[test]
    fn no_help_is_missing_or_unused() {
        let known = ids();
        let mut unused = known.clone();
        let mut missing = Vec::new();
        describe_at(Cli::command(), &[], &mut |candidates| {
            match candidates.iter().find_map(|candidate| known.get(&**candidate)) {
                Some(id) => drop(unused.remove(id)),
                None => missing.push(candidates[0].clone()),
            }
            None
        });
        assert!(missing.is_empty() && unused.is_empty(), "missing {missing:?}, unused {unused:?}");
    }

    #[test]
    fn no_option_is_described_in_the_code() {
        let mut waiting = vec![Cli::command()];
        while let Some(command) = waiting.pop() {
            for option in command.get_arguments() {
                assert!(option.get_help().is_none(), "{command} {}", option.get_id());
            }
            waiting.extend(command.get_subcommands().cloned());
        }
    }
}
