use std::path::PathBuf;

use gridlab_authoring::Observation;
use gridlab_authoring::variants::{self, Variants};
use gridlab_judge::Request;
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, open_exercise};
use gridlab_text::printable;
use gridlab_view::terminal::style::{BAD, GOOD, NOTE, paint};
use serde_json::json;

use crate::error::CommandResult;
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
    #[arg(long)]
    quick: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = open_exercise(&self.dir)?;
        let judge = Judge::new(Isolation::default())?;
        let threads = rayon::current_num_threads();
        let progress = Progress::new(message!("authoring-command-checking"));
        let mut findings =
            gridlab_authoring::check(judge.pipeline(), &exercise, self.seed, threads, &progress)?;
        let faults = findings.iter().filter(|finding| finding.is_fault()).count();
        let variants = match faults {
            0 if !self.quick => {
                variants::search(judge.pipeline(), &exercise, self.seed, threads, &progress)?
            }
            _ => None,
        };
        drop(progress);
        findings.extend(variants.iter().flat_map(Variants::observations));
        let value = json!({
            "exercise": exercise.name(), "ok": faults == 0, "findings": findings, "variants": variants,
        });
        output.show(&value, || {
            let name = printable(exercise.name());
            let summary = match faults {
                0 => paint(GOOD, message!("authoring-command-no-faults", name)),
                _ => paint(BAD, message!("authoring-command-faults", name, faults)),
            };
            let worlds = gridlab_view::shape::gallery(&exercise.shape_pictures());
            format!(
                "{worlds}{}\n{summary}\n",
                findings.iter().map(finding_line).collect::<String>()
            )
        })?;
        Ok((faults == 0).into())
    }
}

pub fn finding_line(finding: &Observation) -> String {
    let label = match finding.ok {
        Some(true) => paint(GOOD, format!("{:5}", message!("authoring-command-ok"))),
        Some(false) => paint(BAD, format!("{:5}", message!("authoring-command-fault"))),
        None => paint(NOTE, format!("{:5}", message!("authoring-command-note"))),
    };
    format!("{label} {}\n", printable(&format!("{}: {}", finding.file, finding.message)))
}
