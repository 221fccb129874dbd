//! Which exercise, case or world a program is run on.

use super::{RIGHT, program};
use crate::common::Lab;

fn lab() -> Lab {
    let lab = Lab::new();
    lab.write("a.py", program("a.py", &format!("print('hello \\x1b[2J')\n{}", RIGHT[1].1)));
    lab
}

#[test]
fn one_case_shows_the_programs_printing_and_has_no_score() {
    let ran = lab().run(&["run", "a.py", "-e", "robot-square", "--case", "3x3-a3"]);
    ran.says(0, &["| S > * > @ |", "hello \\u{1b}[2J"]);
    let report =
        lab().run(&["run", "a.py", "-e", "robot-square", "--case", "77x77-a77", "--json"]).json(0);
    assert_eq!((&report["cases"]["total"], report["score"].is_null()), (&1.into(), true));
    lab()
        .run(&["run", "a.py", "-e", "robot-square", "--case", "3x4-a1"])
        .says(2, &["has no case", "2x2-a2"]);
}

#[test]
fn a_printed_failure_reads_back_as_a_world() {
    let lab = lab();
    let failed = lab.run(&["run", "a.py", "-e", "robot-maze", "--case", "6x5-c3", "--seed", "4"]);
    let picture = |text: &str| {
        text.lines()
            .filter(|it| it.starts_with("  +") || it.contains("| ") && !it.contains("n ="))
            .collect::<String>()
    };
    let again = lab.write("world.txt", &failed.says(1, &["###"]).out).run(&[
        "run",
        "a.py",
        "--world",
        "world.txt",
    ]);
    assert_eq!(picture(&again.says(1, &[]).out), picture(&failed.out));
}

#[test]
fn a_world_may_be_the_labs_maze_text() {
    let lab = lab();
    let report =
        lab.write("w", "xx\r\nxx\r\n").run(&["run", "a.py", "--world", "w", "--json"]).json(0);
    assert!(report["exercise"].is_null() && report["score"].is_null());
    lab.write("w", "xx\nx?")
        .run(&["run", "a.py", "--world", "w"])
        .says(2, &["w:2:2", "neither a room"]);
}

#[test]
fn the_flag_beats_the_comment_and_one_of_them_is_needed() {
    let lab = lab();
    lab.run(&["run", "a.py"]).says(2, &["cannot tell which exercise", "# gridlab: NAME"]);
    lab.run(&["run", "a.py", "-e", "robot-sqare"]).says(2, &["did you mean robot-square?"]);
    lab.write("b.py", lab.read("a.py") + "# gridlab: robot-square\n");
    assert_eq!(lab.run(&["run", "b.py", "--json"]).json(0)["exercise"], "robot-square");
    assert_eq!(
        lab.run(&["run", "b.py", "-e", "robot-diamond", "--json"]).json(1)["exercise"],
        "robot-diamond"
    );
}

#[test]
fn the_result_depends_on_the_seed_and_not_on_the_threads() {
    let lab = lab();
    let run = |flags: [&str; 2]| {
        lab.run(&[&["run", "a.py", "-e", "robot-rectangle", "--json"], &flags[..]].concat()).json(1)
    };
    assert_eq!(run(["--threads", "1"]), run(["--threads", "4"]));
    assert_ne!(run(["--seed", "2"])["groups"][2], run(["--seed", "3"])["groups"][2]);
}
