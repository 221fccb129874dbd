//! What a beginner is told of the usual mistakes.

use super::{RIGHT, program};
use crate::common::{Lab, Ran};

fn run(name: &str, text: &str) -> Ran {
    Lab::new().write(name, text).run(&["run", name, "-e", "robot-square"])
}

#[test]
fn a_mistake_gets_its_own_advice() {
    for (name, body, advice) in [
        ("a.py", "def main(): display(1)", "main is never called"),
        ("a.py", "print(4)", "What a program prints is not its answer"),
        ("a.py", "from math import squareroot", "math has nothing named squareroot"),
        ("a.py", "from robot import canMove", "is spelled can_move"),
        ("a.py", "move_robot('O')", "West is 'W'"),
        ("a.py", "display('Total = 4 (side = 2)')", "the program answered 4"),
        ("a.cpp", "std::string s; s += 4; display(s);", "has become one character"),
        ("a.cpp", "cout << 4;", "#include <iostream>"),
        ("a.java", "BitSet b; Nothing n;", "symbol: class Nothing"),
    ] {
        run(name, &program(name, body)).says(1, &[advice]);
    }
    run("a.cpp", "#include <cmath>\nint y1;\nint main() {}").says(1, &["The maths library"]);
    run("a.java", "class A { Scanner in; }").says(1, &["import java.util.*;"]);
    assert!(!run("a.py", &program("a.py", "display(4.5)")).out.contains("is your answer"));
}

#[test]
fn a_robot_may_be_declared_as_the_language_invites() {
    run("a.rs", &format!("mod robot;\n{}", program("a.rs", RIGHT[3].1))).says(0, &[]);
    let body = format!("Robot r = new Robot(); {}", RIGHT[2].1.replace("Robot.", "r."));
    run("a.java", &program("a.java", &body)).says(0, &[]);
}

#[test]
fn a_claim_below_the_header_counts() {
    let text = program("a.py", &format!("{}\n# moves: h - 1", RIGHT[1].1));
    run("a.py", &text).says(0, &["Score: 100", "The claim \"h - 1\" holds"]);
}

#[test]
fn an_answer_in_the_wrong_form_is_called_that() {
    let lab = Lab::new();
    lab.write("a.py", "class UnderControl:\n    def howMany(self, pieces): print(20)");
    lab.run(&["run", "a.py"]).says(1, &["howMany returned None, which", "Return the number"]);
    lab.write("b.py", "print('1234567890' * 3)");
    lab.run(&["run", "b.py", "-e", "magic-square"]).says(1, &["run together"]);
}

#[test]
fn a_teachers_exercise_is_found_from_the_students_folder() {
    let lab = Lab::new();
    lab.run(&["exercise", "copy", "robot-square", "week5"]).says(0, &[]);
    lab.run(&["new", "week5", "--lang", "python", "--dir", "mine"]).says(0, &[]);
    let inside = |args: &[&str]| Ran::of(lab.command(args).current_dir(lab.path("mine")), b"");
    inside(&["run", "main.py"]).says(1, &["on week5"]);
    inside(&["hint", "--all"]).says(0, &["for week5"]);
    std::fs::remove_dir_all(lab.path("week5")).unwrap();
    inside(&["run", "main.py"]).says(2, &["no exercise `week5`", "--exercise"]);
}
