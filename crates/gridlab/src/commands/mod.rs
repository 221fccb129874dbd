//! A file a command. Each parses its arguments, calls a library and prints.

mod checkers;
mod completions;
mod control;
mod course;
mod doctor;
mod exercise;
mod explain;
mod grade;
mod grade_options;
mod hint;
mod list;
mod magic;
mod new;
mod page_traces;
mod publish;
mod queens;
mod quiz;
mod review;
mod ricochet;
mod run;
mod serve;
mod tictactoe;

use clap::CommandFactory;
use gridlab_messages::message;

use crate::error::CommandResult;
use crate::output::Output;
use crate::{help, usage};

#[derive(clap::Parser)]
#[command(name = "gridlab", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = crate::cli::within::<u16>(1..=1024))]
    pub threads: Option<u16>,
    // `locale::choose` has read it already.
    #[arg(long, global = true, value_name = "LOCALE")]
    locale: Option<String>,
}

/// The command line with its help.
pub fn described() -> clap::Command {
    let heading: &str = message!("command-everywhere").to_string().leak();
    usage::worded(help::describe(Cli::command()).mut_args(|option| option.help_heading(heading)))
}

#[derive(clap::Subcommand)]
pub enum Command {
    List(list::Args),
    New(new::Args),
    Run(run::Args),
    Serve(serve::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Quiz(quiz::Args),
    Grade(grade::Args),
    Review(review::Args),
    Publish(publish::Args),
    Exercise(exercise::Args),
    Course(course::Args),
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
            Self::Explain(args) => args.run(output),
            Self::Hint(args) => args.run(output),
            Self::Quiz(args) => args.run(output),
            Self::Grade(args) => args.run(output),
            Self::Review(args) => args.run(output),
            Self::Publish(args) => args.run(output),
            Self::Exercise(args) => args.run(output),
            Self::Course(args) => args.run(output),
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
