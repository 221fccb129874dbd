//! `quiz`, `exercise quiz`, and what `exercise check` says of a quiz.

use serde_json::json;

use crate::common::Lab;

const QUIZ: &str = r#"[[question]]
text = "Is `a < b` & ]]> <script>?"
choices = ["`<yes>`", "no"]
answer = "no"
explanation = "Because."

[[question]]
text = "How many moves?"
program = "from robot import *\nwhile can_move('E'): move_robot('E')"
world = "xxxx"
from = "moves"
answer = 3
"#;

fn with_quiz(quiz: &str) -> Lab {
    let lab = Lab::new();
    let spec = "format = 1\ntitle = 'Own'\nkind = 'queens'\n[[group]]\nname = 'a'\npoints = 1\ninputs = [1]";
    lab.write("own/exercise.toml", spec).write("own/quiz.toml", quiz);
    lab
}

#[test]
fn a_student_is_asked_again_and_told_why() {
    let lab = with_quiz(QUIZ);
    let ran = lab.run_with_input(&["quiz", "own"], "z\nA\n3\n");
    ran.says(0, &["Type a letter from a to b", "The answer is b) no", "Because.", "S@", "1 of 2"]);
    let stopped = lab.run_with_input(&["quiz", "own", "--json"], "b\n").json(0);
    assert_eq!(stopped["answers"], json!([{"given": "b", "right": true, "answer": "b) no"}]));
}

#[test]
fn check_runs_the_programs() {
    with_quiz(QUIZ).run(&["exercise", "check", "own"]).says(0, &["a program: 1"]);
    let ran = with_quiz(&QUIZ.replace("= 3", "= 4")).run(&["exercise", "check", "own"]);
    ran.says(1, &["question 2: the answer is 4, but the program gives \"3\""]);
    let ran = with_quiz(&QUIZ.replace("can_move('E')", "1")).run(&["exercise", "check", "own"]);
    ran.says(1, &["question 2: Illegal move"]);
}

#[test]
fn a_broken_quiz_does_not_stop_a_run() {
    let lab = with_quiz("notes = 1");
    lab.write("a.py", "print(0)").run(&["run", "a.py", "-e", "own"]).says(0, &[]);
    lab.run(&["quiz", "own"]).says(2, &["quiz.toml:1", "unknown key"]);
}

#[test]
fn the_students_copy_has_the_quiz_unless_it_is_hidden() {
    for (head, status, words) in [("", 0, "Question 1"), ("hidden = true\n", 2, "has no quiz")] {
        let lab = with_quiz(&format!("{head}{QUIZ}"));
        lab.run(&["exercise", "pack", "own", "--out", "own.zip"]).says(0, &[]);
        lab.run(&["quiz", "own.zip"]).says(status, &[words]);
    }
}

/// Reads the paths that Moodle's importer does, in `question/format/xml/format.php`.
const IMPORT: &str = r#"import json, xml.etree.ElementTree as tree
print(json.dumps([{
    "type": question.get("type"),
    "name": question.findtext("name/text"),
    "text": question.findtext("questiontext[@format='html']/text").strip(),
    "why": question.findtext("generalfeedback/text").strip(),
    "answers": [[answer.get("fraction"), answer.findtext("text"), answer.findtext("tolerance")] for answer in question.findall("answer")],
} for question in tree.parse("quiz.xml").findall("question")]))"#;

#[test]
fn moodle_finds_each_part_and_text_stays_text() {
    let lab = with_quiz(QUIZ);
    lab.run(&["exercise", "quiz", "own", "--out", "quiz.xml"]).says(0, &["2 questions"]);
    let mut python = std::process::Command::new("python3");
    python.args(["-c", IMPORT]).current_dir(lab.path(""));
    let questions = crate::common::Ran::of(&mut python, b"").json(0);
    // Moodle makes no emoticon of `(n)` in such a span.
    let kept = |text: &str| format!("<span class=\"nolink\">{text}</span>");
    let choice = json!({
        "type": "multichoice",
        "name": "own, question 1",
        "text": format!("<p>Is <code>{}</code>{}</p>", kept("a &lt; b"), kept(" &amp; ]]&gt; &lt;script&gt;?")),
        "why": "<p>Because.</p>",
        "answers": [["0", format!("<code>{}</code>", kept("&lt;yes&gt;")), null], ["100", "no", null]],
    });
    assert_eq!(questions[0], choice);
    assert_eq!(questions[1]["type"], "numerical");
    assert_eq!(questions[1]["answers"], json!([["100", "3", "0"]]));
    assert!(questions[1]["text"].as_str().unwrap().contains("<pre>+---+"));
}

const VERSIONS: &str = include_str!("../stored/quiz-2.toml");

#[test]
fn a_student_sees_their_own_language_or_is_told_that_it_is_missing() {
    let lab = with_quiz(VERSIONS);
    lab.run(&["quiz", "own"]).says(0, &["add --lang and one of: c.", "In Python:", "7 // 2"]);
    lab.run(&["quiz", "own", "--lang", "java"]).says(0, &["no version of it in Java", "7 // 2"]);
    lab.run(&["new", "warm-up-move", "--lang", "c"]).says(0, &[]);
    lab.run(&["exercise", "pack", "own", "--out", "own.zip"]).says(0, &[]);
    assert!(!lab.run(&["quiz", "own.zip"]).says(0, &["In C:", "printf"]).out.contains("7 // 2"));
}

#[test]
fn moodle_gets_one_language_or_all() {
    let lab = with_quiz(VERSIONS);
    let versions = |flags: &[&str]| {
        lab.run(&[&["exercise", "quiz", "own", "--out", "quiz.xml"], flags].concat()).says(0, &[]);
        ["printf", "7 // 2"].map(|code| lab.read("quiz.xml").contains(code))
    };
    assert_eq!([versions(&["--lang", "c"]), versions(&[])], [[true, false], [true, true]]);
}

#[test]
fn check_proves_each_version_and_notes_a_missing_one() {
    let lab = with_quiz(&VERSIONS.replace("7 / 2", "9 / 2"));
    lab.write("own/starters/main.cpp", "int main() {}\n");
    let told =
        ["question 1, in C: the answer is 3, but the program gives \"4\"", "no version in: C++"];
    lab.run(&["exercise", "check", "own"]).says(1, &told);
}
