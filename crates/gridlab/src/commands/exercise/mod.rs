//! What a teacher does with an exercise.

mod check;
mod copy;
mod gradescope;
mod least;
mod new;
mod pack;
mod quiz;

use crate::error::CommandResult;
use crate::output::Output;

/// Make and check an exercise of your own, and pack it for students or for Gradescope
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise new stairs
  gridlab exercise least stairs
  gridlab exercise copy robot-maze week5
  gridlab exercise check week5
  gridlab exercise pack week5 --out week5.zip
  gridlab exercise gradescope week5 --out autograder.zip")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    New(new::Args),
    Copy(copy::Args),
    Least(least::Args),
    Check(check::Args),
    Pack(pack::Args),
    Quiz(quiz::Args),
    Gradescope(gradescope::Args),
    #[command(hide = true)]
    Autograde(gradescope::Autograde),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::New(args) => args.run(output),
            Command::Copy(args) => args.run(output),
            Command::Least(args) => args.run(output),
            Command::Check(args) => args.run(output),
            Command::Pack(args) => args.run(output),
            Command::Quiz(args) => args.run(output),
            Command::Gradescope(args) => args.run(output),
            Command::Autograde(args) => args.run(),
        }
    }
}
