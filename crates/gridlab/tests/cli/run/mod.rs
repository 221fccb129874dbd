//! `gridlab run` on the robot's exercises.

mod advice;
mod answers;
mod broken;
mod c;
mod choosing;
mod files;
#[cfg(target_os = "linux")]
pub mod help;
mod kernels;
mod lab;
#[cfg(target_os = "linux")]
mod sandbox;
mod undefined;
mod warm;
mod watch;

use serde_json::Value;

use crate::common::{Lab, Ran};

/// A program whose `body` starts at line 5, whatever the language of the file `name`.
fn program(name: &str, body: &str) -> String {
    match name.rsplit('.').next().unwrap() {
        "cpp" => format!(
            "#include <iostream>\n#include <vector>\n#include \"robot.h\"\nint main() {{\n{body}\n}}\n"
        ),
        "py" => format!("import os, sys, time\nfrom robot import *\n\n\n{body}\n"),
        "java" => format!(
            "import java.util.*;\npublic class Count {{\n\npublic static void main(String[] a) throws Exception {{\n{body}\n}}}}\n"
        ),
        _ => format!("use robot::*;\n\n\nfn main() {{\n{body}\n}}\n"),
    }
}

/// One line that solves robot-square, in each language.
const RIGHT: [(&str, &str); 4] = [
    ("a.cpp", "int n = 1; for (; canMove('E'); n++) moveRobot('E'); display(n * n);"),
    (
        "a.py",
        "n = 1 + sum(not move_robot('E') for _ in iter(lambda: can_move('E'), False)); display(n * n)",
    ),
    (
        "a.java",
        "int n = 1; for (; Robot.canMove('E'); n++) Robot.moveRobot('E'); Robot.display(n * n);",
    ),
    ("a.rs", "let mut n = 1; while can_move('E') { move_robot('E'); n += 1 } display(n * n);"),
];

/// The report of robot-square on the file `name`, by the portable path if `portable`.
fn judge_file(lab: &Lab, name: &str, portable: bool) -> Value {
    let mut command =
        lab.command(&["run", "--exercise", "robot-square", "--json", "--quick", "--", name]);
    let ran = Ran::of(command.env("GRIDLAB_PORTABLE", u8::from(portable).to_string()), b"");
    ran.json(i32::from(!ran.out.contains(r#""verdict":"accepted""#)))
}

fn judge(name: &str, body: &str, portable: bool) -> Value {
    judge_file(Lab::new().write(name, program(name, body)), name, portable)
}

#[test]
fn a_right_and_a_wrong_program_in_each_language_on_both_paths() {
    for portable in [false, true] {
        for (name, right) in RIGHT {
            let report = judge(name, right, portable);
            assert_eq!(
                (&report["verdict"], &report["score"]),
                (&"accepted".into(), &90.0.into()),
                "{report}"
            );
            assert_eq!(
                (&report["cost"]["optimal"], &report["cost"]["formula"]),
                (&true.into(), &"h - 1".into())
            );

            let failure = &judge(name, &right.replace("n * n", "n + n"), portable)["failure"];
            let found =
                ["verdict", "h", "expected", "got", "line"].map(|field| failure[field].to_string());
            assert_eq!(found, [r#""wrong-answer""#, "3", "9", "6", "5"], "{name}");
        }
    }
}

#[test]
fn each_case_starts_from_fresh_globals_and_may_print_and_exit() {
    let bodies = [
        r#"static int n = 1; for (; canMove('E'); n++) { std::cout << "move 0 E\n\xff"; moveRobot('E'); } display(n * n); exit(0);"#,
        "os.n = getattr(os, 'n', 1)\nwhile can_move('E'): os.write(1, b'move 0 E\\n\\xff'); move_robot('E'); os.n += 1\ndisplay(os.n ** 2); exit()",
        r#"for (; Robot.canMove('E'); n++) { System.out.println("move 0 E"); Robot.moveRobot('E'); } Robot.display(n * n); System.out.close(); System.exit(0); } static int n = 1; {"#,
        r#"static mut N: u32 = 1; unsafe { while can_move('E') { println!("move 0 E"); move_robot('E'); N += 1 } display(N * N) } std::process::exit(0)"#,
    ];
    for portable in [false, true] {
        for ((name, _), body) in RIGHT.iter().zip(bodies) {
            let report = judge(name, body, portable);
            assert_eq!(report["verdict"], "accepted", "{report}");
        }
    }
}

#[test]
fn groups_are_all_or_nothing_and_judged_in_order() {
    let bounded = "n = 1\nwhile can_move('E') and n < 100: move_robot('E'); n += 1\ndisplay(n * n)";
    let report = judge("a.py", bounded, false);
    assert_eq!((&report["verdict"], &report["score"]), (&"wrong-answer".into(), &85.0.into()));
    assert!(report["failure"]["h"].as_u64() > Some(100));

    let report = judge("a.py", &format!("move_robot('S')\n{bounded}"), false);
    assert_eq!((&report["verdict"], &report["failure"]["h"]), (&"illegal-move".into(), &1.into()));
    assert_eq!(judge("a.py", "display(1)", false)["score"], 0.0);
}

#[test]
fn the_bundled_example_is_told_how_far_it_is_from_the_best() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/pyramid.rs");
    let said =
        ["4h - 4 moves; 2h - 2 is possible", "The claim \"4(h - 1)\" holds", "Score: 90 of 100"];
    Lab::new().run(&["run", example]).says(0, &said);
}

#[test]
fn a_maze_is_compared_with_depth_first_search_and_never_called_the_best() {
    let search = "#include <set>\n#include \"robot.h\"\nstd::set<int> seen;\nvoid go(int at) { seen.insert(at);
        for (int d = 0; d < 4; d++) { int to = at + (d < 2 ? 1000 : 1) * (d % 2 ? 1 : -1);
        if (canMove(\"NSEW\"[d]) && !seen.count(to)) { moveRobot(\"NSEW\"[d]); go(to); moveRobot(\"SNWE\"[d]); } } }
        int main() { go(0); display(seen.size()); }";
    let ran = Lab::new().write("a.cpp", search).run(&["run", "a.cpp", "--exercise", "robot-maze"]);
    ran.says(
        0,
        &["depth-first search takes", "The least possible is not known", "Score: 100 of 100"],
    );
}
