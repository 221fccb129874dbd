//! Whole reports, as snapshots. After a change that is meant, run these tests with
//! `INSTA_UPDATE=always` and read the difference.
//!
//! They hold the words of Debian's compilers, and lines that only Linux finds.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::Lab;

const VERDICTS: [&str; 10] = [
    "accepted",
    "wrong-answer",
    "no-answer",
    "illegal-move",
    "crash",
    "move-limit",
    "time-limit",
    "memory-limit",
    "output-limit",
    "compile-error",
];

fn programs(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(folder)
}

/// A scratch folder that holds a copy of one program, so that no report shows a long path.
fn lab_with(folder: &str, name: &str) -> Lab {
    let lab = Lab::new();
    lab.write(name, fs::read(programs(folder).join(name)).unwrap());
    lab
}

#[track_caller]
fn assert_snapshot(folder: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new("../snapshots").join(folder));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// Checks the terminal's report of a program in `verdicts/`. The JSON has the same form in every
/// language, so only Python's is checked too.
#[track_caller]
fn check(name: &str, verdict: &str) {
    let lab = lab_with("verdicts", name);
    let status = i32::from(verdict != "accepted");
    let mut shown = lab.run(&["run", name]).says(status, &[]).out.clone();
    let headline = shown.to_lowercase().replace(' ', "-");
    assert!(headline.starts_with(verdict), "{name}: {shown}");
    if name.ends_with(".py") {
        let json = lab.run(&["run", name, "--json"]).json(status);
        assert_eq!(json["verdict"], verdict, "{name}: {json}");
        shown += &format!("\n{json:#}");
    }
    assert_snapshot("verdicts", name, &shown);
}

fn check_every_verdict(extension: &str) {
    for verdict in VERDICTS {
        check(&format!("{}.{extension}", verdict.replace('-', "_")), verdict);
    }
}

#[test]
fn every_verdict_in_cpp() {
    check_every_verdict("cpp");
}

#[test]
fn every_verdict_in_python() {
    check_every_verdict("py");
}

#[test]
fn every_verdict_in_java() {
    check_every_verdict("java");
}

#[test]
fn every_verdict_in_rust() {
    check_every_verdict("rs");
}

#[test]
fn a_qt_program_and_topcoder_classes() {
    check("qt_lab.cpp", "accepted");
    check("topcoder_class.cpp", "wrong-answer");
    check("topcoder_class.py", "accepted");
}

/// Checks the terminal's report of each program in `right/` that has this extension.
fn check_right_programs(extension: &str) {
    let files = fs::read_dir(programs("right")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    for name in names.filter(|name| name.ends_with(extension)) {
        let terminal = lab_with("right", &name).run(&["run", &name]);
        terminal.says(0, &["Score: 100 of 100"]);
        assert_snapshot("right", &name, &terminal.out);
    }
}

#[test]
fn right_programs_in_cpp() {
    check_right_programs(".cpp");
}

#[test]
fn right_programs_in_python() {
    check_right_programs(".py");
}

#[test]
fn right_programs_in_java() {
    check_right_programs(".java");
}

#[test]
fn right_programs_in_rust() {
    check_right_programs(".rs");
}

/// Checks the report of each beginner's program in `folder` that has this `extension`.
fn check_beginners(folder: &str, extension: &str, status: i32) {
    let folder = format!("beginners/{folder}");
    let address = gridlab_text::pattern!(r"(0x|\[I@)[0-9a-f]+");
    let files = fs::read_dir(programs(&folder)).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    for name in names.filter(|name| name.ends_with(extension)) {
        let terminal = lab_with(&folder, &name).run(&["run", &name]);
        terminal.says(status, &[]);
        assert_snapshot(&folder, &name, &address.replace_all(&terminal.out, "$1…"));
    }
}

#[test]
fn beginners_mistakes_in_cpp() {
    check_beginners("wrong", ".cpp", 1);
}

#[test]
fn beginners_mistakes_in_python() {
    check_beginners("wrong", ".py", 1);
}

#[test]
fn beginners_mistakes_in_java() {
    check_beginners("wrong", ".java", 1);
}

#[test]
fn beginners_mistakes_in_rust() {
    check_beginners("wrong", ".rs", 1);
}

#[test]
fn beginners_habits_are_accepted() {
    check_beginners("right", "", 0);
}

#[test]
fn a_graded_class() {
    if !crate::common::can_confine() {
        return;
    }
    let lab = Lab::new();
    let class = [
        ("student-a.cpp", "accepted.cpp"),
        ("student-b.py", "accepted.py"),
        ("student-c.py", "wrong_answer.py"),
        ("student-d.java", "compile_error.java"),
        ("student-e.rs", "illegal_move.rs"),
    ];
    for (student, program) in class {
        let source = fs::read(programs("verdicts").join(program)).unwrap();
        lab.write(&format!("class/{student}"), source);
    }
    lab.write("class/student-f.txt", "I could not finish.\n");

    let ran =
        lab.run(&["grade", "class", "--exercise", "robot-square", "--out", "out", "--seed", "1"]);
    ran.says(0, &[]);
    let grades: Value = serde_json::from_str(&lab.read("out/grades.json")).unwrap();
    assert_snapshot("class", "terminal", &ran.out);
    assert_snapshot("class", "grades.json", &format!("{grades:#}"));
    assert_snapshot("class", "grades.csv", &lab.read("out/grades.csv"));
}
