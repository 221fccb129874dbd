use std::path::PathBuf;

use gridlab_judge::{Language, Request};
use gridlab_messages::message;
use serde_json::json;

use crate::error::CommandResult;
use crate::output::{self, Output};
use crate::server::{Assignment, Program, Server};

/// Open a local page: watch your program as you save it, and play with every board
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab serve
  gridlab serve count.py
  gridlab serve count.py --exercise robot-pyramid --no-open")]
pub struct Args {
    /// A program to judge on every save
    file: Option<PathBuf>,

    /// The exercise's name or folder [default: the file's comment `gridlab: NAME`, or its Mode]
    #[arg(short, long, value_name = "NAME|DIR", requires = "file")]
    exercise: Option<PathBuf>,

    /// What the large worlds and the mazes are made from
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,

    /// The program's language, if its file's name does not tell: cpp, python, java or rust
    #[arg(long, value_name = "LANGUAGE", requires = "file")]
    lang: Option<Language>,

    #[command(flatten)]
    listening: Listening,
}

#[derive(clap::Args)]
pub struct Listening {
    /// The port to listen on, or 0 for any. If it is busy, another is taken
    #[arg(long, value_name = "N", default_value_t = 4715)]
    pub port: u16,

    /// Only print the page's address
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let Self { file, exercise, seed, lang: language, listening } = self;
        let assignment = file.map(|file| Assignment { file, exercise, language, seed });
        let server = Server::bind(listening.port, assignment.map(Program::watch).transpose()?)?;
        listening.run(server, output)
    }
}

impl Listening {
    /// Says where `server` is, and serves until the process ends.
    pub fn run(self, server: Server, output: &mut Output) -> CommandResult {
        let Self { port, no_open } = self;
        let address = server.address();
        output.show(&json!({ "address": address }), || format!("{address}\n"))?;
        output.flush()?;
        if port != 0 && server.port() != port {
            output::tell(message!("server-port-busy", port, chosen = server.port()));
        }
        if !no_open {
            output::open(address.as_ref());
        }
        output::tell(message!("server-running"));
        Err(server.run())
    }
}
