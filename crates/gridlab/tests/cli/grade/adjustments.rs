use super::*;

const FILE: &str = "out/adjustments.csv";
const HEADER: &str = "id,name,exercise,add,set,comment\n";

fn graded_class() -> Lab {
    let lab = Lab::new();
    lab.write("class/007.py", WRONG)
        .write("class/Bö Two.py", WRONG)
        .write("class/essay.pdf", "%PDF");
    grades(&lab, &[]);
    lab
}

#[test]
fn adjustments_reach_every_output_and_judge_nobody() {
    let lab = graded_class();
    assert_eq!(lab.read(FILE), HEADER);
    let saved =
        b"Week 1\r\n\r\nName;ID;Exercise;Add;Set;Comment\r\n;7;robot-square;2,5;;<b>Nearly\r\n\
        ;7;;-1;;\r\ntwo b\xf6;;;;40;\r\n;essay;;;60;\"On paper; fine\"\r\n";
    let grades = grade_without_judging(lab.write(FILE, saved), &[]);
    let scores = ["007", "Bö Two", "essay"].map(|name| student(&grades, name)["score"].as_f64());
    assert_eq!(scores, [Some(1.5), Some(40.0), Some(60.0)]);
    assert_eq!(student(&grades, "007")["automatic_score"], 0.0);
    assert_eq!(student(&grades, "007")["comments"][0], "<b>Nearly");
    assert_eq!(std::fs::read(lab.path(FILE)).unwrap(), saved);
    assert!(lab.read("out/grades.csv").contains("007,007,1.5,100"));
    assert!(lab.read("out/reports/007.html").contains("&lt;b&gt;Nearly"));
    let page = student(&grades, "essay")["report"].as_str().unwrap();
    assert!(lab.read(&format!("out/{page}")).contains("On paper; fine"));

    lab.write("class/007.py", RIGHT);
    for _ in 0..2 {
        grade(&lab, &[]).says(0, &["007: The files have changed since line 4"]);
    }
    grade_without_judging(lab.write(FILE, HEADER), &[]);
    assert!(!lab.read("out/reports/007.html").contains("Nearly"));
    assert!(!lab.path("out").join(page).exists());
}

#[test]
fn a_bad_row_is_told_by_its_line() {
    let lab = graded_class();
    let before = lab.read("out/grades.json");
    for (row, cause) in [
        ("8,,,1,,", "no student has the id `8`"),
        (",Cy,,1,,", "no student is called"),
        ("7,essay,,1,,", "different students"),
        ("7,,queens,1,,", "not an exercise"),
        ("7,,,five,,", "cannot take `five`"),
        ("7,,,,-1,", "cannot take `-1`"),
        ("7,,,,2,", "line 2 sets the same score"),
        ("7,,,,,one, two", "more cells"),
        ("essay,,,,150,", "150 is more than the highest total, 100"),
        ("7,,robot-square,,100.5,", "more than the judge can give"),
        ("essay,,,2,5,,", "`2,5` may be one number"),
        ("essay,,,2,5,", "`2,5` may be one number"),
        ("essay,,,,62,50,", "`62,50` may be one number"),
        ("essay,,,,62,5", "`62,5` may be one number"),
        ("7,,days-late,1,,", "nothing can be added"),
    ] {
        lab.write(FILE, format!("{HEADER}7,,,,1,\n\n{row}\n"));
        grade(&lab, &[]).says(2, &["adjustments.csv:4", cause]);
    }
    lab.write(FILE, "id,name,exercise,ad,set,comment\n7,,,1,,\n");
    grade(&lab, &[]).says(2, &["no column `add`"]);
    assert_eq!(lab.read("out/grades.json"), before);
}

#[test]
fn a_person_marks_the_parts_that_the_exercise_declares() {
    let lab = Lab::new();
    lab.write("echo/exercise.toml", "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[manual]\nstyle = 20\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']");
    lab.write("echo/cases/a.in", "x")
        .write("echo/cases/a.out", "x")
        .write("class/a.py", "print(input())");
    let args = [&["grade", "class", "-e", "echo", "-o", "out"], sandbox()].concat();
    lab.run(&args).says(0, &["mean 100, out of 120", "not yet marked echo/style for a"]);
    lab.write(FILE, format!("{HEADER}a,,echo/style,,15,\n"));
    assert!(!lab.run(&args).says(0, &["mean 115"]).out.contains("not yet"));

    for rows in ["a,,echo/style,,80,", "a,,echo/style,,15,\na,,echo/style,6,,"] {
        lab.write(FILE, format!("{HEADER}{rows}\n"));
        lab.run(&args).says(2, &["is more than echo/style is worth, which is 20"]);
    }
    lab.write(FILE, format!("{HEADER}a,,echo,,50,\n"));
    lab.run(&args).says(0, &["mean 50", "not yet marked echo/style for a"]);
    assert!(lab.read("out/reports/a.html").contains("Not marked yet"));
}

#[test]
fn a_total_that_is_set_is_final() {
    let lab = graded_class();
    lab.write(FILE, format!("{HEADER}7,,,5,,\n7,,,,50,\nessay,,,5,50,\n"));
    let grades = grade_without_judging(&lab, &[]);
    assert_eq!(["007", "essay"].map(|name| &student(&grades, name)["score"]), [50.0, 50.0]);
    assert!(!lab.read("out/reports/007.html").contains("points added"));
}

#[test]
fn a_students_page_has_one_total_and_only_the_chosen_program() {
    let lab = Lab::new();
    lab.write("class/a/first.py", format!("# gridlab: robot-square\n{WRONG}"));
    lab.write("class/a/second.py", format!("# gridlab: robot-square\n{RIGHT}"));
    let both = ["robot-rectangle"];
    grades(&lab, &both);
    grade_without_judging(lab.write(FILE, format!("{HEADER}a,,robot-square,,100,\n")), &both);
    let page = lab.read("out/reports/a.html");
    assert!(page.contains("second.py") && !page.contains("first.py"));
    assert_eq!(page.matches(" of 200").collect::<Vec<_>>(), [" of 200"]);
    assert!(page.contains("<strong>100</strong> of 200"));

    grade_without_judging(lab.write(FILE, format!("{HEADER}a,,robot-square,,0,\n")), &both);
    let page = lab.read("out/reports/a.html");
    assert!(page.contains("first.py") && !page.contains("second.py"));
}

#[test]
fn an_accepted_claim_earns_its_points() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT.replace("h - 1", "about the size"));
    grade(&lab, &[]).says(0, &["mean 90", "earned nothing"]);
    lab.write(FILE, format!("{HEADER}a,,robot-square/claim,,10,\n"));
    grade(&lab, &[]).says(0, &["mean 100"]);
    for file in ["out/grades.csv", "out/index.html"] {
        assert!(!lab.read(file).contains("earned nothing"), "{file}");
    }
}

#[test]
fn partial_credit_goes_by_cases_and_gives_a_constant_nothing() {
    let lab = Lab::new();
    lab.write("class/most.py", RIGHT.replace("n * n", "n * n + (n == 4)"));
    lab.write("class/constant.py", WRONG.replace('1', "9"));
    assert_eq!(student(&grades(&lab, &[]), "most")["score"], 0.0);
    let grades = grades(&lab, &["--partial"]);
    let most = student(&grades, "most")["score"].as_f64().unwrap();
    assert!((55.0..70.0).contains(&most), "{most}");
    assert_eq!(student(&grades, "constant")["score"], 0.0);
}
