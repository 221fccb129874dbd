//! The built-in exercises, through the judge.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::common::Lab;

fn solutions(exercise: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge/solutions").join(exercise)
}

pub fn solution(exercise: &str, file: &str) -> String {
    std::fs::read_to_string(solutions(exercise).join(file)).unwrap()
}

/// Checks a copy of the exercise with its reference solutions, which must get these scores.
fn check(exercise: &str, scores: &[(&str, f64)]) {
    let lab = Lab::new();
    lab.run(&["exercise", "copy", exercise, "own"]).says(0, &["exercise check own"]);
    assert_eq!(std::fs::read_dir(lab.path("own/solutions")).unwrap().count(), 0);
    assert_eq!(std::fs::read_dir(solutions(exercise)).unwrap().count(), scores.len());
    for (file, _) in scores {
        lab.write(&format!("own/solutions/{file}"), solution(exercise, file));
    }
    let report = lab.run(&["exercise", "check", "own", "--json"]).json(0);
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().all(|finding| finding["ok"] != false), "{report}");
    let answers = |it: &&Value| it["verdict"] == "wrong-answer";
    assert_eq!(
        findings.iter().filter(answers).count(),
        gridlab_judge::Language::EVERY.len(),
        "{report}"
    );
    for (file, score) in scores {
        let finding = findings.iter().find(|it| it["file"] == format!("solutions/{file}"));
        assert_eq!(finding.unwrap()["score"], *score, "{report}");
    }
}

macro_rules! checks {
    ($($test:ident: $scores:expr,)*) => {$(
        #[test]
        fn $test() {
            check(&stringify!($test).replace('_', "-"), &$scores);
        }
    )*};
}

checks! {
    warm_up_move: [("three.py", 100.0)],
    warm_up_loop: [("east.py", 100.0)],
    warm_up_count: [("corridor.py", 100.0)],
    robot_square: [("side.py", 100.0)],
    robot_rectangle: [("Sides.java", 100.0)],
    robot_anywhere: [("spans.cpp", 100.0)],
    robot_pyramid: [("slopes.rs", 100.0)],
    robot_diamond: [("across.py", 100.0)],
    robot_maze: [("depth_first.cpp", 100.0)],
    under_control: [
        ("UnderControl.cpp", 100.0), ("UnderControl.java", 100.0), ("sets.py", 100.0), ("rays.rs", 100.0),
    ],
    queens: [("permutations.cpp", 90.0), ("staircase.py", 100.0)],
    magic_square: [("Siamese.java", 100.0)],
    tictactoe: [("fifteen.cpp", 90.0), ("negamax.rs", 100.0)],
    checkers_moves: [("padded.py", 100.0)],
    ricochet: [("mirrors.cpp", 100.0)],
}

#[test]
fn a_failing_board_is_shrunk_to_the_fewest_pieces_and_can_be_repeated() {
    let lab = Lab::new();
    // It goes wrong with twelve bishops, which only boards with many rooks too have.
    let fault = r#"count("1") + (sum("B" in piece for piece in pieces) >= 12)"#;
    lab.write("a.py", solution("under-control", "sets.py").replace(r#"count("1")"#, fault));
    let report = lab.run(&["run", "a.py", "--json"]).json(1);
    assert_eq!((&report["exercise"], &report["score"]), (&"under-control".into(), &60.0.into()));
    let id = report["failure"]["case"].as_str().unwrap();
    assert_eq!((id.matches('B').count(), id.matches('R').count()), (12, 0));
    lab.run(&["run", "a.py", "--case", id, "--svg", "a.svg"])
        .says(1, &["12 pieces", "under control (*)"]);
    assert!(lab.read("a.svg").contains("<svg"));
}

#[test]
fn a_class_may_print_and_hide_its_main_and_keeps_its_line_numbers() {
    let lab = Lab::new();
    let class = "#include <cstdio>\n#include <string>\n#include <vector>\n#define int long long\n\
        struct UnderControl { int howMany(const std::vector<std::string> &) { std::printf(\"7\"); return 20; } };\n\
        // BEGIN CUT HERE\n#include \"mine.h\"\n// END CUT HERE\n#ifdef LOCAL\nsigned main() {}\n#endif\n";
    lab.write("a.cpp", class).run(&["run", "a.cpp", "--case", "R0.0"]).says(0, &["Accepted"]);
    lab.write("b.cpp", "class UnderControl {\nint howMany(VS pieces) { return 0; } };");
    assert_eq!(lab.run(&["run", "b.cpp", "--json"]).json(1)["failure"]["line"], 2);

    lab.write(
        "c.py",
        "class UnderControl:\n    def howMany(self, pieces):\n        return 1 // 0\n",
    );
    let failure = &lab.run(&["run", "c.py", "--case", "R0.0", "--json"]).json(1)["failure"];
    assert_eq!((&failure["verdict"], &failure["line"]), (&"crash".into(), &3.into()));
    assert!(!failure.to_string().contains("gridlab_caller"), "{failure}");
}

#[test]
fn checkers_names_the_missing_and_the_illegal_moves() {
    let lab = Lab::new();
    lab.write(
        "a.py",
        solution("checkers-moves", "padded.py").replace("captures or quiet", "quiet"),
    );
    let ran = lab.run(&["run", "a.py", "-e", "checkers-moves"]);
    ran.says(1, &["2 pieces", "Missing: 10x19. Illegal: 10-14.", "+19", "!14", "so must"]);
}

#[test]
fn tictactoe_shows_the_punishment_in_the_terminal_and_on_the_page() {
    let lab = Lab::new();
    lab.write("a.py", "print('b3')");
    let ran =
        lab.run(&["run", "a.py", "-e", "tictactoe", "--case", "X../.../...", "--html", "a.html"]);
    ran.says(1, &["O plays b3", "X wins", "holds the draw with b2"]);
    assert!(lab.read("a.html").matches("figure class=").count() > 4);
}

#[test]
fn what_a_program_prints_stays_text() {
    let lab = Lab::new();
    lab.write("a.py", "print(chr(27) + '[2J' + chr(60) + 'img src=x>')");
    let ran = lab.run(&["run", "a.py", "-e", "queens", "--html", "a.html"]);
    ran.says(1, &["No answer", r"\u{1b}[2J<img", "no prompt"]);
    assert!(!lab.read("a.html").contains("<img"));
}

#[test]
fn a_text_exercise_has_no_world_and_no_unknown_case() {
    let lab = Lab::new();
    lab.write("a.py", "print(0)").write("world.txt", "xx\n");
    lab.run(&["run", "a.py", "-e", "queens", "--world", "world.txt"]).says(2, &["no robot"]);
    lab.run(&["run", "a.py", "-e", "queens", "--case", "0"]).says(2, &["no case `0`"]);
}

#[test]
fn a_statements_example_can_be_run_as_a_world() {
    let exercises = Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge/exercises");
    let lab = Lab::new();
    lab.write("a.py", "from robot import display\ndisplay(1)\n");
    for (name, rooms) in [("robot-pyramid", 9), ("robot-diamond", 13), ("robot-maze", 10)] {
        let statement = exercises.join(name).join("statement.md");
        lab.run(&["run", "a.py", "-e", name, "--world", statement.to_str().unwrap()])
            .says(1, &[&format!("{rooms} rooms")]);
    }
}
