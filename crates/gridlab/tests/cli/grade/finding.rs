use super::*;

#[test]
fn the_program_is_found_among_the_rest() {
    let project = zip(&[
        ("lab/main.py", RIGHT),
        ("lab/robot.py", "def move_robot(way): pass"),
        ("lab/plot.py", "print('a chart')"),
        ("lab/maingamewindow.cpp", "MainGameWindow::MainGameWindow(Mode) {}"),
        ("lab/moc_maingamewindow.cpp", "int x;"),
        ("__MACOSX/lab/._main.py", "\0\0"),
    ]);
    let utf16: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed = format!("<p>{}</p>", RIGHT.replace('\n', "<br>").replace("    ", "&nbsp; &nbsp; "));
    let lab = Lab::new();
    lab.write(
        "class",
        zip(&[
            ("Nested_1_assignsubmission_file/all.zip", zip(&[("lab.zip", project)])),
            ("Twice_2_assignsubmission_file_/main.py", RIGHT.into()),
            ("Twice_2_assignsubmission_file_/main (1).py", RIGHT.replace('\n', "\r\n").into()),
            ("Notepad_3_assignsubmission_file_main.py.txt", utf16),
            ("Typed_4_assignsubmission_onlinetext/onlinetext.html", typed.into()),
            ("Namesake_5_assignsubmission_file/robot.py", RIGHT.into()),
        ]),
    );
    let grades = grades(&lab, &[]);
    for name in ["Nested", "Twice", "Notepad", "Typed", "Namesake"] {
        assert_eq!(student(&grades, name)["score"], 100.0, "{}", student(&grades, name));
    }
    assert_eq!(student(&grades, "Nested")["results"][0]["file"], "all.zip/lab.zip/lab/main.py");
    assert_eq!(student(&grades, "Twice")["id"], "2");
}

#[test]
fn nobody_is_dropped_or_given_a_zero_for_want_of_a_program() {
    let lab = Lab::new();
    lab.write("class/essay.pdf", "%PDF-1.4").write("class/rar.rar", "Rar!");
    lab.write("class/blank/main.py", "\n").write("class/two/main.py", RIGHT);
    lab.write("class/two/main (1).py", WRONG).write("class/split/main.py", "import steps\n");
    lab.write("class/split/steps.py", RIGHT);
    std::fs::create_dir(lab.path("class/nothing")).unwrap();
    let grades = grades(&lab, &[]);
    assert_ungraded(&grades, "essay", "No program among essay.pdf");
    assert_ungraded(&grades, "rar", "cannot open");
    assert_ungraded(&grades, "blank", "main.py is empty");
    assert_ungraded(&grades, "two", "No telling which of main.py and main (1).py");
    assert_eq!(student(&grades, "split")["score"], 100.0);
    assert_ungraded(&grades, "nothing", "No files");
}

#[test]
fn files_are_matched_to_exercises() {
    let lab = Lab::new();
    lab.write("class/comments/a.py", format!("# gridlab: robot-rectangle\n{RECTANGLE}"));
    lab.write("class/comments/b.py", format!("# gridlab: robot-square\n{RIGHT}"));
    lab.write("class/names/Square.py", RIGHT).write("class/names/ex2.py", RECTANGLE);
    lab.write("class/half/square.py", RIGHT).write("class/half/pyramid.py", WRONG);
    lab.write("class/unclear/a.py", RIGHT).write("class/unclear/b.py", RECTANGLE);
    let grades = grades(&lab, &["robot-rectangle"]);
    assert_eq!(grades["max_score"], 200.0);
    for name in ["comments", "names"] {
        assert_eq!(student(&grades, name)["score"], 190.0, "{name}");
    }
    assert_eq!(student(&grades, "half")["score"], 100.0);
    assert_eq!(student(&grades, "half")["notes"][0], "No program for robot-rectangle.");
    assert_ungraded(&grades, "unclear", "No telling which exercise");
}

#[test]
fn a_lab_program_is_matched_by_the_mode_that_it_runs() {
    let program = |mode: &str| {
        format!(
            "#include <QApplication>\n#include \"maingamewindow.h\"\nint main() {{\n\
             MainGameWindow w({mode}); int n = 1;\n\
             for (; w.canMove('E'); n++) w.moveRobot('E');\nw.display(n * n); }}"
        )
    };
    let lab = Lab::new();
    lab.write("class/a/1.cpp", program("Mode::PYRAMID_RANDOM") + "does not compile");
    lab.write("class/a/2.cpp", program("false ? Mode::RECT_RANDOM : Mode::SQUARE_TOP_LEFT"));
    lab.write("class/a/3.py", WRONG);
    let grades = grades(&lab, &[]);
    assert_eq!(student(&grades, "a")["results"][0]["file"], "2.cpp");
    assert_eq!(student(&grades, "a")["score"], 90.0);
}

#[test]
fn a_download_that_is_none_is_refused() {
    let lab = Lab::new();
    grade(&lab, &[]).says(2, &["cannot read class"]);
    lab.write("class", &zip(&[("a.py", RIGHT)])[..60]);
    grade(&lab, &[]).says(2, &["not a zip"]);
    lab.write("class", zip(&[(".DS_Store", "")]));
    grade(&lab, &[]).says(2, &["holds no submissions"]);
    assert!(!lab.path("out").exists());
}

#[test]
fn the_robot_tells_two_unnamed_programs_apart_and_hidden_cases_stay_hidden() {
    let lab = Lab::new();
    let spec = "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['hidden']";
    lab.write("echo/exercise.toml", spec);
    lab.write("echo/hidden/a.in", "swordfish").write("echo/hidden/a.out", "swordfish");
    lab.write("class/one/a.py", RIGHT).write("class/one/b.py", "print(input())");
    lab.write("class/two/a.py", RIGHT).write("class/two/b.py", "raise Exception(input())");
    let grades = grades(&lab, &["echo"]);
    assert_eq!(
        ["one", "two"].map(|name| student(&grades, name)["score"].as_f64()),
        [Some(200.0), Some(100.0)]
    );
    let report = lab.read(&format!("out/{}", student(&grades, "two")["report"].as_str().unwrap()));
    assert!(report.contains("fails a hidden case") && !report.contains("swordfish"));

    lab.write("out/adjustments.csv", "id,name,exercise,add,set,comment\ntwo,,echo,5,,\n");
    grade(&lab, &["echo"]).says(0, &[]);
    let table = lab.read("out/grades.csv");
    assert!(table.contains(",robot-square score,echo score\n") && table.ends_with(",100,5\n"));
}

#[test]
fn what_a_comment_says_makes_no_file_a_program() {
    let lab = Lab::new();
    lab.write("class/ana/a.py", RIGHT);
    lab.write("class/ana/notes.cpp", "// To be called from main().\nint twice(int n);\n");
    lab.write("class/bo/a.py", format!("'''\nimport old\n'''\n{RIGHT}1 / 0\n"));
    lab.write("class/bo/old.py", "\n");
    let grades = grades(&lab, &[]);
    assert_eq!(student(&grades, "ana")["score"], 100.0);
    assert_eq!(student(&grades, "bo")["score"], 0.0);
}

#[test]
fn an_untouched_starter_gives_way_to_the_answer() {
    let lab = Lab::new();
    for student in ["class/ana", "class/bo"] {
        lab.run(&["new", "robot-square", "--lang", "python", "--dir", student]).says(0, &[]);
    }
    let grades = grades(lab.write("class/ana/answer.py", RIGHT), &[]);
    assert_eq!(student(&grades, "ana")["score"], 100.0);
    assert_eq!(student(&grades, "bo")["score"], 0.0);
}

#[test]
fn the_teacher_is_told_of_a_file_for_another_exercise() {
    let lab = Lab::new();
    let spec = "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']";
    lab.write("week5/exercise.toml", spec)
        .write("week5/cases/a.in", "x")
        .write("week5/cases/a.out", "x");
    lab.write("class/named.py", "# gridlab: week4\nprint(4)").write("class/walks.py", RIGHT);
    lab.write("class/stale.py", "# gridlab: week4\nprint(input())");
    let grades = grades_on(&lab, "week5", &[]);
    assert_ungraded(&grades, "named", "says that it is for week4");
    assert!(student(&grades, "walks")["notes"].to_string().contains("another exercise"));
    assert_eq!(student(&grades, "stale")["score"], 100.0);
}
