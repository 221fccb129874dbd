use super::*;

#[test]
fn the_overview_groups_ranks_and_flags() {
    let lab = Lab::new();
    lab.write("class/quick/main.py", RIGHT).write("class/quick/my notes #1.pdf", "%PDF");
    lab.write("class/slow.py", format!("# moves: about the size\n{RECTANGLE}"));
    lab.write("class/wrong1.py", WRONG).write("class/wrong2.py", WRONG.replace('1', "2"));
    grade(&lab, &[])
        .says(0, &["Graded 4 of 4", "Wrong answer in case 2x2", "2 students", "unreadable"]);
    let page = lab.read("out/index.html");
    for part in [
        "<h3>2 students</h3>",
        "unreadable claim",
        "One side is enough.",
        "files/quick/my%20notes%20%231.pdf",
    ] {
        assert!(page.contains(part), "no {part}");
    }
    let ranking = page.split("Ranking by moves").nth(1).unwrap();
    assert!(
        ranking.find("reports/quick.html").unwrap() < ranking.find("reports/slow.html").unwrap()
    );
    let report = lab.read("out/reports/wrong1.html");
    assert!(report.contains("class=\"scenes\"") && !report.contains("wrong2"));
    assert!(
        lab.read("out/grades.csv").contains("quick,quick,100,100,,,main.py,accepted,100,45,holds")
    );
    assert!(!lab.path("out/feedback.zip").exists());
}

#[test]
fn compile_errors_are_grouped_by_their_rules() {
    let lab = Lab::new();
    lab.write("class/a.py", "from robot import *\ndisplay(1\n");
    lab.write("class/b.py", "from robot import *\nrooms = [1, 2\n");
    lab.write("class/c.py", "from robot import *\nif True:\ndisplay(1)\n");
    grade(&lab, &[]).says(0, &["closes nothing (2 students)", "round it (1 student)"]);
}

#[test]
fn names_and_output_stay_text() {
    let program =
        "# <img src=x>\nfrom robot import *\nprint('<img src=x>')\ndisplay('<img src=x> 1')";
    let lab = Lab::new();
    lab.write(
        "class",
        zip(&[
            ("=SUM(1) <img src=x>_1_assignsubmission_file/-<img src=x>.py", program),
            ("=SUM(1) <img src=x>_1_assignsubmission_file/page.html", "<img src=x>"),
            ("\u{1b}[2J_2_assignsubmission_file/a.pdf", "%PDF"),
        ]),
    );
    let ran = grade(&lab, &[]);
    assert!(ran.says(0, &[r"\u{1b}[2J"]).out.chars().all(|it| it != '\u{1b}'));
    for page in ["out/index.html", "out/reports/sum-1-img-src-x-1.html"] {
        assert!(!lab.read(page).contains("<img"), "{page}");
    }
    assert!(lab.path("out/files/sum-1-img-src-x-1/page.html.txt").exists());
    assert!(lab.read("out/grades.csv").contains("1,'=SUM(1) <img src=x>,0,100,,,'-"));
}

#[test]
fn a_program_cannot_read_classmates_or_grades() {
    if !sandbox().is_empty() {
        return writeln!(std::io::stderr(), "skipped: this system cannot confine").unwrap();
    }
    let lab = Lab::new();
    let paths = ["class/a.py", "out/files/a/a.py", "out/reports/a.html"].map(|it| lab.path(it));
    let nosy = format!(
        "for path in {paths:?}:\n    try:\n        open(path)\n    except PermissionError:\n        \
         continue\n    raise SystemExit(1)\n{RIGHT}"
    );
    lab.write("class/a.py", RIGHT).write("class/b.py", nosy);
    let grades = grades(&lab, &["--threads", "1"]);
    assert_eq!(student(&grades, "b")["results"][0]["verdict"], "accepted");
}

#[cfg(target_os = "linux")]
#[test]
fn grades_may_not_be_kept_among_the_tools() {
    use std::os::unix::fs::PermissionsExt;
    if !sandbox().is_empty() {
        return writeln!(std::io::stderr(), "skipped: this system cannot confine").unwrap();
    }
    // Programs may read the `lib` beside their compiler's `bin`.
    let lab = Lab::new();
    lab.write("bin/cxx", "#!/bin/sh\necho a compiler\n").write("class/a.cpp", "int main() {}");
    std::fs::set_permissions(lab.path("bin/cxx"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = lab.command(&["grade", "class", "-e", "robot-square", "--out", "lib/out"]);
    command.env("CXX", lab.path("bin/cxx")).env("GRIDLAB_CACHE", lab.path("cache"));
    Ran::of(&mut command, b"").says(2, &["lies among the tools for C++"]);
}

#[test]
fn without_confinement_it_takes_a_flag() {
    let lab = Lab::new();
    lab.write("class/a.py", WRONG);
    let mut command = lab.command(&["grade", "class", "-e", "robot-square", "--out", "out"]);
    command.env("GRIDLAB_PORTABLE", "1");
    Ran::of(&mut command, b"").says(3, &["WSL", "Linux", "Gradescope", "--no-sandbox"]);
    assert!(!lab.path("out").exists());
    let grades = Ran::of(command.args(["--no-sandbox", "--json"]), b"").json(0);
    assert_eq!(student(&grades, "a")["results"][0]["verdict"], "wrong-answer");
}
