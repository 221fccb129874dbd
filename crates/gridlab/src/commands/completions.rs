use clap_complete::Shell;
use serde_json::json;

use crate::error::{Answer, CommandResult};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::described(), "gridlab", &mut script);
        let script = String::from_utf8_lossy(&script);
        output.show(&json!({ "script": script }), || script.to_string())?;
        Ok(Answer::Yes)
    }
}
