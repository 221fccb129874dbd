//! A file a command. Each parses its arguments, calls a library and prints.

mod checkers;
mod completions;
mod control;
mod doctor;
mod exercise;
mod grade;
mod hint;
mod list;
mod magic;
mod new;
mod queens;
mod ricochet;
mod run;
mod serve;
mod tictactoe;

use crate::error::CommandResult;
use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    New(new::Args),
    Run(run::Args),
    Serve(serve::Args),
    Hint(hint::Args),
    Grade(grade::Args),
    Exercise(exercise::Args),
    Control(control::Args),
    Queens(queens::Args),
    Tictactoe(tictactoe::Args),
    Magic(magic::Args),
    Ricochet(ricochet::Args),
    Checkers(checkers::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self {
            Self::List(args) => args.run(output),
            Self::New(args) => args.run(output),
            Self::Run(args) => args.run(output),
            Self::Serve(args) => args.run(output),
            Self::Hint(args) => args.run(output),
            Self::Grade(args) => args.run(output),
            Self::Exercise(args) => args.run(output),
            Self::Control(args) => args.run(output),
            Self::Queens(args) => args.run(output),
            Self::Tictactoe(args) => args.run(output),
            Self::Magic(args) => args.run(output),
            Self::Ricochet(args) => args.run(output),
            Self::Checkers(args) => args.run(output),
            Self::Doctor(args) => args.run(output),
            Self::Completions(args) => args.run(output),
        }
    }
}
