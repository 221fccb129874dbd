use std::path::PathBuf;

use gridlab_authoring::Pack;
use gridlab_course::Course;
use gridlab_judge::Request;
use gridlab_messages::{Message, message};
use gridlab_native::{Isolation, Judge, open_course};
use gridlab_text::printable;
use gridlab_view::pages::topic_names;
use gridlab_view::terminal::indent;
use serde_json::{Value, json};

use crate::commands::exercise::left_out;
use crate::error::{Answer, CommandResult};
use crate::output::{self, Output};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR|ZIP")]
    dir: PathBuf,
    #[arg(short, long, value_name = "ZIP")]
    out: PathBuf,
    #[arg(long, conflicts_with = "seed")]
    teacher: bool,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let course = open_course(&self.dir)?;
        course.check_pages(&Vec::from_iter(topic_names()))?;
        output::keep_apart(&self.out, &self.dir)?;
        for (path, _) in course.files() {
            output::keep_apart(&self.out, &self.dir.join(path))?;
        }
        if self.teacher { self.whole(&course, output) } else { self.public(&course, output) }
    }

    fn whole(&self, course: &Course, output: &mut Output) -> CommandResult {
        output::save(&self.out, course.teachers_zip()?)?;
        let zip = self.out.to_string_lossy();
        let title = course.spec().title.to_string();
        output.show(&json!({"zip": zip, "course": course.name()}), || {
            printable(&format!("{}\n", message!("course-command-packed-whole", zip, title)))
        })?;
        Ok(Answer::Yes)
    }

    fn public(&self, course: &Course, output: &mut Output) -> CommandResult {
        let judge = Judge::new(Isolation::default())?;
        let threads = rayon::current_num_threads();
        let progress = Progress::new(message!("authoring-command-packing"));
        let pack = course.pack(judge.pipeline(), self.seed, threads, &progress)?;
        drop(progress);
        output::save(&self.out, &pack.zip)?;

        let zip = self.out.to_string_lossy();
        let exercises: Vec<Value> = pack.exercises.iter().map(summary).collect();
        output.show(
            &json!({"zip": zip, "course": course.name(), "exercises": exercises}),
            || {
                let title = course.spec().title.to_string();
                let done = message!("course-command-packed", zip, title);
                let sections: String = pack.exercises.iter().map(section).collect();
                let next = message!("course-command-pack-next", link = self.link());
                printable(&format!("{done}\n{sections}\n{next}\n"))
            },
        )?;
        Ok(Answer::Yes)
    }

    fn link(&self) -> String {
        gridlab_view::pages::course::link(
            &self.out.file_name().unwrap_or_default().to_string_lossy(),
        )
    }
}

fn summary((name, pack): &(String, Pack)) -> Value {
    json!({
        "exercise": name, "max_score": pack.max_score, "hidden_cases": pack.hidden_cases,
        "left_out": pack.left_out, "has_yardstick": pack.has_yardstick, "notes": pack.notes,
    })
}

fn section((name, pack): &(String, Pack)) -> String {
    let notes = Message::joined(pack.notes.iter().cloned(), "\n");
    format!("\n{name}\n{}", indent(format!("{notes}{}", left_out(pack)).trim()))
}
