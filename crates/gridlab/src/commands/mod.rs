//! A file a command. Each parses its arguments, calls a library and prints.

use crate::failure::Outcome;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _output: &mut Output) -> Outcome {
        match self {}
    }
}
