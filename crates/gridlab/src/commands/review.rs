use std::path::PathBuf;

use super::serve::Listening;
use crate::error::CommandResult;
use crate::output::Output;
use crate::server::{Review, Server};

/// Go through a graded class on a local page: read, comment, and change grades
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab review grades")]
pub struct Args {
    /// The folder that gridlab grade wrote
    #[arg(value_name = "OUT")]
    folder: PathBuf,

    #[command(flatten)]
    listening: Listening,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let server = Server::for_review(self.listening.port, Review::of(&self.folder)?)?;
        self.listening.run(server, output)
    }
}
