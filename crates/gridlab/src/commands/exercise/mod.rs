mod check;
mod copy;

use crate::failure::Outcome;
use crate::output::Output;

/// Make and check an exercise of your own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab exercise copy robot-maze week5
  gridlab exercise check week5")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Copy(copy::Args),
    Check(check::Args),
}

impl Args {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self.command {
            Command::Copy(args) => args.run(output),
            Command::Check(args) => args.run(output),
        }
    }
}
