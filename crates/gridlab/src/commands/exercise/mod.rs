//! What a teacher does with an exercise.

mod autograde;
mod check;
mod copy;
mod gradescope;
mod inputs;
mod least;
mod new;
mod pack;
mod quiz;

pub(super) use self::check::finding_line;
pub(super) use self::pack::left_out;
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
    Copy(copy::Args),
    Inputs(inputs::Args),
    Least(least::Args),
    Check(check::Args),
    Pack(pack::Args),
    Quiz(quiz::Args),
    Gradescope(gradescope::Args),
    #[command(hide = true)]
    Autograde(autograde::Args),
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.command {
            Command::New(args) => args.run(output),
            Command::Copy(args) => args.run(output),
            Command::Inputs(args) => args.run(output),
            Command::Least(args) => args.run(output),
            Command::Check(args) => args.run(output),
            Command::Pack(args) => args.run(output),
            Command::Quiz(args) => args.run(output),
            Command::Gradescope(args) => args.run(output),
            Command::Autograde(args) => args.run(),
        }
    }
}
