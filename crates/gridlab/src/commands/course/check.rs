use std::path::PathBuf;

use gridlab_authoring::Observation;
use gridlab_classroom::StudentTerms;
use gridlab_judge::Request;
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, open_course};
use gridlab_text::printable;
use gridlab_view::pages::topic_names;
use gridlab_view::terminal::indent;
use gridlab_view::terminal::style::{BAD, GOOD, NOTE, STRONG, paint};
use serde::Serialize;
use serde_json::json;

use crate::commands::exercise::finding_line;
use crate::error::CommandResult;
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = ".", value_name = "DIR|ZIP")]
    dir: PathBuf,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
}

#[derive(Serialize)]
struct Checked<'a> {
    exercise: &'a str,
    built_in: bool,
    ok: bool,
    findings: Vec<Observation>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let course = open_course(&self.dir)?;
        course.check_pages(&Vec::from_iter(topic_names()))?;
        StudentTerms::of(&course, None)?;
        let exercises = course.exercises()?;
        let judge = Judge::new(Isolation::default())?;
        let threads = rayon::current_num_threads();
        let mut checked = Vec::new();
        for exercise in &exercises {
            let built_in = exercise.is_built_in();
            let findings = if built_in {
                Vec::new()
            } else {
                let progress = Progress::new(message!("authoring-command-checking"));
                gridlab_authoring::check(judge.pipeline(), exercise, self.seed, threads, &progress)?
            };
            let ok = !findings.iter().any(is_fault);
            checked.push(Checked { exercise: exercise.name(), built_in, ok, findings });
        }

        let findings = checked.iter().flat_map(|exercise| &exercise.findings);
        let faults = findings.filter(|finding| is_fault(finding)).count();
        let notes = course.spec().notes(&exercises);
        let title = printable(&course.spec().title.to_string());
        let value = json!({
            "course": course.name(), "title": title, "ok": faults == 0,
            "exercises": checked, "notes": notes,
        });
        output.show(&value, || {
            let mut text: String = checked.iter().map(section).collect();
            for note in &notes {
                let label = paint(NOTE, message!("label-note"));
                text += &format!("{label} {}\n", printable(&note.to_string()));
            }
            let summary = match faults {
                0 => paint(GOOD, message!("course-command-no-faults", title)),
                _ => paint(BAD, message!("course-command-faults", title, faults)),
            };
            format!("{text}\n{summary}\n")
        })?;
        Ok((faults == 0).into())
    }
}

fn is_fault(finding: &Observation) -> bool {
    finding.ok == Some(false)
}

fn section(checked: &Checked) -> String {
    let lines = match checked.built_in {
        true => message!("course-command-built-in").to_string(),
        false => checked.findings.iter().map(finding_line).collect(),
    };
    format!("{}\n{}", paint(STRONG, printable(checked.exercise)), indent(&lines))
}
