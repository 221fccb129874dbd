//! `gridlab grade`, mostly on Python programs for robot-square, which is quick.

mod adjustments;
mod archives;
mod causes;
mod copies;
mod courses;
mod durability;
mod finding;
mod luck;
mod moodle;
mod options;
mod output;
mod projects;
mod uploads;
mod worksheets;

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::common::{Lab, Ran};

pub const RIGHT: &str = "# One side is enough.\n# moves: h - 1\nfrom robot import *\nn = 1\n\
    while can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";
pub const WRONG: &str = "from robot import *\ndisplay(1)\n";
const RECTANGLE: &str = "from robot import *\ndef side(way):\n    n = 1\n    while can_move(way):\n        \
    move_robot(way)\n        n += 1\n    return n\ndisplay(side('E') * side('S'))\n";

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zipped_names(lab: &Lab, name: &str) -> Vec<String> {
    let zip = zip::ZipArchive::new(std::fs::File::open(lab.path(name)).unwrap()).unwrap();
    zip.file_names().map(|name| name.unwrap().into()).collect()
}

/// The flags that let the tests run on a system that cannot confine.
fn sandbox() -> &'static [&'static str] {
    if gridlab_native::Confinement::available().is_full() { &[] } else { &["--no-sandbox"] }
}

/// Grades `class` on robot-square, and on any further exercises that `more` starts with.
fn command(lab: &Lab, more: &[&str]) -> std::process::Command {
    let start = ["grade", "class", "--out", "out", "--exercise", "robot-square"];
    lab.command(&[&start, more, &["--quick"], sandbox()].concat())
}

fn grade(lab: &Lab, more: &[&str]) -> Ran {
    Ran::of(&mut command(lab, more), b"")
}

/// Grades again where Python is missing, so that it fails if anyone is judged.
#[track_caller]
fn grade_without_judging(lab: &Lab, more: &[&str]) -> Value {
    Ran::of(command(lab, more).arg("--json").env("PYTHON", "no-such-python"), b"").json(0)
}

/// `grades.json` after a run that must succeed.
#[track_caller]
fn grades(lab: &Lab, more: &[&str]) -> Value {
    grade(lab, more).says(0, &[]);
    serde_json::from_str(&lab.read("out/grades.json")).unwrap()
}

/// The grades of `class` on another exercise than robot-square.
#[track_caller]
fn grades_on(lab: &Lab, exercise: &str, more: &[&str]) -> Value {
    lab.run(
        &[&["grade", "class", "-e", exercise, "-o", "out", "--json", "--quick"], more, sandbox()]
            .concat(),
    )
    .json(0)
}

#[track_caller]
fn student<'a>(grades: &'a Value, name: &str) -> &'a Value {
    let mut students = grades["students"].as_array().unwrap().iter();
    students.find(|it| it["name"] == name).unwrap_or_else(|| panic!("no {name} in {grades}"))
}

#[track_caller]
fn assert_ungraded(grades: &Value, name: &str, reason: &str) {
    let student = student(grades, name);
    assert!(student["score"].is_null(), "{student}");
    assert!(student["reason"].as_str().unwrap().contains(reason), "{student}");
}
