//! C, and files that are named as C.

use serde_json::Value;

use crate::common::Lab;

const SIDE: &str = "#include \"robot.h\"
int side(void) {
    int n = 1;
    for (; canMove('E'); n++) moveRobot('E');
    return n;
}
";

fn judge(lab: &Lab, file: &str, exercise: &str, status: i32) -> Value {
    lab.run(&["run", file, "--exercise", exercise, "--quick", "--json"]).json(status)
}

/// An exercise `own`, in which `twice(21)` is called by the driver of this name and text.
fn driven(driver: &str, text: &str) -> Lab {
    let lab = Lab::new();
    let spec = format!(
        "format = 1\ntitle = 'Own'\nkind = 'plain'\ndrivers = ['{driver}']\n\
         [[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']\n"
    );
    lab.write("own/exercise.toml", spec).write(&format!("own/{driver}"), text);
    lab.write("own/cases/one.in", "21\n").write("own/cases/one.ans", "42\n");
    lab
}

#[test]
fn old_style_c_is_built_as_c() {
    let text = include_str!("../../../../../tests/site/programs/old_style.c");
    assert_eq!(judge(Lab::new().write("a.c", text), "a.c", "magic-square", 0)["language"], "c");
}

#[test]
fn the_robot_and_a_crash_name_their_file_and_line() {
    let main = "#include \"robot.h\"\n#include \"side.h\"\nint main(void) {\n\
        int class = side();\ndisplay(class * class);\n}\n";
    let lab = Lab::new();
    lab.write("work/main.c", main).write("work/side.h", "int side(void);\n");
    let report = judge(lab.write("work/side.c", SIDE), "work", "robot-square", 0);
    assert_eq!(report["language"], "c");

    for (wrong, verdict) in [("moveRobot('N')", "illegal-move"), ("*(int *)0 = n", "crash")] {
        lab.write("work/side.c", SIDE.replace("moveRobot('E')", wrong));
        let failure = &judge(&lab, "work", "robot-square", 1)["failure"];
        assert_eq!((&failure["verdict"], &failure["line"]), (&verdict.into(), &4.into()));
        assert!(failure["file"].as_str().unwrap().ends_with("side.c"), "{failure}");
    }
}

#[test]
fn a_c_file_that_needs_a_cpp_compiler_gets_one() {
    let main = "int main() { Square square = {side()}; display(square.side * square.side); }";
    let untagged = format!("{SIDE}struct Square {{ int side; }};\n{main}");
    let lab = Lab::new();
    judge(lab.write("a.c", &untagged), "a.c", "robot-square", 0);
    lab.write("b.c", format!("#include <iostream>\n{untagged}"));
    assert_eq!(judge(&lab, "b.c", "robot-square", 0)["language"], "cpp");
}

#[test]
fn a_compile_error_is_the_c_compilers() {
    let text = "#include <stdlib.h>\nint main(void) {\nint *new = malloc(4);\nreturn missing;\n}\n";
    let failure = &judge(Lab::new().write("a.c", text), "a.c", "queens", 1)["failure"];
    assert_eq!((&failure["verdict"], &failure["line"]), (&"compile-error".into(), &4.into()));
}

#[test]
fn a_driver_in_c_or_cpp_serves_both() {
    let in_c = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
    let in_cpp = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << twice(n); }";
    let function = "int twice(int n) { return 2 * n; }\nint main() { return 1; }\n";

    let lab = driven("driver.c", in_c);
    judge(lab.write("a.c", function.replace(" n", " new")), "a.c", "own", 0);
    judge(lab.write("a.cpp", function), "a.cpp", "own", 0);
    judge(driven("driver.cpp", in_cpp).write("a.c", function), "a.c", "own", 0);
}

#[test]
fn the_starter_runs_with_a_c_compiler_alone() {
    let lab = Lab::new();
    lab.run(&["new", "robot-square", "--lang", "c", "--dir", "."]).says(0, &["main.c"]);
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-Wall", "-Werror", "main.c", "-o", "main"]).current_dir(lab.path(""));
    assert!(compiler.status().unwrap().success());
    let printed = std::process::Command::new(lab.path("main")).output().unwrap().stdout;
    assert!(String::from_utf8(printed).unwrap().ends_with("(moves: 1)\nDisplay: 2\n"));
}
