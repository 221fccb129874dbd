use std::time::{Duration, Instant};

use super::*;

fn report_time(lab: &Lab) -> std::time::SystemTime {
    lab.path("out/reports/a.html").metadata().unwrap().modified().unwrap()
}

#[test]
fn a_second_run_keeps_the_seed_and_grades_only_what_changed() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("class/b.py", WRONG).write("class/c.py", WRONG);
    let first = grades(&lab, &[]);
    let overview = lab.read("out/index.html");
    assert_eq!(grade_without_judging(&lab, &[]), first);
    assert_eq!(lab.read("out/index.html"), overview);

    let written = report_time(&lab);
    lab.write("class/b.py", RIGHT);
    std::fs::remove_file(lab.path("class/c.py")).unwrap();
    let second = grades(&lab, &[]);
    assert_eq!((&second["seed"], &student(&second, "b")["score"]), (&first["seed"], &100.0.into()));
    assert_eq!(report_time(&lab), written);
    assert!(!lab.path("out/reports/c.html").exists());

    std::fs::remove_dir_all(lab.path("out")).unwrap();
    assert_eq!(grades(&lab, &["--seed", &first["seed"].to_string(), "--threads", "1"]), second);
}

#[test]
fn grading_goes_on_after_a_kill() {
    let lab = Lab::new();
    for name in ["a", "b", "c"] {
        lab.write(&format!("class/{name}.py"), RIGHT);
    }
    lab.write("sheet.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 1,a,,10");
    grades(&lab, &["--worksheet", "sheet.csv", "--seed", "1"]);
    std::fs::remove_dir_all(lab.path("out/files")).unwrap();
    let mut child = command(&lab, &["--threads", "1", "--seed", "2"])
        .stdout(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let start = Instant::now();
    while !lab.path("out/files/b").exists() && start.elapsed() < Duration::from_secs(120) {
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(!lab.path("out/worksheet.csv").exists());
    let written = report_time(&lab);
    grade(&lab, &[]).says(0, &["Graded 3 of 3", "mean 100", "worksheet.csv"]);
    assert_eq!(report_time(&lab), written);
}

#[cfg(target_os = "linux")]
#[test]
fn grading_goes_on_after_a_full_disk() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("out/notes.txt", "");
    std::os::unix::fs::symlink("/dev/full", lab.path("out/grades.json")).unwrap();
    grade(&lab, &[]).says(3, &["cannot write", "finished work is kept"]);
    std::fs::remove_file(lab.path("out/grades.json")).unwrap();
    let written = report_time(&lab);
    assert_eq!(student(&grades(&lab, &[]), "a")["score"], 100.0);
    assert_eq!(report_time(&lab), written);
}

#[test]
fn a_missing_tool_is_nobodys_zero() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("class/b.pdf", "%PDF");
    let grades = Ran::of(command(&lab, &["--json"]).env("PYTHON", "no-such-python"), b"").json(3);
    assert_ungraded(&grades, "a", "no-such-python");
    assert_eq!(
        (&student(&grades, "a")["fault"], &student(&grades, "b")["fault"]),
        (&true.into(), &false.into())
    );
    grade(&lab, &[]).says(0, &["Graded 1 of 2"]);
}

#[test]
fn the_input_is_never_written_to() {
    let lab = Lab::new();
    lab.write("work/files/a/a.py", WRONG).write("work/files/b.pdf", "%PDF");
    let grade = |input, out| {
        lab.run(&[&["grade", input, "-e", "robot-square", "--out", out], sandbox()].concat())
    };
    for out in ["work", "work/files", "work/files/a"] {
        grade("work/files", out).says(2, &["would change the submissions"]);
    }
    // A new folder among the submissions is no student, now or later.
    for out in ["work/files/out", "elsewhere"] {
        grade("work/files", out).says(0, &["Graded 1 of 2"]);
    }
    assert_eq!(lab.read("work/files/a/a.py"), WRONG);
}

#[test]
fn only_what_gridlab_wrote_is_replaced() {
    for name in ["index.html", "grades.csv", "feedback.zip", "files/a/notes.txt"] {
        let lab = Lab::new();
        lab.write("class/a.py", WRONG).write(&format!("out/{name}"), "mine");
        grade(&lab, &[]).says(2, &["gridlab did not write", name.split('/').next().unwrap()]);
        assert_eq!(lab.read(&format!("out/{name}")), "mine");
        assert_eq!(std::fs::read_dir(lab.path("out")).unwrap().count(), 1);
    }

    let lab = Lab::new();
    grades(lab.write("class/a.py", WRONG), &[]);
    let edited = lab.read("out/grades.csv").replace("a,a,0", "a,a,55");
    grade(lab.write("out/grades.csv", &edited), &[]).says(0, &["grades.csv may have been edited"]);
    let kept = std::fs::read_dir(lab.path("out/kept")).unwrap().next().unwrap().unwrap();
    assert_eq!(std::fs::read_to_string(kept.path()).unwrap(), edited);
    grade(lab.write("out/index.html", "mine"), &[]).says(2, &["would replace index.html"]);
}

#[test]
fn what_is_reused_is_verified() {
    let lab = Lab::new();
    lab.write("class/a.py", WRONG).write("class/b.py", WRONG);
    let first = grades(&lab, &[]);
    let record = "out/.gridlab-grading/a.json";
    lab.write(record, lab.read(record).replace("\"score\":0.0", "\"score\":99.0"));
    lab.write("out/reports/b.html", "").write("out/.gridlab-grading/seed", "12x");
    let second = grades(&lab, &[]);
    assert_eq!((&second["seed"], &second["students"]), (&first["seed"], &first["students"]));
    assert!(second["notes"][0].as_str().unwrap().contains("seed was damaged"));
    assert!(lab.read("out/reports/b.html").contains("Wrong answer"));
}

#[test]
fn a_damaged_build_is_made_again() {
    let lab = Lab::new();
    lab.write("a.py", RIGHT);
    let run = || {
        let mut command = lab.command(&["run", "a.py", "-e", "robot-square"]);
        Ran::of(command.env("GRIDLAB_CACHE", lab.path("cache")), b"").says(0, &["Accepted"]);
    };
    run();
    let build = std::fs::read_dir(lab.path("cache/builds")).unwrap().next().unwrap().unwrap();
    std::fs::write(build.path().join("program.py"), RIGHT.replace("n * n", "n + n")).unwrap();
    run();
}

#[test]
fn a_folder_of_the_first_release_goes_on() {
    let lab = Lab::new();
    let stored = format!("{}/tests/stored/graded-1.zip", env!("CARGO_MANIFEST_DIR"));
    zip::ZipArchive::new(std::fs::File::open(stored).unwrap())
        .unwrap()
        .extract(lab.path(""))
        .unwrap();
    lab.write("out/adjustments.csv", "id,name,exercise,add,set,comment\n1,,,5,,\n");
    let grades = grades(&lab, &[]);
    assert_eq!(grades["seed"], 4242);
    assert_eq!(student(&grades, "Student One")["score"], 5.0);
}
