//! Cases that share a process, with fork and without: no state may change a verdict.

use serde_json::Value;

use crate::common::{Lab, Ran};

const CPP: &str = "#include <bits/stdc++.h>\n#include \"robot.h\"\nusing namespace std;\n";
const CPP_WALK: &str = "while (canMove('E')) { moveRobot('E'); side++; }";
const PYTHON_WALK: &str = "from robot import *\nwhile can_move('E'):\n    move_robot('E')\n    ";
const RUST_WALK: &str =
    "while robot::can_move('E') { robot::move_robot('E'); SIDE.fetch_add(1, SeqCst); }";
const RUST: &str = "use std::sync::atomic::{AtomicU32, Ordering::SeqCst};\nstatic SIDE: AtomicU32 = AtomicU32::new(1);\n";

/// The reports of Linux's path and of the portable one.
fn reports(name: &str, text: &str, exercise: &str) -> [Value; 2] {
    let lab = Lab::new();
    lab.write(name, text);
    ["0", "1"].map(|portable| {
        let mut command = lab.command(&["run", name, "--exercise", exercise, "--json"]);
        let ran = Ran::of(command.env("GRIDLAB_PORTABLE", portable), b"");
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{text}\n{}", ran.err))
    })
}

/// Right, and with no need of a process for each case.
fn is_right_at_once(name: &str, text: &str) {
    for report in reports(name, text, "robot-square") {
        assert_eq!(report["verdict"], "accepted", "{text}\n{report}");
        assert!(!report["notes"].to_string().contains("alone"), "{text}\n{report}");
    }
}

#[test]
fn cpp_gets_fresh_statics_however_it_ends() {
    for program in [
        "int side = 1; vector<int> all{7}; int main() { WALK static int runs; all.push_back(++runs); display(side * side * runs * (all.size() - 1)); }",
        "int side = 1; struct Last { ~Last() { display(side * side); } } last; int main() { WALK exit(0); }",
        "int side = 1; int main() { atexit([] { display(side * side); }); WALK }",
        "int side = 1; int main() { thread([] { WALK }).join(); display(side * side); }",
        "int side = 1; int main() { WALK new char[1 << 20](); cout << hex; ostringstream text; text << side * side; display(text.str()); }",
    ] {
        is_right_at_once("a.cpp", &format!("{CPP}{}", program.replace("WALK", CPP_WALK)));
    }
}

#[test]
fn python_gets_fresh_globals_and_modules_however_it_ends() {
    for program in [
        "import sys\nside = globals().get('side', 1)\nWALKside += 1\ndisplay(side * side)\nsys.exit()",
        "import math\nmath.side = getattr(math, 'side', 1)\nWALKmath.side += 1\ndisplay(math.side ** 2)",
        "import os\nside = 1\nWALKside += 1\ndisplay(side * side)\nos._exit(0)",
        "import threading, time\nside = 1\nWALKside += 1\nthreading.Timer(0.01, lambda: display(side * side)).start()",
    ] {
        is_right_at_once("a.py", &program.replace("WALK", PYTHON_WALK));
    }
}

#[test]
fn rust_gets_fresh_statics_however_it_ends() {
    for program in [
        "fn main() { WALK robot::display(SIDE.load(SeqCst).pow(2)); }",
        "fn main() { WALK robot::display(SIDE.load(SeqCst).pow(2)); std::process::exit(0); }",
        "fn main() { std::thread::spawn(|| { WALK }).join().unwrap(); robot::display(SIDE.load(SeqCst).pow(2)); }",
    ] {
        is_right_at_once("a.rs", &format!("{RUST}{}", program.replace("WALK", RUST_WALK)));
    }
}

#[test]
fn output_that_is_never_flushed_belongs_to_its_own_case() {
    let lab = Lab::new();
    lab.write("double/exercise.toml", "format = 1\ntitle = 'Double'\nkind = 'plain'\n[points]\nefficiency = 0\nclaim = 0\n[[group]]\nname = 'all'\npoints = 100\nfiles = ['cases']");
    lab.write("double/statement.md", "Double it.");
    for number in 1..5 {
        lab.write(&format!("double/cases/{number}.in"), format!("{number}\nleft over\n"));
        lab.write(&format!("double/cases/{number}.ans"), (2 * number).to_string());
    }
    for (name, text) in [
        (
            "a.cpp",
            "#include <iostream>\nint sum; int main() { std::ios::sync_with_stdio(false); int n; std::cin >> n; std::cout << (sum += 2 * n); }",
        ),
        (
            "b.cpp",
            "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n << std::hex; }",
        ),
        ("a.py", "import sys\nsys.stdout.write(str(2 * int(input())))"),
        (
            "a.rs",
            "fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap(); print!(\"{}\", 2 * line.trim().parse::<u32>().unwrap()); }",
        ),
    ] {
        for report in reports(name, text, lab.path("double").to_str().unwrap()) {
            assert_eq!(report["verdict"], "accepted", "{report}");
            assert!(!report["notes"].to_string().contains("alone"), "{report}");
        }
    }
}

/// No runner puts back what a program hides in the C library.
const COUNTS_RUNS: &str = "#define JOIN(a, b) a##b\nint side = 1; int main() { bool is_later = getenv(\"RAN\"); JOIN(put, env)(strdup(\"RAN=1\"));";

#[test]
fn state_that_leaks_fails_no_right_program() {
    let text = format!("{CPP}{COUNTS_RUNS} {CPP_WALK} display(is_later ? 0 : side * side); }}");
    for report in reports("a.cpp", &text, "robot-square") {
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
fn state_that_leaks_passes_no_wrong_program() {
    let text = format!(
        "{CPP}{COUNTS_RUNS} {CPP_WALK} display(is_later || side < 3 ? side * side : 0); }}"
    );
    for report in reports("a.cpp", &text, "robot-square") {
        assert_eq!(report["verdict"], "wrong-answer", "{report}");
    }
}

#[test]
fn a_way_back_through_known_rooms_costs_the_same_on_both_paths() {
    for name in ["maze.cpp", "maze.py", "maze.rs", "maze.java"] {
        let path = format!("{}/tests/programs/mazes/{name}", env!("CARGO_MANIFEST_DIR"));
        let [linux, portable] =
            reports(name, &std::fs::read_to_string(path).unwrap(), "robot-maze");
        assert_eq!(linux["score"], 100.0, "{linux}");
        assert_eq!(linux, portable);
    }
}

#[test]
fn the_search_for_a_repair_needs_no_fork() {
    let in_cpp = "#include \"robot.h\"\nint main() {\n    int side = 1;\n    \
                  for (; canMove('E'); side++) moveRobot('E');\n    display(side + side);\n}\n";
    let in_python = "from robot import *\nside = 1\nwhile can_move('E'):\n    move_robot('E')\n    \
                     side += 1\ndisplay(side + side)\n";
    for (name, text) in [("main.cpp", in_cpp), ("main.py", in_python)] {
        for report in reports(name, text, "robot-square") {
            let repair = report["diagnosis"]["causes"][0]["repair"].to_string();
            assert!(repair.contains("display(side * side)"), "{report}");
        }
    }
}
