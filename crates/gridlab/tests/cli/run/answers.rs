//! Answers among prompts, and what a program does after its answer.

use super::*;

/// The exercise that `exercise new` writes, with `compare` set to this.
fn sums(compare: &str) -> Lab {
    let lab = Lab::new();
    lab.run(&["exercise", "new", "sums", "--plain"]).says(0, &["cases/1.out"]);
    let spec = lab.read("sums/exercise.toml");
    assert!(spec.contains("compare = \"answer\""));
    lab.write("sums/exercise.toml", spec.replace("compare = \"answer\"", compare));
    lab
}

fn run_sums(lab: &Lab, text: &str, more: &[&str]) -> Ran {
    lab.write("sum.py", text).run(&[&["run", "sum.py", "-e", "sums", "--quick"], more].concat())
}

const ASKS: &str = "n = int(input('Zahl (1-100): '))\nprint('Summe:', n * (n + 1) // 2)\n";

#[test]
fn the_report_marks_the_answer_among_prompts() {
    let lab = sums("compare = 'answer'");
    let marked = "  Zahl (1-100): Summe: 10\n                       ^^\n";
    run_sums(&lab, ASKS, &["--html", "out.html"]).says(0, &[marked, "right in every case"]);
    assert!(lab.read("out.html").contains(">10</mark>"));
    let answer = &run_sums(&lab, ASKS, &["--case", "2", "--json"]).json(0)["answer"];
    assert_eq!(answer["output"][1], serde_json::json!({"text": "28", "mark": "answer"}));
}

#[test]
fn a_program_that_asks_again_or_says_goodbye_has_answered() {
    let lab = sums("compare = 'answer'");
    let again = format!("while True:\n    {}", ASKS.replace('\n', "\n    "));
    run_sums(&lab, &again, &[]).says(0, &["asks for more input"]);
    run_sums(&lab, &again.replace("// 2", "// 2 + 1"), &[]).says(1, &["Wrong answer"]);
    let bye = format!("{ASKS}raise SystemExit('Bye')");
    run_sums(&lab, &bye, &[]).says(0, &["status 1"]);
    run_sums(&lab, &format!("{ASKS}raise KeyError"), &[]).says(1, &["Crash"]);
    run_sums(&sums("compare = 'answer'\nstrict = true"), &bye, &[]).says(1, &["Crash"]);
}

#[test]
fn words_allow_no_prompt_and_lines_allow_no_other_spacing() {
    let spaced = "n = int(input())\nprint(n * (n + 1) // 2, '')";
    let words = sums("");
    run_sums(&words, ASKS, &[]).says(1, &["\"Zahl\" in place of \"10\""]);
    run_sums(&words, spaced, &[]).says(0, &["Accepted"]);
    run_sums(&sums("compare = 'lines'"), spaced, &[]).says(1, &["expected: 10↵", "printed: 10·↵"]);
}
