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
mod output;
mod progress;
mod saves;
mod server;
mod steps;
mod submissions;

use std::process::ExitCode;

use clap::Parser;
use gridlab_messages::{Message, message};

use crate::error::{Answer, CommandError, Fault};
use crate::output::Output;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().map(cli::unflagged).collect();
    let cli = commands::Cli::try_parse_from(&arguments).unwrap_or_else(|error| {
        // Wording the help takes time, so it waits until clap has something to show.
        let described = commands::described().try_get_matches_from(&arguments);
        refuse_usage(&described.err().unwrap_or(error))
    });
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

/// Ends as clap would, after the JSON document that a script is waiting for.
fn refuse_usage(error: &clap::Error) -> ! {
    if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
        let mut output = Output::new(true);
        let _ = output
            .show(&CommandError::input(Message::verbatim(cause)).to_json(), String::new)
            .and_then(|()| output.flush());
    }
    error.exit()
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
