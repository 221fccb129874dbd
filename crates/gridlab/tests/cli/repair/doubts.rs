//! A repair that may miss the mistake is offered, but names no cause.

use serde_json::Value;

use super::programs::{repaired, spec};
use super::{lab_with_cases, report};
use crate::common::Lab;

fn first_cause(lab: &Lab, text: &str) -> Value {
    let report = report(lab.write("a.py", text), "a.py", "e");
    assert!(repaired(text, &report).is_some(), "{report}");
    report["diagnosis"]["causes"][0].clone()
}

#[test]
fn a_change_on_another_line_that_does_as_well_is_told() {
    let lab = lab_with_cases(&[(3, 8), (4, 9), (6, 11), (9, 14)]);
    let cause = first_cause(&lab, "n = int(input())\nn += 8\nn -= 4\nprint(n)\n");
    assert_eq!(cause["rule"], "unproved-place", "{cause}");
    assert!(cause["message"].as_str().unwrap().contains("so does one on line"), "{cause}");
}

#[test]
fn guesses_of_two_kinds_name_no_cause_though_one_helps_alone() {
    let lab = lab_with_cases(&[(2, 6), (3, 9), (4, 12), (7, 56), (8, 72), (9, 90), (11, 132)]);
    let text = "n = int(input())\nif n < 5:\n    print(n * 4)\nelse:\n    print(n * n - n)\n";
    assert_eq!(first_cause(&lab, text)["rule"], "changes-together");
}

#[test]
fn a_change_that_fails_inputs_far_from_the_cases_names_no_cause() {
    // Only a list that begins with two large numbers shows that the change is not enough.
    let lab = Lab::new();
    lab.write("e/exercise.toml", spec("")).write("e/statement.md", "Sample");
    let read = "input()\nrow = [int(word) for word in input().split()]\n";
    let solution = "print(max(row) if row[0] < 80 or row[1] < 80 else 0)\n";
    lab.write("e/solutions/right.py", format!("{read}{solution}"));
    let rows = ["1 2 3 4 90 91 92 93 99", "5 6 7 8 94 95 96 97 98", "2 1 4 3 81 82 83 99 84"];
    for (number, row) in rows.iter().enumerate() {
        lab.write(&format!("e/cases/{number}.in"), format!("9\n{row}\n"));
    }
    let cause = first_cause(&lab, &format!("{read}print(max(row[:-1]))\n"));
    assert_eq!(cause["rule"], "unproved-place", "{cause}");
}
