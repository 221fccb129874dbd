use super::*;

const SIDE: &str = "from robot import *\ndef side():\n    n = 1\n    while can_move('E'):\n        move_robot('E')\n        n += 1\n    return n\n";

/// Judges a project, and then the same with `mistake` made in its last file, where that must be told.
#[track_caller]
fn check(files: &[(&str, &str)], mistake: (&str, &str), line: u32) {
    let lab = Lab::new();
    for (name, text) in files {
        lab.write(&format!("lab/{name}"), text);
    }
    let args = ["run", "lab", "-e", "robot-square", "--case", "3x3-a3"];
    lab.run(&args).says(0, &["Accepted"]);
    let (name, text) = files.last().unwrap();
    lab.write(&format!("lab/{name}"), text.replace(mistake.0, mistake.1));
    let failure = lab.run(&[&args[..], &["--json"]].concat()).json(1)["failure"].take();
    assert_eq!((&failure["file"], &failure["line"]), (&(*name).into(), &line.into()), "{failure}");
    lab.run(&args).says(1, &[&format!("{name}:{line}")]);

    // A step of the robot has its file too, and the page lists that file with the line marked.
    let into_wall = text.replace("obot('E')", "obot('N')");
    let step = into_wall.lines().position(|line| line.contains("'N'")).unwrap() + 1;
    lab.write(&format!("lab/{name}"), into_wall);
    let options = ["--json", "--quick", "--html", "report.html"];
    let failure = lab.run(&[&args[..], &options].concat()).json(1)["failure"].take();
    assert_eq!((&failure["file"], &failure["line"]), (&(*name).into(), &step.into()), "{failure}");
    let page = lab.read("report.html");
    assert_eq!(page.matches(r#"<li class="file">"#).count(), files.len());
    let blamed = page.lines().find(|line| line.contains(r#"<li class="blamed">"#)).unwrap();
    assert!(blamed.contains("obot("), "{blamed}");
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
fn modules_are_found_as_on_the_students_computer() {
    let lab = Lab::new();
    let main = |module: &str| {
        format!("import robot, statistics, {module}\nrobot.display({module}.side() ** 2)")
    };
    for module in ["queue", "random", "threading"] {
        lab.write(&format!("class/{module}/main.py"), main(module));
        lab.write(&format!("class/{module}/{module}.py"), SIDE);
    }
    lab.write("class/again/main-1.py", main("helper")).write("class/again/helper-1.py", SIDE);
    lab.write("class/self-test/main.py", main("steps"));
    lab.write(
        "class/self-test/steps.py",
        format!("{SIDE}if __name__ == '__main__':\n    print(side())\n"),
    );
    lab.write(
        "class/tested/answer.py",
        format!("{SIDE}if __name__ == '__main__':\n    display(side() ** 2)\n"),
    );
    lab.write("class/tested/test.py", "import answer\nassert callable(answer.side)");
    let grades = grades(&lab, &[]);
    for name in ["queue", "random", "threading", "again", "self-test", "tested"] {
        assert_eq!(student(&grades, name)["score"], 90.0, "{}", student(&grades, name));
    }
    assert_eq!(student(&grades, "tested")["results"][0]["file"], "answer.py");
    lab.run(&["run", "class/tested", "-e", "robot-square"]).says(0, &["Accepted"]);
}

#[test]
fn the_teacher_chooses_between_two_implementations() {
    let lab = Lab::new();
    let main =
        "#include \"robot.h\"\n#include \"walk.h\"\nint main() { int n = side(); display(n * n); }";
    let right = "#include \"robot.h\"\nint side() { int n = 1; for (; canMove('E'); n++) moveRobot('E'); return n; }";
    for (name, other) in [("near", "old/walk.cpp"), ("two", "stub.cpp")] {
        lab.write(&format!("class/{name}/main.cpp"), main);
        lab.write(&format!("class/{name}/walk-1.h"), "int side();");
        lab.write(&format!("class/{name}/walk.cpp"), right);
        lab.write(&format!("class/{name}/{other}"), "int side() { return 1; }");
    }
    let grades = grades(&lab, &[]);
    assert_eq!(student(&grades, "near")["score"], 90.0);
    assert_ungraded(&grades, "two", "(with stub.cpp) and main.cpp (with walk.cpp)");
    lab.run(&["run", "class/two", "-e", "robot-square"]).says(2, &["several programs"]);
}
