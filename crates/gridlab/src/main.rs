//! The `gridlab` command: arguments, files and progress. The work is done by the libraries.

mod cli;
mod commands;
mod failure;
mod fresh;
mod input;
mod output;
mod progress;
mod saves;
mod server;

use std::process::ExitCode;

use clap::Parser;

use crate::failure::{Answer, Failure};
use crate::output::Output;

fn main() -> ExitCode {
    let cli = cli::Cli::parse_from(std::env::args_os().map(cli::unflagged));
    let mut output = Output::new(cli.json);
    let outcome = limit_threads(cli.threads).and_then(|()| cli.command.run(&mut output));
    match outcome.and_then(|answer| output.flush().map(|()| answer)) {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(failure) => output.fail(&failure),
    }
}

fn limit_threads(threads: Option<u16>) -> Result<(), Failure> {
    let Some(threads) = threads else { return Ok(()) };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
    pool.build_global().map_err(|error| Failure::system(format!("cannot start threads: {error}")))
}
