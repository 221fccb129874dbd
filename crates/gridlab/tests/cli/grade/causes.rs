//! The second pass, which groups a class by its mistakes.

use serde_json::Value;

use super::{sandbox, student};
use crate::common::{Lab, Ran};
use crate::run::help::{lab_with, steps_in};

/// Two stop one short, with other names and lines. One has no program to speak of.
fn class(help: &str) -> Lab {
    let lab = lab_with(help);
    let short = lab.read("a.py");
    lab.write("class/Student A/a.py", &short);
    lab.write("class/Student B/a.py", format!("# Mine.\n{}", short.replace("total", "result")));
    lab.write("class/Student C/a.py", "print(input())\n");
    lab
}

fn grade(lab: &Lab, more: &[&str]) -> Ran {
    lab.run(&[&["grade", "class", "-e", "sum", "-o", "out"], more, sandbox()].concat())
}

fn grades(lab: &Lab) -> Value {
    serde_json::from_str(&lab.read("out/grades.json")).unwrap()
}

fn page_of(lab: &Lab, name: &str) -> String {
    lab.read(&format!("out/{}", student(&grades(lab), name)["report"].as_str().unwrap()))
}

#[test]
fn a_later_run_adds_the_causes_and_changes_no_grade() {
    let lab = class("repair");
    grade(&lab, &["--quick"]).says(0, &["Graded 3 of 3"]);
    let table = lab.read("out/grades.csv");
    assert_eq!(steps_in(&page_of(&lab, "Student A")), [true, false, false]);

    grade(&lab, &[]).says(0, &["Graded 3 of 3", "(2 students)", "One edit from right:\n  sum: 2"]);
    assert_eq!(lab.read("out/grades.csv"), table);
    assert_eq!(steps_in(&page_of(&lab, "Student B")), [true; 3]);
    assert!(lab.read("out/index.html").contains("2 one edit from right"));
    assert!(!grade(&lab, &[]).out.contains("now looks for"), "all are diagnosed");
}

#[test]
fn the_teacher_sees_what_the_students_are_not_told() {
    let lab = class("verdict");
    grade(&lab, &[]).says(0, &[]);
    assert_eq!(steps_in(&student(&grades(&lab), "Student A").to_string()), [true; 3]);
    assert!(lab.read("out/index.html").contains("top + 1"));
    assert_eq!(steps_in(&page_of(&lab, "Student A")), [false; 3]);
}
