//! How much a report tells: what the teacher allows, one step at a time.

use serde_json::Value;

use crate::common::{Lab, Ran};

const SPEC: &str = "format = 1\ntitle = \"Sum\"\nkind = \"plain\"\n";
const GROUP: &str = "[[group]]\nname = \"all\"\npoints = 70\nfiles = [\"cases\"]\n";
const ONE_SHORT: &str =
    "top = int(input())\ntotal = 0\nfor i in range(1, top):\n    total += i\nprint(total)\n";

/// A lab with the exercise `sum`, and a program for it whose loop stops one short.
pub fn lab_with(help: &str) -> Lab {
    let lab = Lab::new();
    lab.write("sum/exercise.toml", format!("{SPEC}help = \"{help}\"\n{GROUP}"));
    lab.write("sum/statement.md", "Add the numbers up to n.").write("a.py", ONE_SHORT);
    for n in [737, 738, 740, 745, 750, 761] {
        lab.write(&format!("sum/cases/{n}.in"), format!("{n}\n"));
        lab.write(&format!("sum/cases/{n}.out"), format!("{}\n", n * (n + 1) / 2));
    }
    lab
}

/// Whether `text` has the case, the cause and the change.
pub fn steps_in(text: &str) -> [bool; 3] {
    ["271953", "off-by-one", "top + 1"].map(|sign| text.contains(sign))
}

#[test]
fn no_form_of_a_report_tells_more_than_the_exercise_allows() {
    for (steps, help) in ["verdict", "case", "cause", "repair"].into_iter().enumerate() {
        let allowed = [0, 1, 2].map(|step| step < steps);
        let lab = lab_with(help);
        let text = lab.run(&["run", "a.py", "-e", "sum", "--show", "repair", "--html", "a.html"]);
        assert_eq!(steps_in(&text.out), allowed, "{}", text.out);
        assert_eq!(steps_in(&lab.read("a.html")), allowed, "{help}");
        let json = lab.run(&["run", "a.py", "-e", "sum", "--json"]).out;
        assert_eq!(steps_in(&json), allowed, "{json}");
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["verdict"], "wrong-answer");
    }
}

#[test]
fn only_the_teachers_copy_reveals_more() {
    let lab = lab_with("verdict");
    lab.run(&["exercise", "pack", "sum", "--out", "sum.zip"]).says(0, &[]);
    let revealed = |exercise| steps_in(&lab.run(&["run", "a.py", "-e", exercise, "--reveal"]).out);
    assert_eq!(revealed("sum"), [true; 3]);
    assert_eq!(revealed("sum.zip"), [false; 3]);
    let one_case = lab.run(&["run", "a.py", "-e", "sum.zip", "--case", "737"]);
    assert_eq!(one_case.status, 1);
    assert_eq!(steps_in(&one_case.out), [false; 3]);
}

#[test]
fn a_terminal_shows_one_step_and_the_command_for_the_next() {
    let lab = lab_with("repair");
    let mut command = "gridlab run a.py -e sum".to_owned();
    for shown in [[true, false, false], [true, true, false], [true; 3]] {
        let words: Vec<&str> = command.split_whitespace().skip(1).collect();
        let ran = Ran::of(lab.command(&words).env_remove("GRIDLAB_SHOW"), b"");
        assert_eq!(steps_in(&ran.out), shown, "{}", ran.out);
        command = ran.out.lines().last().unwrap().into();
    }
}

#[test]
fn an_unknown_step_is_refused() {
    let lab = lab_with("hints");
    lab.run(&["run", "a.py", "-e", "sum"]).says(2, &["exercise.toml", "hints", "`verdict`"]);
}
