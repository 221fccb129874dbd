use std::path::PathBuf;

use gridlab_engine::queens::{Flaw, Position};
use gridlab_messages::Message;

use super::{MAX_FILE_BYTES, drawable};
use crate::error::CommandResult;
use crate::input::Input;
use crate::output::{Output, SvgFile};

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[command(flatten)]
    svg: SvgFile,
}

#[derive(serde::Serialize)]
struct Verdict {
    valid: bool,
    #[serde(flatten)]
    flaw: Option<Flaw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Message>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        self.svg.spare(Some(&self.file))?;
        let position: Position = Input::read(&self.file, MAX_FILE_BYTES)?.parse(str::parse)?;
        let flaw = position.flaw();
        self.svg.save(|| drawable(position.picture()))?;
        let verdict = Verdict { valid: flaw.is_none(), flaw, message: flaw.map(Message::from) };
        output.show(&verdict, || gridlab_view::queens::verdict(&position, flaw))?;
        Ok(verdict.valid.into())
    }
}
