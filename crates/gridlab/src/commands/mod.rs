//! A file a command. Each parses its arguments, calls a library and prints.

mod checkers;
mod control;
mod magic;
mod queens;
mod ricochet;
mod run;
mod serve;
mod tictactoe;

pub use self::checkers::endgames::supply as supply_endgames;
use crate::failure::Outcome;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    Run(run::Args),
    Serve(serve::Args),
    Control(control::Args),
    Queens(queens::Args),
    Tictactoe(tictactoe::Args),
    Magic(magic::Args),
    Ricochet(ricochet::Args),
    Checkers(checkers::Args),
}

impl Command {
    pub fn run(self, output: &mut Output) -> Outcome {
        match self {
            Self::Run(args) => args.run(output),
            Self::Serve(args) => args.run(output),
            Self::Control(args) => args.run(output),
            Self::Queens(args) => args.run(output),
            Self::Tictactoe(args) => args.run(output),
            Self::Magic(args) => args.run(output),
            Self::Ricochet(args) => args.run(output),
            Self::Checkers(args) => args.run(output),
        }
    }
}
