//! The `gridlab` command: arguments, files and progress. The work is done by the libraries.

mod cli;
mod clock;
mod commands;
mod disk;
mod endgames;
mod error;
mod help;
mod input;
mod keyboard;
mod locale;
mod moodle;
mod output;
mod progress;
mod saves;
mod server;
mod steps;
mod submissions;
mod usage;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use gridlab_messages::message;

use crate::error::{Answer, CommandError, Fault};
use crate::output::Output;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().map(cli::unflagged).collect();
    let is_json = arguments.iter().any(|argument| argument == "--json");
    if let Err(error) = locale::choose(&arguments) {
        return Output::new(is_json).fail(&error);
    }
    let cli = match commands::Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => {
            // Wording the help takes time, so it waits until clap has something to show.
            let described = commands::described().try_get_matches_from(&arguments);
            return refuse_usage(&described.err().unwrap_or(error), is_json);
        }
    };
    let mut output = Output::new(cli.json);
    let outcome = limit_threads(cli.threads).and_then(|()| cli.command.run(&mut output));
    // A reader that has left changes no answer.
    let finish = |answer| match output.flush() {
        Err(error) if error.fault != Fault::ClosedPipe => Err(error),
        _ => Ok(answer),
    };
    match outcome.and_then(finish) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => output.fail(&error),
    }
}

/// Shows the help that was asked for, or what is wrong, after the JSON document that a script waits for.
fn refuse_usage(error: &clap::Error, is_json: bool) -> ExitCode {
    if is_json && error.use_stderr() {
        let mut output = Output::new(true);
        let _ = output
            .show(&CommandError::input(usage::cause(error)).to_json(), String::new)
            .and_then(|()| output.flush());
    }
    let text = usage::answer(error).unwrap_or_else(|| usage::complaint(error));
    // A reader that has left changes no answer.
    if error.use_stderr() {
        let _ = anstream::stderr().write_all(text.as_bytes());
        ExitCode::from(2)
    } else {
        let _ = anstream::stdout().write_all(text.as_bytes());
        ExitCode::SUCCESS
    }
}

fn limit_threads(threads: Option<u16>) -> Result<(), CommandError> {
    let Some(threads) = threads else { return Ok(()) };
    // Far more threads than cores only wait for each other.
    let useful = 4 * std::thread::available_parallelism().map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(useful.min(threads.into()));
    pool.build_global().map_err(|error| {
        CommandError::system(message!("command-no-threads", error = error.to_string()))
    })
}
