use super::*;

const SIDE: &str = "from robot import *\ndef side():\n    n = 1\n    while can_move('E'):\n        move_robot('E')\n        n += 1\n    return n\n";

/// Judges a project, and then the same with `slip` made in its last file, where that must be told.
#[track_caller]
fn check(files: &[(&str, &str)], slip: (&str, &str), line: u32) {
    let lab = Lab::new();
    for (name, text) in files {
        lab.write(&format!("lab/{name}"), text);
    }
    let args = ["run", "lab", "-e", "robot-square", "--case", "3x3-a3"];
    lab.run(&args).says(0, &["Accepted"]);
    let (name, text) = files.last().unwrap();
    lab.write(&format!("lab/{name}"), text.replace(slip.0, slip.1));
    let failure = lab.run(&[&args[..], &["--json"]].concat()).json(1)["failure"].take();
    assert_eq!((&failure["file"], &failure["line"]), (&(*name).into(), &line.into()), "{failure}");
    lab.run(&args).says(1, &[&format!("{name}:{line}")]);
}

#[test]
fn python_modules() {
    let main = "from robot import display\nfrom shapes.square import side\ndisplay(side() ** 2)";
    check(
        &[("main.py", main), ("shapes/__init__.py", ""), ("shapes/square.py", SIDE)],
        ("n += 1", "n += m"),
        6,
    );
}

#[test]
fn cpp_sources_and_headers() {
    let main = "#include \"robot.h\"\n#include \"../include/Side.h\"\nstatic int one = 1;\nint main() { int n = side(); display(n * n * one); }";
    let side = "#include \"robot.h\"\nstatic int one = 1;\nint side() {\n  int n = one;\n  for (; canMove('E'); n++) moveRobot('E');\n  return n;\n}";
    check(
        &[
            ("src/main.cpp", main),
            ("include/side.h", "#pragma once\nint side();"),
            ("src/walk.cpp", side),
        ],
        ("return n", "return m"),
        6,
    );
}

#[test]
fn java_classes() {
    let main = "package lab;\nimport lab.tools.Side;\npublic class Main { public static void main(String[] a) { int n = Side.measure(); Robot.display(n * n); } }";
    let side = "package lab.tools;\npublic class Side { public static int measure() {\n int n = 1;\n for (; Robot.canMove('E'); n++) Robot.moveRobot('E');\n return n; } }";
    check(
        &[("lab/Main.java", main), ("lab/tools/Side.java", side)],
        ("return n", "return n / 0"),
        5,
    );
}

#[test]
fn rust_modules() {
    let main = "mod side;\nfn main() { robot::display(side::measure().pow(2)); }";
    let side = "pub fn measure() -> u32 {\n let mut n = 1;\n while robot::can_move('E') { robot::move_robot('E'); n += 1; }\n n\n}";
    check(&[("src/main.rs", main), ("src/side.rs", side)], (" n\n", " n - 9\n"), 4);
}

#[test]
fn a_class_may_hand_in_projects_twins_and_rivals() {
    let lab = Lab::new();
    lab.write("class/split/main.py", "import robot, steps\nrobot.display(steps.side() ** 2)");
    lab.write("class/split/steps.py", SIDE);
    lab.write("class/twins/a.py", RIGHT.replace("# moves: h - 1", "").replace("    ", "\t"));
    lab.write("class/twins/final.py", RIGHT.replace("n * n", "n*n"));
    lab.write("class/rivals/a.py", WRONG).write("class/rivals/b.py", RIGHT);
    let first = grades(&lab, &[]);
    assert_eq!(student(&first, "split")["score"], 90.0);
    assert_eq!(student(&first, "twins")["score"], 100.0);
    assert_ungraded(&first, "rivals", "they earn 0 and 100");
    lab.run(&["run", "class/rivals", "-e", "robot-square"]).says(2, &["a.py and b.py"]);

    lab.write("out/adjustments.csv", "id,exercise,set\nrivals,robot-square,100");
    let second = grade_without_judging(&lab, &[]);
    assert_eq!(student(&second, "rivals")["results"][0]["file"], "b.py");
}

#[test]
fn only_what_is_personal_and_rare_is_evidence_of_copying() {
    let lab = Lab::new();
    let lecture = "# Remember what Tuesday's lecture said about invariants and sentinels\n";
    let own = "# my cat wandered over the keyboard halfway through this\n";
    for name in ["a", "b", "c", "d"] {
        lab.write(&format!("class/{name}.py"), format!("{lecture}{WRONG}"));
    }
    lab.write("class/e.py", format!("{WRONG}{own}"))
        .write("class/f.py", format!("{}{WRONG}x = 1", own.to_uppercase()));
    for name in ["g", "h"] {
        lab.write(
            &format!("class/{name}.py"),
            format!("# move east until we hit the wall\nroom_count = width = steps = 0\n{WRONG}"),
        );
    }
    let grades = grades(&lab, &[]);
    assert_eq!(grades["copies"].as_array().unwrap().len(), 1, "{}", grades["copies"]);
    assert_eq!(grades["copies"][0]["students"], serde_json::json!(["e", "f"]));
    assert!(grades["copies"][0]["evidence"].as_str().unwrap().contains("my cat wandered"));
    assert!(lab.read("out/index.html").contains("MY CAT WANDERED"));
    assert!(!lab.read("out/reports/e.html").contains("MY CAT"));
}
