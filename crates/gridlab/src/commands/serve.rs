use std::path::PathBuf;

use gridlab_judge::{Language, Request};
use gridlab_messages::message;
use serde_json::json;

use crate::error::CommandResult;
use crate::output::{self, Output};
use crate::server::{Assignment, Program, Server};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(short, long, value_name = "NAME|DIR", requires = "file")]
    exercise: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
    #[arg(long, value_name = "LANGUAGE", requires = "file")]
    lang: Option<Language>,
    #[command(flatten)]
    listening: Listening,
}

#[derive(clap::Args)]
pub struct Listening {
    #[arg(long, value_name = "N", default_value_t = 4715)]
    pub port: u16,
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
