//! What a teacher does with an exercise.

mod check;
mod copy;
mod gradescope;

use crate::error::CommandResult;
use crate::output::Output;

/// Make and check an exercise of your own, or pack one for Gradescope
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise copy robot-maze week5
  gridlab exercise check week5
  gridlab exercise gradescope week5 --out autograder.zip")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Copy(copy::Args),
    Check(check::Args),
    Gradescope(gradescope::Args),
    #[command(hide = true)]
    Autograde(gradescope::Autograde),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::Copy(args) => args.run(output),
            Command::Check(args) => args.run(output),
            Command::Gradescope(args) => args.run(output),
            Command::Autograde(args) => args.run(),
        }
    }
}
