//! `run --trace` and `run --input`.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::Lab;

/// The document of a traced run of `source` on an input of its own.
#[track_caller]
fn traced(name: &str, source: &str, input: &str, status: i32) -> Value {
    let lab = Lab::new();
    lab.write(name, source);
    lab.run_with_input(&["run", name, "--input", "-", "--trace", "--json"], input).json(status)
}

fn steps(document: &Value) -> &[Value] {
    document["trace"]["steps"].as_array().unwrap()
}

fn wrong_step(document: &Value) -> &Value {
    &steps(document)[document["trace"]["wrong"]["step"].as_u64().unwrap() as usize]
}

/// Checks the steps of a program in `traced/`, which has every kind of value and statement.
#[track_caller]
fn check_steps(name: &str) {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/traced");
    let lab = Lab::new();
    lab.write(name, std::fs::read(programs.join(name)).unwrap());
    let ran = lab.run_with_input(&["run", name, "--input", "-", "--trace"], "3 ab");
    let (_, steps) = ran.out.split_once("The steps of").unwrap_or_else(|| panic!("{ran:?}"));
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../snapshots/traced");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, steps));
}

#[test]
fn the_values_of_c() {
    check_steps("values.c");
}

#[test]
fn the_values_of_cpp() {
    check_steps("values.cpp");
}

#[test]
fn the_values_of_python() {
    check_steps("values.py");
}

#[test]
fn the_values_of_java() {
    check_steps("Values.java");
}

#[test]
fn the_values_of_rust() {
    check_steps("values.rs");
}

#[test]
fn a_step_is_the_state_before_its_line() {
    let document =
        traced("a.py", "n = int(input())\nrows = [0]\nrows.append(2)\nprint(n)\n", "3", 0);
    let told = |step: &Value| json!([step["line"], step["function"], step["variables"]]);
    let expected = json!([
        [1, "<module>", {}],
        [2, "<module>", { "n": "3" }],
        [3, "<module>", { "n": "3", "rows": "[0]" }],
        [4, "<module>", { "n": "3", "rows": "[0, 2]" }],
    ]);
    assert_eq!(Value::from_iter(steps(&document).iter().map(told)), expected);
    assert_eq!(document["trace"]["complete"], true);
}

#[test]
fn a_long_run_keeps_its_start_and_its_end() {
    let source = "#include <stdio.h>\nint main() {\n int odd = 0;\n for (int i = 0; i < 300000; i++)\n  \
                  odd += i % 2;\n printf(\"%d\", odd);\n}\n";
    let document = traced("a.c", source, "", 0);
    let (trace, steps) = (&document["trace"], steps(&document));
    assert_eq!(trace["complete"], false);
    assert_eq!(steps.len() as u64 + trace["gap"]["skipped"].as_u64().unwrap(), 600_003);
    assert_eq!(steps[0]["line"], 3);
    assert_eq!(steps.last().unwrap()["variables"], json!({ "odd": "150000" }));
    assert!(trace["notes"][0].as_str().unwrap().contains("its start and its end"));
}

#[test]
fn a_program_that_is_right_by_luck_is_traced_as_it_was_judged() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n \
                  int *counts = malloc(1 << 20);\n counts[9]++;\n printf(\"%d\", counts[9]);\n}\n";
    let trace = &traced("a.c", source, "", 0)["trace"];
    assert_eq!(trace["output"], "1");
    assert!(trace["notes"][0].as_str().unwrap().contains("before giving it a value"), "{trace}");
}

#[test]
fn a_copy_that_does_not_build_gives_way_to_one_with_less() {
    // No template can take a row whose length varies.
    let source = "int main() {\n int n = 1, rows[n][n];\n auto &row = rows[0];\n return 0;\n}\n";
    let document = traced("a.cpp", source, "", 0);
    assert_eq!(steps(&document)[2]["variables"], json!({ "n": "1", "rows": "[[?]]" }));
    assert!(document["trace"]["notes"][0].as_str().unwrap().contains("Some variables"));
}

#[test]
fn the_wrong_step_is_the_bump_the_wrong_output_or_the_first_difference() {
    let lab = Lab::new();
    let run = |args: &[&str]| lab.run(&[&["run", "--trace", "--json"], args].concat()).json(1);

    lab.write("bump.py", "from robot import *\nwhile True:\n    move_robot('E')\n");
    let bump = run(&["bump.py", "-e", "robot-square", "--case", "3x3-a3"]);
    assert_eq!(bump["trace"]["wrong"]["why"], "bump");
    assert_eq!([&wrong_step(&bump)["line"], &wrong_step(&bump)["acts"]], [3, 2]);

    lab.write("says.py", "print('The queens:')\nprint(0, 1, 2, 3)\nprint('Bye')\n");
    let says = run(&["says.py", "-e", "queens", "--case", "4"]);
    assert_eq!(says["trace"]["wrong"]["why"], "output");
    assert_eq!(wrong_step(&says)["line"], 2);

    let counts = "from robot import *\nside = 0\nwhile can_move('E'):\n    move_robot('E')\n    \
                  side += 1\ndisplay(side * side)\n";
    lab.write("counts.py", counts);
    let counts = run(&["counts.py", "-e", "robot-square"]);
    assert_eq!(counts["trace"]["wrong"]["why"], "repair");
    assert_eq!(wrong_step(&counts)["line"], 2);
}

const SPEC: &str = "format = 1\ntitle = \"Twice\"\nkind = \"plain\"\n";
const GROUPS: &str = "[points]\nefficiency = 0\nclaim = 0\n\
    [[group]]\nname = \"open\"\npoints = 50\nfiles = [\"cases\"]\n\
    [[group]]\nname = \"secret\"\npoints = 50\nfiles = [\"hidden\"]\n";

/// An exercise to double a number, with the case `1` and a hidden one.
fn doubling(keys: &str) -> Lab {
    let lab = Lab::new();
    lab.write("twice/exercise.toml", [SPEC, keys, GROUPS].concat());
    lab.write("twice/statement.md", "# Twice\n");
    lab.write("twice/cases/1.in", "1\n").write("twice/cases/1.out", "2\n");
    lab.write("twice/hidden/7.in", "7\n").write("twice/hidden/7.out", "14\n");
    lab
}

#[test]
fn a_drivers_lines_are_no_steps_and_other_files_are() {
    let lab = doubling("drivers = [\"drivers/main.py\"]\n");
    lab.write("twice/drivers/main.py", "secret = int(input())\nprint(twice(secret))\n");
    lab.write("own/main.py", "import adding\ndef twice(n):\n    return adding.add(n, n)\n");
    lab.write("own/adding.py", "def add(a, b):\n    return a + b\n");
    let document =
        lab.run(&["run", "own", "-e", "twice", "--case", "1", "--trace", "--json"]).json(0);
    let told = |step: &Value| json!([step["file"].is_string(), step["line"], step["variables"]]);
    let expected = json!([
        [false, 1, {}],
        [true, 1, {}],
        [false, 2, {}],
        [false, 3, { "n": "1" }],
        [true, 2, { "a": "1", "b": "1" }],
    ]);
    assert_eq!(Value::from_iter(steps(&document).iter().map(told)), expected);
    assert_eq!(document["trace"]["output"], "2\n");
}

#[test]
fn a_case_that_is_not_shown_is_not_traced() {
    let run = |lab: &Lab, args: &[&str]| {
        lab.write("a.py", "print(int(input()) + 1)\n");
        lab.run(&[&["run", "a.py", "-e", "twice", "--trace"], args].concat())
    };
    let lab = doubling("");
    run(&lab, &["--case", "hidden/7"]).says(2, &["has no case"]);
    run(&lab, &["--case", "hidden/7", "--reveal"]).says(2, &["does not show it"]);
    let whole = run(&lab, &[]);
    assert!(!whole.says(1, &["cannot be stepped"]).out.contains("The steps of"));
    let strict = run(&doubling("help = \"verdict\"\n"), &["--case", "1"]);
    strict.says(2, &["does not show it"]);
}

#[test]
fn an_own_input_has_the_right_answer_where_that_is_known() {
    let lab = doubling("");
    lab.write("a.py", "print(int(input()) + 1)\n");
    let run = |exercise: &str, input: &str| {
        lab.run_with_input(&["run", "a.py", "-e", exercise, "--input", "-"], input)
    };
    run("twice", "1").says(0, &["Accepted", "Right answer\n  2\n"]);
    // Not even where it is a hidden case's.
    assert!(!run("twice", "7").says(0, &["Not checked", "is not known"]).out.contains("14"));
    lab.write("twice/solutions/main.py", "n = int(input())\nassert n > 0\nprint(2 * n)\n");
    run("twice", "\u{feff}21\r\n").says(1, &["Wrong answer", "Right answer\n  42\n"]);
    assert!(!run("twice", "-1").says(0, &["may not be valid"]).out.contains("assert"));

    run("queens", "0").says(0, &["Not checked", "not valid for the exercise"]);
    run("queens", "3").says(1, &["Right answer\n  none\n"]);
    run("ricochet", "0.5@30").says(1, &["not valid for the exercise as it is written", "0.5 30"]);
    run("robot-square", "1").says(2, &["reads no input", "--world"]);
}
