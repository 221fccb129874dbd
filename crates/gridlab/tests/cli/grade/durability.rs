use std::time::{Duration, Instant};

use super::*;

#[test]
fn a_second_run_keeps_the_seed_and_grades_only_what_changed() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("class/b.py", WRONG).write("class/c.py", WRONG);
    let first = grades(&lab, &[]);
    let overview = lab.read("out/index.html");
    assert_eq!(grades(&lab, &[]), first);
    assert_eq!(lab.read("out/index.html"), overview);

    lab.write("out/reports/a.html", "kept").write("class/b.py", RIGHT);
    std::fs::remove_file(lab.path("class/c.py")).unwrap();
    let second = grades(&lab, &[]);
    assert_eq!((&second["seed"], &student(&second, "b")["score"]), (&first["seed"], &100.0.into()));
    assert_eq!(lab.read("out/reports/a.html"), "kept");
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
    let mut child =
        command(&lab, &["--threads", "1"]).stdout(std::process::Stdio::null()).spawn().unwrap();
    let start = Instant::now();
    while !lab.path("out/files/b").exists() && start.elapsed() < Duration::from_secs(120) {
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    lab.write("out/reports/a.html", "kept");
    grade(&lab, &[]).says(0, &["Graded 3 of 3", "mean 100"]);
    assert_eq!(lab.read("out/reports/a.html"), "kept");
}

#[cfg(target_os = "linux")]
#[test]
fn grading_goes_on_after_a_full_disk() {
    let lab = Lab::new();
    lab.write("class/a.py", RIGHT).write("out/notes.txt", "");
    std::os::unix::fs::symlink("/dev/full", lab.path("out/grades.json")).unwrap();
    grade(&lab, &[]).says(3, &["cannot write", "finished work is kept"]);
    std::fs::remove_file(lab.path("out/grades.json")).unwrap();
    lab.write("out/reports/a.html", "kept");
    assert_eq!(student(&grades(&lab, &[]), "a")["score"], 100.0);
    assert_eq!(lab.read("out/reports/a.html"), "kept");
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
