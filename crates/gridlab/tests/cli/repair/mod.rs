//! The search for a repair, on a sample of the benchmark and at its edges.

mod doubts;
mod programs;

use std::collections::BTreeSet;

use serde_json::Value;

use self::programs::{Collection, repaired, spec};
use crate::common::Lab;

fn report(lab: &Lab, file: &str, exercise: &str) -> Value {
    lab.run(&["run", file, "-e", exercise, "--json"]).json(1)
}

fn check_sample(is_python: bool) {
    let lab = Lab::new();
    let programs = Collection::write_in(&lab.path("")).programs.into_iter();
    for program in programs.filter(|program| program.file.ends_with(".py") == is_python) {
        if program.rules.is_empty() {
            continue;
        }
        let report = report(&lab, &program.file, &program.exercise);
        let causes = report["diagnosis"]["causes"].as_array().unwrap().iter();
        let rules: BTreeSet<&str> = causes.filter_map(|cause| cause["rule"].as_str()).collect();
        assert_eq!(
            Vec::from_iter(rules),
            program.rules,
            "{}: {:#}",
            program.file,
            report["diagnosis"]
        );
        lab.write(&program.file, repaired(&program.text, &report).unwrap());
        lab.run(&["run", &program.file, "-e", &program.exercise, "--quick"]).says(0, &[]);
    }
}

#[test]
fn pythons_sample_is_repaired() {
    check_sample(true);
}

#[test]
fn the_compiled_sample_is_repaired() {
    check_sample(false);
}

/// An exercise `e` whose cases have these inputs and outputs.
fn lab_with_cases(cases: &[(u32, u32)]) -> Lab {
    let lab = Lab::new();
    lab.write("e/exercise.toml", spec("")).write("e/statement.md", "Sample");
    for (input, output) in cases {
        lab.write(&format!("e/cases/{input}.in"), format!("{input}\n"));
        lab.write(&format!("e/cases/{input}.out"), format!("{output}\n"));
    }
    lab
}

#[test]
fn an_edit_that_only_fits_the_cases_is_no_repair() {
    // Every case is even, so `n + 1` fits them all. The solution wants the next odd number.
    let lab = lab_with_cases(&[(2, 3), (8, 9), (14, 15), (20, 21)]);
    lab.write("a.py", "print(int(input()))\n");
    assert!(repaired("print(int(input()))\n", &report(&lab, "a.py", "e")).is_some());
    lab.write("e/solutions/right.py", "n = int(input())\nprint(n + 1 + n % 2)\n");
    assert_eq!(report(&lab, "a.py", "e")["diagnosis"]["causes"], Value::Array(Vec::new()));
}

#[test]
fn nor_is_one_that_fits_half_of_the_varied_inputs_and_breaks_none() {
    let lab = lab_with_cases(&[(2, 3), (8, 9), (14, 15), (20, 21)]);
    lab.write("e/solutions/right.py", "n = int(input())\nprint(n + 1 + n % 2)\n");
    let text = "print(int(input()) - 1)\n";
    assert_eq!(repaired(text, &report(lab.write("a.py", text), "a.py", "e")), None);
}

#[test]
fn a_solution_that_fails_a_given_case_refutes_nothing() {
    let lab = lab_with_cases(&[(2, 3), (8, 9), (14, 15), (20, 21)]);
    lab.write("e/solutions/wrong.py", "print(0)\n").write("a.py", "print(int(input()))\n");
    assert!(repaired("print(int(input()))\n", &report(&lab, "a.py", "e")).is_some());
}

#[test]
fn a_bound_that_corrects_only_the_spacing_is_told_as_spacing() {
    let lab = lab_with_cases(&[(1, 1), (2, 2), (3, 3), (4, 4)]);
    lab.write("e/exercise.toml", format!("compare = \"lines\"\n{}", spec("")));
    for n in 1..=4 {
        lab.write(&format!("e/cases/{n}.out"), format!("{}{n}\n", " ".repeat(n)));
    }
    lab.write("a.py", "n = int(input())\ngap = ' ' * (n + 1)\nprint(gap + str(n))\n");
    let cause = &report(&lab, "a.py", "e")["diagnosis"]["causes"][0];
    assert_eq!(cause["rule"], "wrong-format", "{cause}");
    assert_eq!(cause["line"], 2);
}

#[test]
fn where_spacing_counts_no_line_end_is_added_to_an_input_or_a_solutions_output() {
    let lab = Lab::new();
    let echo = "import sys\nsys.stdout.write(sys.stdin.read())\n";
    lab.write("e/exercise.toml", format!("compare = \"lines\"\n{}", spec("")));
    lab.write("e/cases/1.in", "a b").write("e/cases/1.out", "a b").write("e/cases/2.in", "c");
    lab.write("e/solutions/echo.py", echo).write("a.py", echo).write("b.py", "print(input())\n");
    lab.run(&["run", "a.py", "-e", "e"]).says(0, &["Accepted"]);
    assert_eq!(
        lab.run(&["run", "b.py", "-e", "e", "--quick", "--json"]).json(1)["cases"]["passed"],
        0
    );
}

#[test]
fn a_statement_moves_out_of_a_compiled_loop() {
    let lab = lab_with_cases(&[(3, 6), (4, 10), (6, 21), (9, 45)]);
    let text = "#include <stdio.h>\nint main() {\n    int n, sum = 0;\n    scanf(\"%d\", &n);
    for (int k = 1; k <= n; k++) {\n        sum += k;\n        printf(\"%d\\n\", sum);\n    }\n}\n";
    lab.write("a.c", text);
    let causes = &report(&lab, "a.c", "e")["diagnosis"]["causes"];
    assert_eq!(causes[0]["rule"], "statement-in-wrong-block", "{causes}");
    assert_eq!(causes[0]["repair"]["edits"], 1);
}

#[test]
fn a_slip_in_two_neighbouring_places_is_found_though_neither_change_shows_alone() {
    let hits = [17, 52, 87, 122].map(|n| (n, 1));
    let lab = lab_with_cases(&[&hits[..], &[10, 12, 14, 22, 31, 45].map(|n| (n, 0))].concat());
    let text =
        "n = int(input())\nweek = n % 7 == 2\nhand = n % 5 == 3\nprint(int(week and hand))\n";
    let report = report(lab.write("a.py", text), "a.py", "e");
    assert_eq!(
        repaired(text, &report).unwrap(),
        text.replace("7 == 2", "7 == 3").replace("5 == 3", "5 == 2")
    );
}

#[test]
fn without_a_repair_the_nearest_variant_shows_the_first_wrong_value() {
    // No edit gives the last case its answer.
    let lab = lab_with_cases(&[(3, 6), (4, 10), (5, 15), (6, 21), (7, 28), (9, 7001)]);
    lab.write(
        "a.py",
        "n = int(input())\ntotal = 1\nfor k in range(n + 1):\n    total += k\nprint(total)\n",
    );
    let diagnosis = &report(&lab, "a.py", "e")["diagnosis"];
    let told = diagnosis["observations"].to_string();
    assert!(told.contains("is total: on first coming to line 3, it is 1"), "{diagnosis}");
    assert_eq!(diagnosis["causes"], Value::Array(Vec::new()));
}

#[test]
fn a_label_is_a_cause_though_another_mistake_remains() {
    let lab = lab_with_cases(&[(3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (9, 7001)]);
    lab.write("a.py", "print('Enter n')\nprint(input())\n");
    let cause = &report(&lab, "a.py", "e")["diagnosis"]["causes"][0];
    assert_eq!((&cause["line"], &cause["evidence"]), (&1.into(), &"improvement".into()), "{cause}");
}

#[test]
fn the_runs_show_the_rounds_and_the_lines_of_failures() {
    let lab = lab_with_cases(&[(3, 6), (4, 10), (6, 21), (9, 45)]);
    lab.write(
        "a.py",
        "n = int(input())\ntotal = 0\nfor k in range(1, n):\n    total += k\nprint(total)\n",
    );
    let told = report(&lab, "a.py", "e")["diagnosis"]["observations"].to_string();
    assert!(told.contains("the loop of line 3 makes 2 rounds in all, but must make 3"), "{told}");

    let lab = lab_with_cases(&[(1, 1), (2, 2), (7, 343), (9, 6561)]);
    lab.write("a.py", "n = input()\nif n > '5':\n    n = 'large'\nprint(n)\n");
    let diagnosis = &report(&lab, "a.py", "e")["diagnosis"];
    assert!(diagnosis["observations"].to_string().contains("Line 3 runs in"), "{diagnosis}");
    assert_eq!(diagnosis["causes"], Value::Array(Vec::new()));
}

/// An exercise `e` whose cases are these calls, of which `solution` gives the results.
fn lab_with_calls(solution: &str, calls: &[&str]) -> Lab {
    let lab = Lab::new();
    lab.write("e/exercise.toml", format!("drivers = ['drivers/driver.py']\n{}", spec("")));
    lab.write("e/drivers/driver.py", "print(eval(input()))\n");
    lab.write("e/statement.md", "Sample").write("e/solutions/right.py", solution);
    for (number, call) in calls.iter().enumerate() {
        lab.write(&format!("e/cases/{number}.in"), format!("{call}\n"));
    }
    lab
}

const BELOW: &str = "def below(top, row):\n    return sum(item < top for item in row)\n";
const BELOW_CALLS: [&str; 6] = [
    "below(4, [])",
    "below(4, ())",
    "below(5, [1, 5, 8])",
    "below(9, [2, 3, 7])",
    "below(0, [3, 6])",
    "below(7, [1, 4, 6, 12])",
];

#[test]
fn a_guard_that_is_there_is_put_right_and_gets_no_second_one() {
    let text = "def below(top, row):\n    if row == ():\n        return None\n    \
        if top <= row[0]:\n        return 0\n    return len([x for x in row if x < top])\n";
    let lab = lab_with_calls(BELOW, &BELOW_CALLS);
    let report = report(lab.write("a.py", text), "a.py", "e");
    assert_eq!(report["diagnosis"]["causes"][0]["line"], 2, "{report}");
    assert_eq!(repaired(text, &report).unwrap().lines().count(), text.lines().count());
}

#[test]
fn no_edit_of_a_repair_only_makes_up_for_another() {
    let text = "def below(top, row):\n    count = 0\n    for at in range(len(row)):\n        \
        if row[at] > top:\n            count = at\n    return count\n";
    let lab = lab_with_calls(BELOW, &BELOW_CALLS);
    let report = report(lab.write("a.py", text), "a.py", "e");
    assert_eq!(report["diagnosis"]["causes"][0]["repair"]["edits"], 2, "{report}");
}

#[test]
fn a_function_that_is_not_written_yet_is_the_cause() {
    let above = "def above(top, row):\n    return sum(item > top for item in row)\n";
    let more = ["above(2, [1, 5, 8])", "above(1, [9, 2, 0, 7, 3])", "above(6, [7])"];
    let lab = lab_with_calls(&format!("{BELOW}{above}"), &[&BELOW_CALLS[..], &more].concat());
    lab.write("a.py", format!("def spare():\n    pass\n{BELOW}def above(top, row):\n    pass\n"));
    let causes = &report(&lab, "a.py", "e")["diagnosis"]["causes"];
    assert_eq!((&causes[0]["line"], &causes[0]["evidence"]), (&5.into(), &"cases".into()));
}

#[test]
fn reading_the_numbers_in_another_order_is_no_repair_where_any_order_is_valid() {
    let lab = Lab::new();
    lab.write("e/exercise.toml", spec("")).write("e/statement.md", "Sample");
    lab.write("e/solutions/right.py", "print(max(map(int, input().split())))\n");
    for (number, input) in ["1 40", "2 50", "7 30", "5 90"].iter().enumerate() {
        lab.write(&format!("e/cases/{number}.in"), format!("{input}\n"));
    }
    // `print(second)` fits every case, and every one with numbers of the same sizes.
    let text = "first, second = map(int, input().split())\nprint(first)\n";
    let fixed = repaired(text, &report(lab.write("a.py", text), "a.py", "e")).unwrap();
    lab.write("a.py", fixed).write("e/cases/other.in", "60 3\n");
    lab.run(&["run", "a.py", "-e", "e", "--quick"]).says(0, &["Accepted"]);
}

#[test]
fn the_other_lines_of_a_repeated_mistake_are_told() {
    let lab = lab_with_cases(&[(2, 4), (3, 6), (8, 64), (9, 81)]);
    let text = "n = int(input())\nif n < 5:\n    print(n + n - 1)\nelse:\n    print(n * n - 1)\n";
    let told = report(lab.write("a.py", text), "a.py", "e")["diagnosis"].to_string();
    assert!(told.contains("changes lines 3 and 5"), "{told}");
}

#[test]
fn a_whole_run_that_a_limit_ends_at_its_first_case_is_not_traced() {
    let lab = Lab::new();
    lab.write("a.py", "from robot import *\ntally = 0\nwhile True:\n    tally += 1\n    move_robot('EW'[tally % 2 == 0])\n");
    let table = gridlab_text::pattern!(r"(?mi)^ *line .* tally$");
    let whole = lab.run(&["run", "a.py", "-e", "robot-square"]);
    assert!(!table.is_match(&whole.says(1, &["not run after that"]).out));
    let one = lab.run(&["run", "a.py", "-e", "robot-square", "--case", "2x2-a2"]);
    assert!(table.is_match(&one.out), "{}", one.out);
}

#[test]
fn a_slow_computer_finds_the_repair_too() {
    // Watching the memory makes each step of each variant several times slower.
    let slow = "import tracemalloc\ntracemalloc.start()\n";
    let text = include_str!("../../programs/beginners/wrong/recursion_result_dropped.py");
    let text = format!("{slow}{text}");
    let lab = Lab::new();
    let report = report(lab.write("a.py", &text), "a.py", "queens");
    assert!(repaired(&text, &report).is_some(), "{report}");
}

#[test]
fn a_few_varied_inputs_that_still_fail_are_told_and_cost_no_repair() {
    let lab = lab_with_cases(&[(10, 20), (14, 28), (20, 40), (26, 52), (30, 60)]);
    lab.write("e/solutions/right.py", "n = int(input())\nprint(2 * n if n % 8 != 3 else 'odd')\n");
    let text = "print(3 * int(input()))\n";
    let report = report(lab.write("a.py", text), "a.py", "e");
    assert_eq!(repaired(text, &report).unwrap(), "print(2 * int(input()))\n");
    assert!(report["diagnosis"]["observations"].to_string().contains("still fails"), "{report}");
}

#[test]
fn each_text_gets_the_nearest_wording_of_any_case() {
    let lab = Lab::new();
    lab.write("e/exercise.toml", spec("")).write("e/statement.md", "Sample");
    for (n, output) in
        [(1, "1 is above 0"), (2, "2 is above 0"), (0, "None"), (-4, "-4 is below 0")]
    {
        lab.write(&format!("e/cases/{n}.in"), format!("{n}\n"));
        lab.write(&format!("e/cases/{n}.out"), output);
    }
    let text = r#"#include <stdio.h>
int main() {
    int n;
    scanf("%d", &n);
    if (n > 0) printf("%d is above 0!", n);
    if (n < 0) printf("%d is below 0!", n);
    if (n == 0) printf("None!");
}
"#;
    let report = report(lab.write("a.c", text), "a.c", "e");
    assert_eq!(repaired(text, &report).unwrap(), text.replace('!', ""));
}

#[test]
fn a_missing_return_is_a_cause_only_where_the_case_comes_to_it() {
    let lab = lab_with_cases(&[(3, 7001), (4, 13), (6, 500)]);
    let rules = |test: &str| {
        let function = format!("int same(int n) {{\n    if ({test}) return n;\n}}\n");
        let main = "int main() { int n; scanf(\"%d\", &n); printf(\"%d\", same(n)); }\n";
        lab.write("a.c", format!("#include <stdio.h>\n{function}{main}"));
        report(&lab, "a.c", "e")["diagnosis"]["causes"].to_string()
    };
    assert!(rules("n < 0").contains("missing-return"));
    assert_eq!(rules("n > 0"), "[]");
}
