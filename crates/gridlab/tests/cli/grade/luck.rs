use super::*;

#[test]
fn a_program_near_the_time_limit_is_shown() {
    let lab = Lab::new();
    lab.write("echo/exercise.toml", "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[limits]\ncpu_seconds = 0.6\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']");
    lab.write("echo/cases/a.in", "x").write("echo/cases/a.out", "x");
    let busy = |seconds| {
        format!("import time\nwhile time.process_time() < {seconds}: pass\nprint(input())")
    };
    lab.write("class/near.py", busy(0.45))
        .write("class/over.py", busy(0.75))
        .write("class/quick.py", busy(0.0));
    let ran = lab.run(&[&["grade", "class", "-e", "echo", "-o", "out"], sandbox()].concat());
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
