//! The whole pipeline on a scripted host, which starts nothing.

mod forms;
mod referees;
mod schedule;
mod scoring;
mod scripted;
mod substance;

use self::scripted::{Scripted, Stage};
use crate::host::Ending;
use crate::{Exercise, Judgement, Pipeline, Request, Source};

fn source(text: &str) -> Source {
    Source::new("main.py", text, None).unwrap()
}

fn judge(exercise: &Exercise, text: &str, host: Scripted) -> Judgement {
    Pipeline::new(host).run(&source(text), Request::new(Some(exercise)), &()).unwrap()
}

fn built_in(name: &str) -> Exercise {
    Exercise::built_in(name).unwrap()
}

fn exercise(files: &[(&str, &str)]) -> Exercise {
    let files = files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec()));
    Exercise::from_files("own", files).unwrap()
}

/// Solves robot-square in the least moves.
fn along_one_side(stage: &mut Stage) -> Ending {
    let side = 1 + stage.go_to_wall('E');
    stage.display(side * side)
}
