//! Broken programs get the verdict of their first cause, at their own line.

use super::{RIGHT, judge};

/// A file's name, its body, and the verdict, line and words that it must get.
type Row<'a> = (&'a str, &'a str, &'a str, Option<u64>, &'a str);

#[track_caller]
fn check(portable: bool, rows: &[Row]) {
    for &(name, body, verdict, line, words) in rows {
        let report = judge(name, body, portable);
        let failure = report["failure"].to_string();
        assert_eq!(report["verdict"], verdict, "{name}: {body}: {failure}");
        assert!(failure.contains(words), "{name}: {body}: {failure}");
        assert!(!names_our_wrapper(&failure), "{name}: {body}: {failure}");
        // Only Linux finds the line of a native crash.
        if line.is_some() && cfg!(target_os = "linux") {
            assert_eq!(report["failure"]["line"].as_u64(), line, "{name}: {body}: {failure}");
        }
    }
}

fn names_our_wrapper(text: &str) -> bool {
    [
        "program.cpp",
        "program.py",
        "program.java",
        "program.rs",
        "runner",
        "/kits/",
        "at gridlab.",
        "extern crate",
    ]
    .iter()
    .any(|ours| text.contains(ours))
}

#[test]
fn endless_loops_are_stopped_at_the_first() {
    check(
        false,
        &[
            ("a.cpp", "while (canMove('E')) {}", "time-limit", None, "loop"),
            ("a.py", "while True: x = 1", "time-limit", None, "loop"),
            ("a.java", "while (true) {}", "time-limit", Some(5), "loop"),
            ("a.rs", "loop {}", "time-limit", None, "loop"),
        ],
    );
    let report = judge("a.py", "while can_move('E'): pass", true);
    assert_eq!((&report["verdict"], &report["cases"]["run"]), (&"time-limit".into(), &1.into()));
}

#[test]
fn the_right_answer_does_not_excuse_never_ending() {
    let body = format!("{} for (;;);", RIGHT[0].1);
    check(false, &[("a.cpp", &body, "time-limit", Some(5), "must also end")]);
}

#[test]
fn endless_walking_and_printing_hit_their_own_limits() {
    for portable in [false, true] {
        check(
            portable,
            &[
                (
                    "a.py",
                    "while True: move_robot('E'); move_robot('W')",
                    "move-limit",
                    Some(5),
                    "kept the robot walking",
                ),
                ("a.py", "while True: print('x' * 999)", "output-limit", None, "kept printing"),
                ("a.py", "while True: display('x' * 999)", "output-limit", None, "kept printing"),
                (
                    "a.cpp",
                    "for (;;) std::cerr << std::string(999, 'x');",
                    "output-limit",
                    None,
                    "kept printing",
                ),
            ],
        );
    }
    check(
        false,
        &[
            (
                "a.cpp",
                "for (;;) std::cout << 1 << std::endl;",
                "output-limit",
                None,
                "kept printing",
            ),
            ("a.py", "while True: print(1)", "output-limit", None, "kept printing"),
            (
                "a.java",
                "while (true) System.out.println(1);",
                "output-limit",
                None,
                "kept printing",
            ),
            ("a.rs", "loop { println!(\"1\") }", "output-limit", None, "kept printing"),
        ],
    );
}

#[test]
fn waiting_for_input_is_not_a_wrong_answer() {
    for portable in [false, true] {
        check(
            portable,
            &[
                (
                    "a.cpp",
                    "int n = 0; std::cin >> n; display(n);",
                    "time-limit",
                    None,
                    "waiting for input",
                ),
                ("a.py", "display(input('Size?'))", "time-limit", Some(5), "waiting for input"),
            ],
        );
    }
    check(
        false,
        &[
            (
                "a.java",
                "Robot.display(new Scanner(System.in).nextInt());",
                "time-limit",
                Some(5),
                "waiting for input",
            ),
            (
                "a.rs",
                "std::io::stdin().read_line(&mut String::new()).unwrap();",
                "time-limit",
                None,
                "waiting for input",
            ),
        ],
    );
}

#[test]
fn a_program_that_never_reads_replies_is_blamed_itself() {
    let flood = "import robot\nwhile True: os.write(robot._to_judge, b'move 5 E\\nmove 5 W\\n')";
    let garble = "import robot\nos.write(robot._to_judge, b'hello\\n')";
    for portable in [false, true] {
        check(
            portable,
            &[
                ("a.py", flood, "move-limit", None, ""),
                ("a.py", garble, "crash", None, "disturbed"),
            ],
        );
    }
}

#[test]
fn crashes_name_their_line_and_cause() {
    for portable in [false, true] {
        check(
            portable,
            &[
                ("a.cpp", "int *p = 0; display(*p);", "crash", Some(5), "segmentation fault"),
                ("a.py", "def f(): return [][1]\nf()", "crash", Some(5), "IndexError"),
                (
                    "a.java",
                    "int[] v = {};\nRobot.display(v[1]);",
                    "crash",
                    Some(6),
                    "IndexOutOfBounds",
                ),
                (
                    "a.rs",
                    "display(vec![1][can_move('E') as usize]);",
                    "crash",
                    Some(5),
                    "index out of bounds",
                ),
            ],
        );
    }
    check(
        false,
        &[
            ("a.cpp", "std::vector<int> v;\nv.at(1);", "crash", Some(6), "not caught"),
            ("a.cpp", "main();", "crash", None, "calls itself"),
            ("a.py", "def f(): f()\nf()", "crash", Some(5), "go too deep"),
            ("a.java", "main(a);", "crash", Some(5), "go too deep"),
            ("a.py", "display(4); sys.exit(3)", "crash", None, "status 3"),
            ("a.java", "System.exit(3);", "crash", None, "status 3"),
            ("a.java", "Runtime.getRuntime().halt(3);", "crash", None, "status 3"),
        ],
    );
}

#[test]
fn a_later_crash_does_not_hide_the_first_mistake() {
    check(
        false,
        &[
            ("a.cpp", "moveRobot('N');\nabort();", "illegal-move", Some(5), "north into a wall"),
            (
                "a.py",
                "try: move_robot('N')\nfinally: 1 / 0",
                "illegal-move",
                Some(5),
                "north into a wall",
            ),
            (
                "a.java",
                "try { Robot.moveRobot('N'); }\nfinally { a[9] = null; }",
                "illegal-move",
                Some(5),
                "north into a wall",
            ),
            ("a.rs", "move_robot('N');\npanic!()", "illegal-move", Some(5), "north into a wall"),
            ("a.py", "can_move('e')\ndisplay(1)", "illegal-move", Some(5), "Write 'E'"),
            ("a.py", "move_robot('south')", "illegal-move", Some(5), "Write 'S'"),
        ],
    );
}

#[test]
fn memory_is_limited() {
    check(
        false,
        &[
            (
                "a.cpp",
                "for (;;) new std::vector<char>(1 << 24, 1);",
                "memory-limit",
                None,
                "256 MB",
            ),
            (
                "a.cpp",
                "static char big[2000000000]; big[canMove('E')] = 1;",
                "memory-limit",
                None,
                "256 MB",
            ),
            ("a.py", "x = [0] * 10**10", "memory-limit", Some(5), "256 MB"),
            (
                "a.java",
                "List<int[]> all = new ArrayList<>(); while (true) all.add(new int[1 << 20]);",
                "memory-limit",
                Some(5),
                "256 MB",
            ),
            (
                "a.rs",
                "display(std::hint::black_box(vec![1u8; 1 << 40]).len());",
                "memory-limit",
                None,
                "256 MB",
            ),
        ],
    );
    check(
        true,
        &[("a.py", "x = b'x' * 400_000_000; time.sleep(30)", "memory-limit", None, "256 MB")],
    );
}

#[test]
fn an_unreadable_answer_is_quoted() {
    check(
        false,
        &[
            ("a.py", "print(4)", "no-answer", None, "without displaying"),
            ("a.py", "display('2 by 2')\ndisplay('Moves: 1')", "wrong-answer", Some(6), "Moves: 1"),
            ("a.cpp", r#"display("\xff\x1b[J done");"#, "no-answer", Some(5), "done"),
        ],
    );
}

#[test]
fn compile_errors_point_at_the_students_file() {
    check(
        false,
        &[
            ("a.cpp", "int x = rooms;", "compile-error", Some(5), "a.cpp:5"),
            ("a.cpp", "display(std::vector<int>());", "compile-error", Some(5), "operator<<"),
            (
                "a.cpp",
                "int count(int);\ncount(1);",
                "compile-error",
                Some(6),
                "undefined reference",
            ),
            ("a.rs", "if true {", "compile-error", Some(6), "unclosed delimiter"),
            ("a.java", "Robot.canMove(\"N\");", "compile-error", Some(5), "single quotes"),
            ("a.py", "if True\n    pass", "compile-error", Some(5), "SyntaxError"),
            ("a.java", "int x = rooms;", "compile-error", Some(5), "a.java:5"),
            ("a.rs", "move_robot(\"N\");", "compile-error", Some(5), "a.rs:5"),
        ],
    );
}

#[test]
fn classic_slips_in_cpp_are_noted_beside_the_failure() {
    let report = judge("a.cpp", "int n = 2;\nif (n == 3); {}\ndisplay(\"Total: \" + n);", false);
    let causes = report["diagnosis"]["causes"].to_string();
    assert!(
        causes.contains("The `;` after the condition") && causes.contains("does not join a text"),
        "{causes}"
    );
}

#[test]
fn a_program_that_is_right_by_luck_is_told_so() {
    let body = format!("int unset;\nif (canMove('E')) unset++;\n{}", RIGHT[0].1);
    let report = judge("a.cpp", &body, false);
    assert_eq!(report["verdict"], "accepted");
    assert!(report["notes"].to_string().contains("uninitialized"), "{report}");
}
