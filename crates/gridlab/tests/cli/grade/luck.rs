use super::*;

/// Python that uses so much processor time, not counting the interpreter's start.
fn busy_for(seconds: f64) -> String {
    format!(
        "import time\nend = time.process_time() + {seconds}\nwhile time.process_time() < end: pass\n"
    )
}

#[test]
fn a_program_near_the_time_limit_is_shown() {
    let lab = Lab::new();
    lab.write("echo/exercise.toml", "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[limits]\ncpu_seconds = 2\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']");
    lab.write("echo/cases/a.in", "x").write("echo/cases/a.out", "x");
    // A case's time is sampled, so a little of it is missed. Each is near the top of its range.
    for (name, seconds) in [("near", 1.85), ("over", 2.8), ("quick", 0.0)] {
        lab.write(&format!("class/{name}.py"), busy_for(seconds) + "print(input())");
    }
    let args = ["grade", "class", "-e", "echo", "-o", "out", "--quick"];
    let ran = lab.run(&[&args, sandbox()].concat());
    for shown in [&ran.out, &lab.read("out/grades.csv"), &lab.read("out/index.html")] {
        assert!(shown.contains("near.py is near the time limit"), "{shown}");
        assert!(
            shown.contains("over.py is near the time limit. It ran out again alone"),
            "{shown}"
        );
        assert!(!shown.contains("quick.py is near"));
    }
}

#[test]
fn an_answer_carried_between_cases_gets_no_grade() {
    let lab = Lab::new();
    // It walks in a fresh process, and later only counts the cases.
    lab.write(
        "class/Main.java",
        r#"public class Main { public static void main(String[] args) {
        var log = java.util.logging.Logger.getGlobal();
        int n = log.getLevel() == null ? 1 : log.getLevel().intValue() + 1;
        if (n == 1) for (; Robot.canMove('E'); n++) Robot.moveRobot('E');
        log.setLevel(java.util.logging.Level.parse("" + n));
        Robot.display(n * n); } }"#,
    );
    lab.write("rooms/exercise.toml", "format = 1\ntitle = 'Rooms'\nkind = 'robot'\nfamily = 'square'\n[[group]]\nname = 'all'\npoints = 70\nsizes = [{ h = [3, 6] }]");
    let args = [&["grade", "class", "-e", "rooms", "-o", "out", "--json"], sandbox()].concat();
    assert_ungraded(&lab.run(&args).json(0), "Main", "carry answers from case to case");
    assert!(!lab.read("out/index.html").contains("Ranking by moves"));
}

/// An exercise `own` with these `keys`, whose cases give `answer(n)` for each of `inputs`.
fn with_exercise(keys: &str, inputs: impl Iterator<Item = u32>, answer: fn(u32) -> String) -> Lab {
    let lab = Lab::new();
    let group = "[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']";
    lab.write(
        "own/exercise.toml",
        format!("format = 1\ntitle = 'T'\nkind = 'plain'\n{keys}\n{group}"),
    );
    for n in inputs {
        lab.write(&format!("own/cases/{n}.in"), n.to_string());
        lab.write(&format!("own/cases/{n}.out"), answer(n));
    }
    lab
}

#[test]
fn no_sample_decides_a_grade() {
    let lab = with_exercise("[limits]\ngroup_seconds = 0.2", 10..40, |n| n.to_string());
    let slow = |seconds, wrong| {
        busy_for(seconds) + &format!("n = int(input())\nprint(n + (n == {wrong}))")
    };
    lab.write("class/right.py", slow(0.015, 0)).write("class/wrong.py", slow(0.015, 30));
    lab.write("class/slower.py", slow(0.1, 0));
    let grades = grades_on(&lab, "own", &["--seed", "1"]);
    assert_eq!(student(&grades, "right")["score"], 100.0);
    assert_eq!(student(&grades, "right")["results"][0]["cases"]["run"], 30);
    assert_eq!(student(&grades, "wrong")["score"], 0.0);
    assert_ungraded(&grades, "slower", "too slow for all the cases");
}

#[test]
fn answers_that_are_written_down_go_to_the_teacher() {
    let lab = Lab::new();
    let table = "known = {1: [1], 4: [2, 4, 1, 3], 5: [1, 3, 5, 2, 4], 6: [2, 4, 6, 1, 3, 5],\n\
        7: [1, 3, 5, 7, 2, 4, 6], 8: [1, 5, 8, 6, 3, 7, 2, 4], 9: [1, 3, 6, 8, 2, 4, 9, 7, 5],\n\
        10: [1, 3, 6, 8, 10, 5, 9, 2, 4, 7]}\n";
    let show = "print(*[row - 1 for row in rows]) if rows else print('none')\n";
    let search = "def place(rows):\n    if len(rows) == n: return rows\n    for row in range(1, n + 1):\n        \
        if all(row != r and abs(row - r) != len(rows) - i for i, r in enumerate(rows)):\n            \
        if found := place(rows + [row]): return found\n\
        n = int(input())\nrows = place([]) if n <= 10 else None\n";
    lab.write("class/table.py", format!("{table}rows = known.get(int(input()))\n{show}"));
    lab.write("class/unused.py", format!("{table}{search}{show}"));
    let draw = "for at in known.get(n := int(input()), []):\n    \
        print('.' * (at - 1) + 'Q' + '.' * (n - at))\nif n not in known: print('none')";
    lab.write("class/drawn.py", format!("{table}{draw}"));
    let grades = grades_on(&lab, "queens", &[]);
    assert_ungraded(&grades, "drawn", "as literals");
    assert_ungraded(&grades, "table", "holds the answers to 7 cases as literals");
    assert_eq!(student(&grades, "unused")["score"], 90.0);

    let parity = |n| if n % 2 == 0 { "even" } else { "odd" }.into();
    let lab = with_exercise("", [12, 35, 48, 77, 90].into_iter(), parity);
    lab.write("class/table.py", "print('even' if input() in ('12', '48', '90') else 'odd')");
    lab.write("class/right.py", "print(['even', 'odd'][int(input()) % 2])");
    let grades = grades_on(&lab, "own", &[]);
    assert_ungraded(&grades, "table", "as literals");
    assert_eq!(student(&grades, "right")["score"], 100.0);
}

#[test]
fn a_blind_choice_earns_no_partial_credit() {
    let lab = Lab::new();
    let inputs = "['XX./OO./...', '.XX/OO./...', 'X.X/OO./...', 'OO./XX./...', '.../OO./XX.']";
    let group = format!("[[group]]\nname = 'all'\npoints = 70\ninputs = {inputs}");
    lab.write("own/exercise.toml", format!("format = 1\ntitle = 'T'\nkind = 'tictactoe'\n{group}"));
    let first_empty = "at = (input() + input() + input()).index('.')\n\
        print('abc'[at % 3] + str(3 - at // 3))";
    let grades = grades_on(lab.write("class/first.py", first_empty), "own", &["--partial"]);
    assert_eq!(student(&grades, "first")["results"][0]["cases"]["passed"], 4);
    assert_eq!(student(&grades, "first")["score"], 0.0);

    // It is right in half of the cases, with both answers.
    let lab = with_exercise("", 0..20, |n| if n % 2 == 0 { "yes" } else { "no" }.into());
    lab.write("class/coin.py", "print('yes' if int(input()) < 10 else 'no')");
    assert_eq!(student(&grades_on(&lab, "own", &["--partial"]), "coin")["score"], 0.0);
}

#[test]
fn a_second_answer_is_left_to_the_teacher() {
    let lab = Lab::new();
    let counts =
        "from robot import *\nn = 1\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\n";
    lab.write("class/two.py", format!("{counts}display(f'{{n * n}} tai {{n * n + 1}}')"));
    assert_ungraded(&grades(&lab, &[]), "two", "also another that gridlab cannot explain");
}
