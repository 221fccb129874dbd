//! A teacher's own exercise.

use crate::common::Lab;
use crate::exercises::solution;

const SEARCH: &str = r#"from robot import *
seen = set()
def explore(x, y):
    seen.add((x, y))
    for way, back, dx, dy in [("N", "S", 0, 1), ("S", "N", 0, -1), ("E", "W", 1, 0), ("W", "E", -1, 0)]:
        if can_move(way) and (x + dx, y + dy) not in seen:
            move_robot(way)
            explore(x + dx, y + dy)
            move_robot(back)
explore(0, 0)
display(len(seen))
"#;

/// An exercise `own` of one group, whose own keys begin on line 7 if there is one line of `head`.
fn exercise(head: &str, group: &str) -> Lab {
    let lab = Lab::new();
    let text = format!(
        "format = 1\ntitle = 'Own'\n{head}\n[[group]]\nname = 'all'\npoints = 70\n{group}\n"
    );
    lab.write("own/exercise.toml", text);
    lab
}

fn sums() -> Lab {
    let lab = exercise("kind = 'plain'", "files = ['cases', 'hidden/*.in']");
    lab.write("own/cases/one.in", "\u{feff}1 2\r\n").write("own/cases/one.out", b"\xff\xfe3\0");
    lab.write("own/hidden/secret.in", "86420 1").write("own/hidden/secret.ans", "86421");
    lab
}

#[test]
fn a_hidden_case_gives_only_its_verdict() {
    let lab = sums();
    let program = "import sys\ntext = input()\nprint(text, file=sys.stderr)\nassert len(text) < 5, text\nprint(3)";
    lab.write("a.py", program);
    let run = |flags: &[&str]| lab.run(&[&["run", "a.py", "-e", "own"], flags].concat());
    let text = run(&["--html", "a.html"]);
    text.says(1, &["Crash", "a hidden case"]);
    let json = run(&["--json"]);
    assert!(json.json(1)["failure"]["case"].is_null() && json.json(1)["failure"]["line"].is_null());
    let by_id = run(&["--case", "hidden/secret"]);
    assert!(!by_id.says(2, &["has no case"]).err.contains("86420"));
    for shown in [text.out, json.out, lab.read("a.html")] {
        assert!(!shown.contains("86420") && !shown.contains("secret"), "{shown}");
    }
    run(&["--reveal"]).says(1, &["86420", "--reveal --case hidden/secret"]);
}

#[test]
fn the_yardstick_is_the_teachers_solution_and_a_hidden_world_has_no_row() {
    let lab = exercise("kind = 'robot'", "files = ['worlds', 'hidden']");
    lab.write("own/worlds/ring.txt", "xxx\nx x\nxxx\n")
        .write("own/hidden/long.txt", "xxxxxxx\nx\n");
    lab.write("a.py", SEARCH);
    let run = |flags: &[&str]| lab.run(&[&["run", "a.py", "-e", "own"], flags].concat());
    assert_eq!(run(&["--json"]).json(0)["cost"]["yardstick"], "depth-first-search");

    lab.write("own/solutions/best.cpp", solution("robot-maze", "depth_first.cpp"));
    run(&[]).says(0, &["the teacher's solution takes 7"]);
    let (open, whole) = (run(&["--json"]).json(0), run(&["--json", "--reveal"]).json(0));
    let rows = [&open, &whole].map(|report| report["cost"]["sizes"].as_array().unwrap().len());
    assert_eq!(rows, [1, 2]);
    assert!(open["score"] == whole["score"] && open["score"].as_f64() < Some(100.0));
    run(&["--case", "ring-a1"]).says(0, &["8 rooms"]);

    lab.write("own/solutions/a.py", "print(0)");
    run(&[]).says(2, &["solutions/a.py, the yardstick of own, fails"]);
    lab.run(&["exercise", "check", "own"]).says(1, &["1 fault", "a.py: No answer"]);
}

#[test]
fn own_cases_get_a_built_in_referee() {
    let lab = exercise("kind = 'under-control'", "inputs = ['0 0 Rook']\nfiles = ['cases']");
    lab.write("own/cases/two.txt", "2\r\n1 1 rook\r\n0 0 BISHOP\r\n\r\n");
    lab.write("a.py", "print(20 if input() == '1' or input() == '1 1 Rook' else 0)");
    assert_eq!(lab.run(&["run", "a.py", "-e", "own", "--json"]).json(0)["cases"]["passed"], 2);
    lab.write("own/cases/two.txt", "2\n1 1 Rook\n0 11 Bishop\n");
    lab.run(&["exercise", "check", "own"]).says(2, &["two.txt:3"]);
}

#[test]
fn check_finds_each_fault() {
    let lab = sums();
    let right = "print(sum(map(int, input().split())))";
    lab.write("own/solutions/right.py", right).write("own/starters/main.py", "print(0)");
    lab.run(&["exercise", "check", "own"]).says(0, &["passes, with 100 of 100", "no statement"]);
    lab.run(&["new", "own", "--lang", "python"]).says(0, &["own-work", "--exercise own"]);
    assert_eq!(std::fs::read_dir(lab.path("own-work")).unwrap().count(), 1);
    lab.run(&["new", "own", "--lang", "java"]).says(2, &["--lang python"]);

    lab.write("own/solutions/wrong.py", "print(3)").write("own/starters/main.py", right);
    lab.write("own/starters/other.py", "print(").write("own/hidden/stray.txt", "1 1");
    let faults = ["4 faults", "case hidden/secret", "nothing to do", "Compile error", "stray.txt"];
    lab.run(&["exercise", "check", "own"]).says(1, &faults);
    lab.run(&["exercise", "copy", "queens", "own"]).says(2, &["nothing was copied"]);
    assert!(!lab.path("own/statement.md").exists());
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (head, group, phrases) in [
        ("kind = 'queens'", "input = [4]", ["unknown key `input`", "exercise.toml:7"]),
        ("kind = 'queen'", "inputs = [4]", ["unknown kind", "exercise.toml:3"]),
        ("kind = 'queens'", "inputs = [4, 0]", ["from 1 to", "exercise.toml:7"]),
        ("kind = 'queens'", "sizes = [{ h = [1, 2] }]", ["has no `sizes`", "exercise.toml:7"]),
        ("kind = 'ricochet'", "sets = ['all']", ["wide, narrow", "exercise.toml:7"]),
        ("kind = 'plain'", "files = ['case']", ["no case's file", "exercise.toml:7"]),
        ("kind = 'plain'", "files = ['worlds']", ["no expected output", "split.out"]),
        ("kind = 'robot'", "files = ['worlds/split.txt']", ["cannot reach", "split.txt:1"]),
        ("kind = 'robot'\nfamily = 'square'", "files = ['cases']", ["no such world", "row.txt"]),
    ] {
        let lab = exercise(head, group);
        lab.write("own/worlds/split.txt", "x x\n").write("own/cases/row.txt", "xx\n");
        lab.run(&["exercise", "check", "own"]).says(2, &phrases);
    }
}
