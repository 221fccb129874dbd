use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use super::Cli;
use crate::error::{Answer, CommandResult};
use crate::output::Output;

/// Print the script that lets a shell complete gridlab's commands
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridlab completions bash >> ~/.bashrc
  gridlab completions fish > ~/.config/fish/completions/gridlab.fish")]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "gridlab", &mut script);
        let script = String::from_utf8_lossy(&script);
        output.show(&json!({ "script": script }), || script.to_string())?;
        Ok(Answer::Yes)
    }
}
