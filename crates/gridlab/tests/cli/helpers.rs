//! A teacher's checker, generator and drivers.

use std::path::Path;

use serde_json::Value;

use crate::common::Lab;

/// Finds the last pair where the teacher's solution finds the first, and names it backwards.
const OTHER_PAIR: &str = r#"wanted = int(input())
numbers = list(map(int, input().split()))
pairs = [(b + 1, a + 1) for a, x in enumerate(numbers) for b, y in enumerate(numbers) if a < b and x + y == wanted]
print(*pairs[-1] if pairs else ["none"])
"#;

/// A lab with the example of this name.
fn example(name: &str) -> Lab {
    let lab = Lab::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(name);
    lab.run(&["exercise", "copy", folder.to_str().unwrap(), name]).says(0, &[]);
    lab.write("pair.py", OTHER_PAIR);
    lab
}

fn edit(lab: &Lab, file: &str, old: &str, new: &str) {
    assert!(lab.read(file).contains(old));
    lab.write(file, lab.read(file).replace(old, new));
}

/// An exercise `own` of one case, whose input is 7 and whose answer is 49.
fn with_checker(name: &str, text: &str) -> Lab {
    let lab = Lab::new();
    let spec = format!(
        "format = 1\ntitle = 'Own'\nkind = 'plain'\nchecker = '{name}'\n\
         [[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']\n"
    );
    lab.write("own/exercise.toml", spec).write(&format!("own/{name}"), text);
    lab.write("own/cases/one.in", "7").write("own/cases/one.ans", "49");
    lab.write("right.py", "print(49)").write("wrong.py", "print(8)");
    lab
}

#[test]
fn the_examples_have_no_fault() {
    for name in ["two-sum", "digit-sum"] {
        let report = example(name).run(&["exercise", "check", name, "--json"]).json(0);
        let findings = report["findings"].as_array().unwrap();
        assert!(findings.iter().all(|finding| finding["ok"] != false), "{report}");
    }
}

#[test]
fn a_checker_accepts_any_right_answer_and_explains_a_wrong_one() {
    let lab = example("two-sum");
    assert_eq!(lab.run(&["run", "pair.py", "-e", "two-sum", "--json"]).json(0)["score"], 100.0);
    lab.write("a.py", "print(1, 2)");
    let failure = &lab.run(&["run", "a.py", "-e", "two-sum", "--json"]).json(1)["failure"];
    assert_eq!(failure["verdict"], "wrong-answer");
    assert_eq!(failure["message"], "The numbers at 1 and 2 have the sum 5, not 8.");
}

#[test]
fn checkers_in_the_compiled_languages_get_their_files() {
    let cpp = r#"#include "say.h"
int main(int, char **argv) {
    int input, answer, output;
    std::ifstream(argv[1]) >> input, std::ifstream(argv[2]) >> answer, std::cin >> output;
    say(argv[3], input);
    return answer == output ? 42 : 43;
}"#;
    let header = r#"#include <fstream>
#include <iostream>
void say(std::string folder, int input) {
    std::ofstream(folder + "teammessage.txt") << "Square " << input;
    std::ofstream(folder + "judgemessage.txt") << "For the teacher";
}"#;
    let java = r#"import java.nio.file.*;
public class Check { public static void main(String[] args) throws Exception {
    Files.writeString(Path.of(args[2], "teammessage.txt"), "Square " + Files.readString(Path.of(args[0])));
    System.exit(new java.util.Scanner(System.in).next().equals(Files.readString(Path.of(args[1]))) ? 42 : 43);
} }"#;
    let rust = r#"use std::{fs, io};
fn main() {
    let args: Vec<String> = std::env::args().collect();
    let read = |index: usize| fs::read_to_string(&args[index]).unwrap();
    fs::write(format!("{}teammessage.txt", args[3]), format!("Square {}", read(1))).unwrap();
    std::process::exit(if io::read_to_string(io::stdin()).unwrap().trim() == read(2) { 42 } else { 43 });
}"#;
    for (name, text) in [("checker/check.cpp", cpp), ("Check.java", java), ("check.rs", rust)] {
        let lab = with_checker(name, text);
        lab.write("own/checker/say.h", header);
        lab.run(&["run", "right.py", "-e", "own"]).says(0, &["Accepted"]);
        let ran = lab.run(&["run", "wrong.py", "-e", "own"]);
        assert!(!ran.says(1, &["Square 7"]).out.contains("For the teacher"));
    }
}

#[test]
fn a_broken_checker_is_never_a_zero() {
    for (checker, cause) in [
        ("1 // 0", "ZeroDivisionError"),
        ("print('right')", "status 0"),
        ("if", "does not compile"),
    ] {
        let lab = with_checker("check.py", checker);
        lab.run(&["run", "right.py", "-e", "own"]).says(3, &["check.py", cause]);
    }
    let lab = with_checker("check.py", "1 // 0");
    lab.write("class/a.py", "print(49)");
    lab.run(&["grade", "class", "-e", "own", "--out", "out"]);
    let grades: Value = serde_json::from_str(&lab.read("out/grades.json")).unwrap();
    assert_eq!(grades["students"][0]["score"], Value::Null);
    assert!(grades["students"][0]["reason"].as_str().unwrap().contains("check.py"));
}

#[test]
fn a_checkers_crash_tells_nothing_of_a_hidden_case() {
    let lab =
        with_checker("check.py", "import sys\nraise ValueError(open(sys.argv[2]).read() * 2)");
    edit(&lab, "own/exercise.toml", "points = 70", "points = 70\nhidden = true");
    let ran = lab.run(&["run", "right.py", "-e", "own"]);
    assert!(!ran.says(3, &["a hidden case"]).err.contains("49"));
    lab.run(&["run", "right.py", "-e", "own", "--reveal"]).says(3, &["4949"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_checker_is_confined() {
    if !crate::common::can_confine() {
        return;
    }
    let lab = with_checker("check.py", "");
    lab.write("own/check.py", format!("open({:?}).read()\nexit(42)", lab.path("right.py")));
    lab.run(&["run", "right.py", "-e", "own"]).says(3, &["PermissionError"]);
}

#[test]
fn generated_cases_follow_the_seed_and_the_copy_stores_them() {
    let lab = example("two-sum");
    lab.write("echo.py", "import sys\nprint(sys.stdin.read())");
    let input = |exercise, seed| {
        let case = ["--case", "generated/random-1", "--seed", seed, "--json"];
        let ran = lab.run(&[&["run", "echo.py", "-e", exercise], &case[..]].concat());
        ran.json(1)["failure"]["got"].clone()
    };
    let pack = lab.run(&["exercise", "pack", "two-sum", "--out", "a.zip", "--seed", "5", "--json"]);
    assert_eq!(pack.json(0)["left_out"], serde_json::json!(["generate.py", "solutions/seen.py"]));
    assert_eq!(input("a.zip", "1"), input("two-sum", "5"));
    assert_ne!(input("a.zip", "1"), input("two-sum", "1"));
    let report = lab.run(&["run", "pair.py", "-e", "a.zip", "--json"]).json(0);
    assert_eq!((&report["score"], &report["cases"]["total"]), (&100.0.into(), &8.into()));
}

#[test]
fn a_copy_has_no_hidden_generated_case_and_no_secret_checker() {
    let lab = example("two-sum");
    edit(&lab, "two-sum/exercise.toml", "points = 60", "points = 60\nhidden = true");
    edit(&lab, "two-sum/exercise.toml", "generator =", "secret_checker = true\ngenerator =");
    let pack = lab.run(&["exercise", "pack", "two-sum", "--out", "a.zip"]);
    pack.says(0, &["6 hidden cases", "check.py, is left out"]);
    let copied = lab.run(&["exercise", "copy", "a.zip", "copy"]);
    assert!(!copied.out.contains("generated") && !copied.out.contains("check.py"));
    lab.run(&["run", "pair.py", "-e", "a.zip"]).says(1, &["may still be right"]);
}

#[test]
fn a_generator_must_work_and_keep_to_its_seed() {
    let lab = example("two-sum");
    edit(&lab, "two-sum/generate.py", "random.seed(int(input()))", "random.seed(None)\ninput()");
    lab.run(&["exercise", "check", "two-sum"]).says(1, &["other cases each time"]);
    lab.write("two-sum/generate.py", "1 // 0");
    lab.run(&["run", "pair.py", "-e", "two-sum"]).says(3, &["generate.py", "ZeroDivisionError"]);
}

#[test]
fn a_function_fails_in_its_own_lines() {
    let lab = example("digit-sum");
    lab.run(&["exercise", "pack", "digit-sum", "--out", "a.zip"]).says(0, &["drivers"]);
    let failure = |file, text| {
        lab.write(file, text).run(&["run", file, "-e", "a.zip", "--json"]).json(1)["failure"]
            .clone()
    };
    assert_eq!(failure("a.py", "input('Number? ')\ndef digit_sum(n):\n  return 1 // n")["line"], 3);
    assert_eq!(failure("a.cpp", "int digitSum(int n) {\nreturn n;")["line"], 2);
    assert!(!failure("a.py", "def digit_sum(n): print(n)").to_string().contains("never called"));
    for (file, text) in [("a.py", "def sum(n): pass"), ("a.cpp", "int sum(int n) { return n; }")] {
        let failure = failure(file, text);
        assert!(failure["line"].is_null(), "{failure}");
        assert!(failure["help"].as_str().unwrap().contains("Keep its name"), "{failure}");
    }
    edit(&lab, "digit-sum/exercise.toml", " \"drivers/driver.py\",", "");
    lab.run(&["run", "a.py", "-e", "digit-sum"])
        .says(2, &["no driver for Python", "C++, Java or Rust"]);
}

#[test]
fn a_program_is_part_of_an_exercise_only_if_it_is_named() {
    let lab = with_checker("check.py", "exit(42)");
    lab.write("own/student.py", "").write("own/drivers/old.py", "");
    let files =
        lab.run(&["exercise", "copy", "own", "copy", "--json"]).json(0)["files"].to_string();
    assert!(files.contains("check.py") && !files.contains("student") && !files.contains("old"));
    edit(&lab, "own/exercise.toml", "check.py", "absent.py");
    lab.run(&["exercise", "check", "own"]).says(2, &["exercise.toml:4", "no such file"]);
}
