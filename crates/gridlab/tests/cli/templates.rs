//! New exercises, the outputs that their solutions give, and what `exercise check` finds beyond faults.

use crate::common::Lab;

const GRADE: &str =
    "score = int(input())\nif score >= 60:\n    print('pass')\nelse:\n    print('fail')\n";

/// An exercise whose solution is `GRADE`, with these inputs by their paths.
fn grades(inputs: &[(&str, &str)]) -> Lab {
    let lab = Lab::new();
    lab.run(&["exercise", "new", "own", "--plain", "--lang", "python", "--title", "Pass?"])
        .says(0, &[]);
    for folder in ["cases", "hidden", "starters"] {
        std::fs::remove_dir_all(lab.path("own").join(folder)).unwrap();
    }
    for (path, input) in inputs {
        lab.write(&format!("own/{path}.in"), input);
    }
    lab.write("own/solutions/main.py", GRADE);
    lab
}

#[test]
fn the_solution_gives_the_expected_outputs_and_the_pack_holds_the_visible_ones() {
    let lab = grades(&[("cases/1", "90"), ("cases/2", "10"), ("hidden/3", "75")]);
    lab.write("a.py", "print('You', 'pass' if int(input('Score: ')) > 80 else 'fail')");
    lab.run(&["run", "a.py", "-e", "own"]).says(1, &["hidden"]);
    let packed = lab.run(&["exercise", "pack", "own", "-o", "own.zip", "--json"]).json(0);
    assert_eq!(packed["left_out"], serde_json::json!(["hidden/3.in", "solutions/main.py"]));
    lab.run(&["run", "a.py", "-e", "own.zip"]).says(0, &["Accepted"]);

    lab.write("own/hidden/4.in", "sixty");
    lab.run(&["exercise", "check", "own"])
        .says(1, &["no expected output for hidden/4.in", "ValueError"]);
    lab.write("own/hidden/4.in", "59")
        .write("own/solutions/main.py", GRADE.replace("input()", "input('Score: ')"));
    lab.run(&["exercise", "check", "own", "--quick"])
        .says(0, &["every output begins with `Score:`"]);
}

#[test]
fn check_shows_a_wrong_variant_until_its_input_is_added() {
    let lab =
        grades(&[("cases/1", "90"), ("cases/2", "10"), ("hidden/3", "75"), ("hidden/4", "20")]);
    let missed = |lab: &Lab| {
        let variants = &lab.run(&["exercise", "check", "own", "--json"]).json(0)["variants"];
        variants["uncaught"].as_array().unwrap().clone()
    };
    let uncaught = missed(&lab);
    let at_sixty = uncaught.iter().find(|variant| variant["catcher"]["input"] == "60\n").unwrap();
    assert_eq!(
        [&at_sixty["before"], &at_sixty["catcher"]["output"]],
        ["if score >= 60:", "pass\n"]
    );
    lab.write("own/hidden/5.in", "60")
        .write("own/hidden/6.in", "59")
        .write("own/hidden/7.in", "61");
    // Only a negative score would tell what is left, such as `abs`, from the solution.
    assert!(missed(&lab).iter().all(|variant| variant["catcher"]["is_usual"] == false));
}

#[test]
fn check_says_when_a_constant_or_a_table_would_pass() {
    for (hidden, second, words) in [
        ("75", "80", "always gives `pass`"),
        ("10", "80", "accepted on the students' copy"),
        ("90", "10", "a table of 2 answers would pass"),
        ("75", "10", "with `pass` for any other input"),
    ] {
        let lab = grades(&[("cases/1", "90"), ("cases/2", second), ("hidden/3", hidden)]);
        lab.run(&["exercise", "check", "own", "--quick"]).says(0, &[words]);
    }
}

#[test]
fn inputs_are_generated_like_the_typed_ones() {
    let lab = grades(&[("cases/1", "90"), ("hidden/2", "10")]);
    let added = lab.run(&["exercise", "inputs", "own", "--count", "6", "--json"]).json(0);
    assert_eq!(added["cases"].as_array().unwrap().len(), 6);
    assert!((11..90).contains(&lab.read("own/hidden/8.in").trim().parse::<u32>().unwrap()));
    lab.run(&["exercise", "check", "own", "--quick"])
        .says(0, &["cases: 8, hidden: 7", "still has the template's sentence"]);
}

#[test]
fn a_shape_is_set_against_the_obvious_strategy() {
    let lab = Lab::new();
    lab.run(&["exercise", "new", "own"]).says(0, &[]);
    std::fs::remove_dir_all(lab.path("own/starters")).unwrap();
    lab.run(&["exercise", "check", "own"])
        .says(0, &["takes 40 moves at n = 6, where the least possible is 8"]);
}

#[test]
fn pictures_are_packed_only_where_students_may_read_of_them() {
    let lab = grades(&[("cases/1", "90"), ("hidden/2", "10")]);
    lab.write("own/statement.md", "![A](figs/a.png) <!-- ![B](figs/b.png) -->");
    lab.write("own/figs/a.png", b"\x89PNG")
        .write("own/figs/b.png", b"\x89PNG")
        .write("own/starters/main.py", "");
    lab.write("own/hints.md", "![C](c.png)");
    lab.run(&["exercise", "check", "own"]).says(1, &["hints.md: the picture `c.png` is not among"]);
    lab.run(&["exercise", "pack", "own", "-o", "own.zip"]).says(0, &[]);
    lab.run(&["exercise", "copy", "own.zip", "copy"]).says(0, &[]);
    lab.run(&["new", "own.zip", "--lang", "python", "--dir", "mine"]).says(0, &[]);
    let found = ["copy/figs/a.png", "mine/figs/a.png", "copy/figs/b.png"]
        .map(|path| lab.path(path).exists());
    assert_eq!(found, [true, true, false]);
}

/// Each language's driver must read the arguments and print the result as Python's does.
#[test]
fn a_function_needs_no_driver_from_its_teacher() {
    let flat = [
        ("main.py", "return a + b + c + d + len(e) + sum(f) + sum(g)"),
        ("main.c", "return a + b + c + d + strlen(e) + f[0] + f[f_count - 1] + g[g_count - 1];"),
        ("main.cpp", "return a + b + c + d + e.size() + f.at(0) + f.back() + g.back();"),
        ("Solution.java", "return a + b + c + (d ? 1 : 0) + e.length() + f[0] + f[1] + g[0];"),
        (
            "main.rs",
            "(a as i64 + b + d as i64 + e.len() as i64 + (f[0] + f[1]) as i64) as f64 + c + g[0]",
        ),
    ];
    let nested = [
        ("main.py", "return [[len(w[1])], g[1]]"),
        ("main.cpp", "return {{(int)w[1].size()}, g[1]};"),
        ("Solution.java", "return new int[][] {{w[1].length()}, g[1]};"),
        ("main.rs", "vec![vec![w[1].len() as i32], g[1].clone()]"),
    ];
    for (signature, input, output, bodies) in [
        (
            "all(a: int, b: long, c: float, d: bool, e: str, f: list[int], g: list[float]) -> float",
            "-1\n5000000000\n0.5\nTrue\nx y\n[1, 2]\n0.25",
            "5000000006.75",
            &flat[..],
        ),
        (
            "pick(w: list[str], g: list[list[int]]) -> list[list[int]]",
            "a \"bcd\"\n[[1], [2, 3]]",
            "[[3],[2,3]]",
            &nested,
        ),
    ] {
        let lab = Lab::new();
        lab.run(&["exercise", "new", "own", "--function", signature]).says(0, &[]);
        for (file, body) in bodies {
            let starter = lab.read(&format!("own/starters/{file}"));
            let lines: Vec<&str> = starter.lines().collect();
            let last =
                lines[lines.iter().position(|line| line.contains("TODO")).unwrap() + 1].trim();
            let header = if *file == "main.c" { "#include <string.h>\n" } else { "" };
            lab.write(
                &format!("own/solutions/{file}"),
                format!("{header}{}", starter.replace(last, body)),
            );
        }
        for folder in ["starters", "cases", "hidden"] {
            std::fs::remove_dir_all(lab.path("own").join(folder)).unwrap();
        }
        for path in ["cases/1", "hidden/2"] {
            lab.write(&format!("own/{path}.in"), input).write(&format!("own/{path}.out"), output);
        }
        lab.write("own/exercise.toml", lab.read("own/exercise.toml").replace("0.00001", "1e-12"));
        lab.run(&["exercise", "check", "own", "--quick"]).says(0, &["No fault"]);
    }
}
