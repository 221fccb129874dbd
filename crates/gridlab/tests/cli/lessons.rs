//! `list`, `new` and `hint`.

use crate::common::{Lab, Ran};

#[test]
fn each_built_in_exercise_has_a_whole_lesson() {
    let lab = Lab::new();
    let list = lab.run(&["list", "--json"]).json(0);
    let exercises = list["exercises"].as_array().unwrap();
    assert_eq!(exercises.len(), 15);
    for exercise in exercises {
        let name = exercise["name"].as_str().unwrap();
        assert_eq!(exercise["max_score"], 100.0);
        lab.run(&["new", name, "--lang", "java"]).says(0, &["--watch"]);
        let statement = lab.read(&format!("{name}/README.md"));
        assert!(["## Example", "```text", "## Predict"].iter().all(|it| statement.contains(it)));
        let hints = lab.run(&["hint", name, "--all", "--json"]).json(0);
        assert!((2..=3).contains(&hints["hints"].as_array().unwrap().len()));
    }
}

#[test]
fn a_new_starter_runs_with_no_flag_and_is_never_overwritten() {
    let lab = Lab::new();
    lab.write("work/README.md", "mine");
    let new = |language| lab.run(&["new", "robot-square", "--lang", language, "--dir", "work"]);
    new("python").says(0, &["robot-square.md"]);
    let report = lab.run(&["run", "work/main.py", "--json"]).json(1);
    assert_eq!(report["verdict"], "wrong-answer");
    assert!(report["claim"].is_null());

    lab.write("work/main.py", "my work");
    new("python").says(2, &["exists already"]);
    assert_eq!([lab.read("work/main.py"), lab.read("work/README.md")], ["my work", "mine"]);
    for language in ["cpp", "java", "rust"] {
        new(language).says(0, &[]);
    }
    for file in ["robot.py", "robot.h", "Robot.java", "robot.rs", "Cargo.toml"] {
        assert!(lab.read(&format!("work/{file}")).contains("for your editor"));
    }
}

#[test]
fn run_alone_the_robot_walks_a_sample_world_in_each_language() {
    let lab = Lab::new();
    for (language, exercise, script) in [
        ("python", "robot-square", "python3 main.py"),
        ("cpp", "robot-rectangle", "c++ -std=c++11 main.cpp -o main && ./main"),
        ("java", "robot-square", "javac Main.java && java Main"),
        (
            "rust",
            "robot-rectangle",
            "rustc --crate-type lib robot.rs && rustc --edition 2021 --extern robot=librobot.rlib main.rs && ./main",
        ),
    ] {
        lab.run(&["new", exercise, "--lang", language, "--dir", language]).says(0, &[]);
        let mut shell = std::process::Command::new("sh");
        let ran =
            crate::common::Ran::of(shell.args(["-c", script]).current_dir(lab.path(language)), b"");
        ran.says(0, &["| S > @ ", "Path from S to @: E (moves: 1)", "Display: 2"]);
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let lab = Lab::new();
    lab.run(&["new", "queens", "--lang", "cpp", "--dir", "."]).says(0, &[]);
    let hint =
        |args: &[&str]| Ran::of(lab.command(args).env("GRIDLAB_CACHE", lab.path("cache")), b"");
    assert!(!hint(&["hint"]).says(0, &["Hint 1 of 3", "permutation"]).out.contains("Hint 2"));
    hint(&["hint", "main.cpp"]).says(0, &["Hint 2 of 3"]);
    hint(&["hint", "queens"]).says(0, &["Hint 3 of 3", "the last"]);
    hint(&["hint", "queens"]).says(0, &["Hint 1 of 3", "Hint 3 of 3"]);
    hint(&["hint", "queens", "--number", "4"]).says(2, &["no hint 4"]);
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let lab = Lab::new();
    lab.run(&["new", "quens", "--lang", "cpp"]).says(2, &["did you mean queens?"]);
    lab.run(&["hint", "tic-tac-toe"]).says(2, &["did you mean tictactoe?"]);
    lab.run(&["exercise", "copy", "checkers", "own"]).says(2, &["did you mean checkers-moves?"]);
    lab.run(&["hint"]).says(2, &["cannot tell which exercise"]);
}
