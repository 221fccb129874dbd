//! `gridlab explain`, and the causes that lead to it.

use gridlab_tutor::Rule;
use serde_json::{Value, json};

use crate::common::{Lab, can_confine};

const WALK: &str = "#include \"robot.h\"\nint main() {\n";

fn causes(lab: &Lab, name: &str, exercise: &str) -> Value {
    lab.run(&["run", name, "-e", exercise, "--json"]).json(1)["diagnosis"]["causes"].clone()
}

#[test]
fn a_rule_is_listed_explained_and_suggested() {
    let lab = Lab::new();
    let list = lab.run(&["explain", "--json"]).json(0);
    let rules = list["rules"].as_array().unwrap();
    let rule = rules.iter().find(|rule| rule["id"] == "assignment-in-condition").unwrap();
    assert_eq!(rule["languages"], json!(["c", "cpp", "java", "python", "rust"]));
    lab.run(&["explain", "assignment-in-condition"]).says(0, &["if (n = 0)", "if (n == 0)"]);
    lab.run(&["explain", "asignment-in-condition"]).says(2, &["mean assignment-in-condition?"]);
}

/// The tutor's own tests run the other examples.
#[test]
fn each_rule_that_needs_cases_fires_on_its_wrong_example_alone() {
    let lab = Lab::new();
    for rule in Rule::all().iter().filter(|rule| rule.id != "not-allowed-here" || can_confine()) {
        for example in &rule.examples {
            let Some(exercise) = &example.exercise else { continue };
            let name = format!("a.{}", example.language.extension());
            for code in [&example.wrong, &example.right].into_iter().chain(&example.near_misses) {
                let mut args = vec!["run", &name, "-e", exercise];
                let needs_search = ["changes-together", "unproved-place"].contains(&rule.id);
                args.extend((!needs_search).then_some("--quick"));
                let ran = lab.write(&name, code).run(&args);
                let fires = ran.out.contains(&format!("gridlab explain {}", rule.id));
                assert_eq!(fires, *code == example.wrong, "{}: {}", rule.id, ran.out);
            }
        }
    }
}

#[test]
fn a_span_counts_characters_and_is_underlined_past_tabs_and_wide_ones() {
    let lab = Lab::new();
    let body =
        "\tint n=1;\n\twhile(canMove('E')){moveRobot('E');n++;}\n\t/*面積*/display(n^2);\n}\n";
    lab.write("a.cpp", format!("{WALK}{body}"));
    let cause = &causes(&lab, "a.cpp", "robot-square")[0];
    assert_eq!((&cause["rule"], &cause["file"]), (&json!("caret-is-not-power"), &json!("a.cpp")));
    assert_eq!(cause["span"], json!({"line": 5, "column": 17, "end_line": 5, "end_column": 18}));
    let ran = lab.run(&["run", "a.cpp", "-e", "robot-square", "--html", "a.html"]);
    ran.says(1, &["5 |     /*面積*/display(n^2);\n  |                      ^\n"]);
    let page = lab.read("a.html");
    assert!(page.contains("<mark>^</mark>") && page.contains("exclusive or"), "{page}");
}

#[test]
fn what_a_run_contradicts_is_not_told() {
    let lab = Lab::new();
    // The `^ 2` and the `;` are both harmless. The mistake is the first value.
    let body = "int n = 0, d = 1;\nif ((d ^ 2) == 3); {}\nwhile (canMove('E')) {\n\tn++;\n        moveRobot('E');\n}\ndisplay(n * n);\n}\n";
    let causes = causes(lab.write("a.cpp", format!("{WALK}{body}")), "a.cpp", "robot-square");
    let rules: Vec<_> = causes.as_array().unwrap().iter().map(|cause| &cause["rule"]).collect();
    assert_eq!(rules, ["counts-moves-not-rooms"]);
}

#[test]
fn a_repair_names_its_file_and_needs_no_spaces() {
    let lab = Lab::new();
    lab.write("p/main.py", "from robot import *\nfrom sides import square\nn=1\nwhile can_move('E'): move_robot('E'); n+=1\ndisplay(square(n))\n");
    lab.write(
        "p/sides.py",
        "def square(y):\n    x=total=0\n    while x<y-1: x+=1; total+=y\n    return total\n",
    );
    let cause = &causes(&lab, "p", "robot-square")[0];
    let change = &cause["repair"]["changes"][0];
    assert!(cause["file"].as_str().unwrap().ends_with("sides.py"), "{cause}");
    assert_eq!((&change["file"], &change["line"]), (&cause["file"], &json!(3)));
    let repairs =
        ["x<=y-1", "x<y"].map(|test| json!([format!("    while {test}: x+=1; total+=y")]));
    assert!(repairs.contains(&change["new"]), "{change}");
}

#[test]
fn a_bad_index_in_c_has_its_value_and_size() {
    let text = "#include <stdio.h>\nint main(void) {\n\tint n, a[3]={0};\n\tscanf(\"%d\",&n);\n\tprintf(\"%d\",a[n+2]*0);\n}\n";
    let causes = causes(Lab::new().write("a.c", text), "a.c", "magic-square").to_string();
    assert!(causes.contains("`n+2` is 5 here, but `a` has 3 elements"), "{causes}");
}
