//! A teacher's own shape: `exercise new`, `least` and `check`, and programs that are judged on it.

use std::path::Path;

use serde_json::{Value, json};

use crate::common::Lab;

const STAIRS: &str = "width = 'n'\nheight = 'n'\nroom = 'x + y < n'";
const PLUS: &str = "width = '3*n'\nheight = '3*n'\nroom = 'n <= x < 2*n or n <= y < 2*n'";
const WALK: &str = "from robot import *
def walk(way):
    moves = 0
    while can_move(way):
        move_robot(way)
        moves += 1
    return moves
";
/// Finds a staircase's n in 2n - 2 moves.
const CORNER: &str = "walk('S')\nwalk('W')\nn = walk('E') + 1\n";
const EXPLORE: &str = "from robot import *
seen = set()
def visit(x, y):
    seen.add((x, y))
    for way, back, dx, dy in ['N', 'S', 0, 1], ['S', 'N', 0, -1], ['E', 'W', 1, 0], ['W', 'E', -1, 0]:
        if can_move(way) and (x + dx, y + dy) not in seen:
            move_robot(way)
            visit(x + dx, y + dy)
            move_robot(back)
visit(0, 0)
display(len(seen))
";

fn spec(lines: &str, up_to: u32) -> String {
    format!(
        "format = 1\ntitle = 'T'\nkind = 'robot'\n[shape]\nparameters = ['n']\n{lines}\n\
         [[group]]\nname = 'all'\npoints = 70\nsizes = [{{ n = [1, {up_to}] }}]\n"
    )
}

fn lab(spec: &str) -> Lab {
    let lab = Lab::new();
    lab.write("own/exercise.toml", spec);
    lab
}

fn judge(lab: &Lab, exercise: &str, program: &str, status: i32) -> Value {
    lab.write("main.py", program);
    lab.run(&["run", "main.py", "--exercise", exercise, "--json"]).json(status)
}

fn column(sizes: &Value, key: &str) -> Value {
    sizes.as_array().unwrap().iter().map(|size| size[key].clone()).collect()
}

#[test]
fn the_least_moves_are_proved_stored_and_checked() {
    let lab = lab(&spec(STAIRS, 6));
    lab.run(&["exercise", "check", "own"]).says(0, &["n = 3", "|###", "not stored yet"]);
    let least = lab.run(&["exercise", "least", "own", "--json"]).json(0);
    assert_eq!(column(&least["sizes"], "bound"), json!([0, 1, 2, 4, 6, 8]));
    assert_eq!(least["sizes"][2]["parameters"], json!({"n": 3}));
    assert_eq!((&least["attained"], &least["formula"]), (&json!(true), &json!("2*n - 4")));
    lab.run(&["exercise", "check", "own"]).says(0, &["least moves in every size"]);

    let stored = lab.read("own/least.toml");
    lab.write("own/least.toml", stored.replace("moves = 8", "moves = 9"));
    lab.run(&["exercise", "check", "own"]).says(0, &["out of date"]);
    lab.write("own/least.toml", stored).write("own/exercise.toml", spec(STAIRS, 5));
    lab.run(&["exercise", "check", "own"]).says(0, &["out of date"]);

    let pyramid = lab.run(&["exercise", "least", "robot-pyramid", "--json"]).json(0);
    assert_eq!(pyramid["formula"], "2*h - 2");
    lab.run(&["exercise", "least", "robot-maze"]).says(2, &["no least number"]);
}

#[test]
fn a_program_gets_its_cost_and_its_claim_checked() {
    let lab = lab(&spec(STAIRS, 6));
    let program = |claim: &str| format!("# {claim}\n{WALK}{CORNER}display(n * (n + 1) // 2)");
    let report = judge(&lab, "own", &program("moves: 2(n - 1)"), 0);
    let cost = &report["cost"];
    assert_eq!(cost["yardstick"], "least-possible");
    assert_eq!((&cost["formula"], &cost["best_formula"]), (&json!("2*n - 2"), &json!("2*n - 4")));
    assert_eq!(cost["sizes"][3]["parameters"], json!({"n": 4}));
    assert_eq!(report["score"], 94.0);

    lab.write("main.py", program("moves: 2n - 4"));
    lab.run(&["run", "main.py", "--exercise", "own"]).says(
        0,
        &[
            "2n - 2 moves; the least possible is 2n - 4 from n = 3 on",
            "false: at n = 3",
            "84 of 100",
        ],
    );
    assert_eq!(judge(&lab, "own", &program("moves: at most 1000"), 0)["claim"]["holds"], false);
}

#[test]
fn the_answer_need_not_be_the_rooms() {
    let lab = lab(&spec(&format!("{STAIRS}\nanswer = '4*n'"), 3));
    judge(&lab, "own", &format!("{WALK}{CORNER}display(f'Perimeter: {{4 * n}}')"), 0);
    let failure = &judge(&lab, "own", "import robot\nrobot.display(45)", 1)["failure"];
    assert_eq!((&failure["case"], &failure["expected"]), (&json!("n=1-a1"), &json!(4)));
    lab.run(&["run", "main.py", "--exercise", "own", "--case", "n=9-b2"])
        .says(1, &["The answer is 36, but the program answered 45", "n = 9, 45 rooms"]);
}

#[test]
fn odd_and_even_sizes_are_described_and_claimed_in_any_name() {
    let row = "width = 'n'\nheight = 1\nroom = true\nstart = 'x == 0'";
    let lab = lab(&spec(row, 8).replace("'n'", "'cells'").replace("{ n", "{ cells"));
    let program = "n = walk('E') + 1\nif n % 2 == 0:\n    move_robot('W')\ndisplay(n)";
    for (claim, holds) in [
        ("moves: cells - cells % 2", true),
        ("moves: cells - 1 for odd cells, cells for even cells", true),
        ("moves: cells - 1 for even cells, cells for odd cells", false),
        ("moves: cells - 1", false),
    ] {
        let report = judge(&lab, "own", &format!("# {claim}\n{WALK}{program}"), 0);
        assert_eq!(report["claim"]["holds"], holds, "{claim}");
        assert_eq!(report["cost"]["formula"], Value::Null);
        assert_eq!(
            report["cost"]["pieces"][1],
            json!({"formula": "cells", "when": "for even cells"})
        );
    }
}

#[test]
fn bounds_that_cannot_be_met_are_not_the_yardstick() {
    let lab = lab(&spec(PLUS, 4));
    let least = lab.run(&["exercise", "least", "own", "--json"]).json(0);
    assert_eq!(column(&least["sizes"], "bound"), json!([1, 3, 7, 10]));
    assert_eq!(least["attained"], false);

    lab.write("own/solutions/all.py", EXPLORE);
    let cost = &judge(&lab, "own", EXPLORE, 0)["cost"];
    assert_eq!((&cost["yardstick"], &cost["optimal"]), (&json!("best-known"), &json!(false)));
    assert_eq!(column(&cost["sizes"], "best"), column(&least["sizes"], "best"));

    lab.write("own/exercise.toml", format!("yardstick = 'all.py'\n{}", spec(PLUS, 4)));
    lab.run(&["exercise", "pack", "own", "--out", "own.zip"]).says(0, &[]);
    let report = judge(&lab, "own.zip", &format!("# moves: 10n^2 - 2\n{EXPLORE}"), 0);
    assert_eq!(
        (&report["cost"]["yardstick"], &report["score"]),
        (&json!("best-known"), &json!(100.0))
    );
}

#[test]
fn the_students_copy_has_the_least_moves_but_no_hidden_size() {
    let hidden = "[[group]]\nname = 'more'\npoints = 5\nhidden = true\nsizes = [{ n = [7, 7] }]";
    let lab = lab(&(spec(STAIRS, 4) + hidden));
    lab.run(&["exercise", "pack", "own", "--out", "own.zip"]).says(0, &[]);
    lab.run(&["exercise", "copy", "own.zip", "theirs"]).says(0, &[]);
    lab.run(&["exercise", "check", "theirs"]).says(0, &["least moves in every size"]);
    let stored = lab.read("theirs/least.toml");
    assert!(stored.contains("n = 4") && !stored.contains("n = 7"));
}

#[test]
fn a_bad_shape_is_refused_with_its_place_and_a_picture() {
    for (old, new, phrases) in [
        ("x + y < n", "x == y", &["exercise.toml:8", "not connected", "| * |"][..]),
        ("x + y < n", "x > n", &["n = 1 the world is empty"]),
        ("x + y < n", "x + y < m", &["exercise.toml:8:17", "`m` is unknown"]),
        ("x + y < n", "x / y < n", &["exercise.toml:8:11", "divides by zero"]),
        ("'x + y < n'", "'x + y < 2'\nanswer = 'n'", &["unanswerable", "n = 2", "n = 3", "@"]),
        ("[1, 4]", "[1, 4000000000]", &["4000000000 wide"]),
        ("{ n =", "{ h =", &["unknown key `h`, expected `n`"]),
        ("[shape]", "family = 'maze'\n[shape]", &["not both"]),
    ] {
        lab(&spec(STAIRS, 4).replace(old, new)).run(&["exercise", "check", "own"]).says(2, phrases);
    }

    let row = spec("width = 'min(n, 50)'\nheight = 1\nroom = true\nanswer = 'n'", 4);
    lab(&(row + "samples = [{ n = [40, 60] }]"))
        .run(&["exercise", "check", "own"])
        .says(2, &["tells n = 50 from n = 51"]);
    let from_two = spec(STAIRS, 4).replace("< n", "< n - 1").replace("[1,", "[2,");
    lab(&from_two).run(&["exercise", "check", "own"]).says(0, &["n = 1 the world is empty"]);
}

#[test]
fn a_new_shape_has_a_statement_and_starters_that_fit_it() {
    let lab = Lab::new();
    let lines =
        ["--parameters=a,b", "--width=a", "--height=b", "--room=true", "--answer=a+b", "--up-to=4"];
    lab.run(&[&["exercise", "new", "box"], &lines[..]].concat()).says(0, &["starters/main.py"]);
    assert!(
        lab.read("box/statement.md").contains("Here a = 3, b = 4, and the program displays `7`")
    );
    assert!(!lab.read("box/starters/main.py").contains("rooms"));
    lab.run(&["exercise", "new", "box"]).says(2, &["exists already"]);

    let method = "walk('S')\nwalk('W')\ndisplay(walk('E') + walk('N') + 2)";
    let report = judge(&lab, "box", &format!("# moves: 2a + 2b - 4\n{WALK}{method}"), 0);
    assert_eq!(report["cost"]["formula"], "2*a + 2*b - 4");
    assert_eq!(report["claim"]["holds"], true);
}

#[test]
fn the_example_is_sound_and_its_least_moves_are_current() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/staircase");
    let lab = Lab::new();
    lab.run(&["exercise", "check", example.to_str().unwrap()])
        .says(0, &["least moves in every size", "corner.py: passes"]);
}
