use std::path::PathBuf;

use super::serve::Listening;
use crate::error::CommandResult;
use crate::output::Output;
use crate::server::{Review, Server};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "OUT")]
    folder: PathBuf,
    #[arg(long, value_name = "NAME")]
    section: Option<String>,
    #[command(flatten)]
    listening: Listening,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let server =
            Server::for_review(self.listening.port, Review::of(&self.folder, self.section)?)?;
        self.listening.run(server, output)
    }
}
