//! What a teacher does with an exercise.

mod gradescope;

use crate::failure::Outcome;
use crate::output::Output;

/// Prepare an exercise for a class
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise gradescope robot-pyramid --out autograder.zip")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Gradescope(gradescope::Args),
    #[command(hide = true)]
    Autograde(gradescope::Autograde),
}

impl Args {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self.command {
            Command::Gradescope(args) => args.run(output),
            Command::Autograde(args) => args.run(),
        }
    }
}
