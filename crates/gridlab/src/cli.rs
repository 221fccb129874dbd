use std::ffi::OsString;

use clap::Parser;

use crate::commands::Command;

/// A lab for board and grid algorithms: write a solution, watch it run, and learn how good it is.
#[derive(Parser)]
#[command(name = "gridlab", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  gridlab list
  gridlab new robot-square --lang python
  gridlab run main.cpp
  gridlab queens count 12")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// Print one JSON document instead of text
    #[arg(long, global = true, help_heading = "Everywhere")]
    pub json: bool,

    /// Use at most N threads [default: all cores]
    #[arg(long, global = true, value_name = "N", help_heading = "Everywhere")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

/// Keeps a square such as `-1 0 Rook` from being taken for a flag, so that its reader can say
/// what is wrong with it.
pub fn unflagged(argument: OsString) -> OsString {
    let after_sign = argument.to_str().and_then(|text| text.strip_prefix('-'));
    let first = after_sign.and_then(|text| text.split_once([' ', ','])).map(|parts| parts.0);
    match first.map(str::parse::<u64>) {
        Some(Ok(_)) => [" ".into(), argument].into_iter().collect(),
        _ => argument,
    }
}
