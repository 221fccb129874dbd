use std::path::PathBuf;

use gridlab_course::{Course, Spec};
use gridlab_messages::message;
use gridlab_native::{folder_name, random_seed};
use gridlab_text::printable;
use gridlab_view::terminal::style::{ACCENT, paint};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, fresh, quoted};

#[derive(clap::Args)]
pub struct Args {
    dir: PathBuf,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let path = self.dir.join(Course::FILE);
        let file = printable(&path.display().to_string());
        if path.symlink_metadata().is_ok() {
            let error = CommandError::input(message!("course-command-exists", file));
            return Err(error.help(message!("authoring-command-choose-folder")));
        }
        let name = folder_name(&self.dir).unwrap_or_else(|| "course".into());
        let text = Spec::template(&name, random_seed());
        fresh::write(&self.dir, [(Course::FILE, text.as_bytes())])?;

        let folder = self.dir.display().to_string();
        output.show(&json!({"course": name, "folder": folder, "files": [Course::FILE]}), || {
            let done = message!("course-command-written", folder = printable(&folder));
            let check = printable(&format!("gridlab course check {}", quoted(&self.dir)));
            let next = message!("course-command-edit-next", file, command = paint(ACCENT, check));
            format!("{done}\n{next}\n")
        })?;
        Ok(Answer::Yes)
    }
}
