//! What a teacher does with a course.

mod check;
mod new;
mod pack;

use crate::error::CommandResult;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    New(new::Args),
    Check(check::Args),
    Pack(pack::Args),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::New(args) => args.run(output),
            Command::Check(args) => args.run(output),
            Command::Pack(args) => args.run(output),
        }
    }
}
