use std::path::PathBuf;

use gridlab_authoring::Pack;
use gridlab_judge::{Exercise, Request};
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, open_exercise};
use gridlab_text::printable;
use gridlab_view::report::words;
use gridlab_view::terminal::indent;
use serde_json::json;

use crate::error::{Answer, CommandResult};
use crate::output::{self, Output};
use crate::progress::Progress;

/// The most files that are named as left out.
const LISTED: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "NAME|DIR")]
    exercise: PathBuf,
    #[arg(short, long, value_name = "ZIP")]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = open_exercise(&self.exercise)?;
        output::keep_apart(&self.out, &self.exercise)?;
        let judge = Judge::new(Isolation::default())?;
        let threads = rayon::current_num_threads();
        let pack = gridlab_authoring::pack(
            judge.pipeline(),
            &exercise,
            self.seed,
            threads,
            &Progress::new(message!("authoring-command-packing")),
        )?;
        output::save(&self.out, &pack.zip)?;

        let summary = json!({
            "zip": self.out.to_string_lossy(), "exercise": exercise.name(),
            "max_score": pack.max_score, "hidden_cases": pack.hidden_cases,
            "left_out": pack.left_out, "has_yardstick": pack.has_yardstick, "notes": pack.notes,
        });
        output.show(&summary, || printable(&self.text(&exercise, &pack)))?;
        Ok(Answer::Yes)
    }

    fn text(&self, exercise: &Exercise, pack: &Pack) -> String {
        let zip = self.out.display();
        let mut text = format!(
            "{}\n",
            message!("authoring-command-packed", zip = zip.to_string(), name = exercise.name())
        );
        if pack.has_yardstick {
            text += &format!("{}\n", message!("authoring-command-pack-has-yardstick"));
        }
        if pack.hidden_cases > 0 {
            let [theirs, yours] = [pack.max_score, exercise.max_score()].map(words::points);
            text += &format!(
                "{}\n",
                message!("authoring-command-pack-lacks", cases = pack.hidden_cases, theirs, yours)
            );
        }
        text.extend(pack.notes.iter().map(|note| format!("{note}\n")));
        text += &left_out(pack);
        let file = self.out.file_name().unwrap_or_default().to_string_lossy();
        text + &format!("\n{}\n", message!("authoring-command-pack-next", file))
    }
}

/// The files that `pack` lacks, under a heading; or nothing.
pub fn left_out(pack: &Pack) -> String {
    if pack.left_out.is_empty() {
        return String::new();
    }
    let mut names = pack.left_out[..pack.left_out.len().min(LISTED)].join("\n");
    if pack.left_out.len() > LISTED {
        names +=
            &format!("\n{}", message!("command-and-more", more = pack.left_out.len() - LISTED));
    }
    format!("\n{}\n{}", message!("authoring-command-left-out"), indent(&names))
}
