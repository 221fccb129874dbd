//! A whole `gridlab run` of robot-anywhere, build cached, against starting the runtime once a case.
//!
//! If `GRIDLAB_EARLIER` names another build of gridlab, both paths are timed against that too, on
//! robot-anywhere and robot-maze.

#[path = "../../engine/benches/common/mod.rs"]
mod common;

use std::path::Path;
use std::process::{Command, Stdio};

use common::{compare, race};

const STARTS: usize = 100;

/// The programs, and how many times as fast as the earlier build they are to run on Linux's path.
const PROGRAMS: [(&str, Option<f64>); 8] = [
    ("../../examples/anywhere.cpp", Some(2.0)),
    ("../../examples/anywhere.rs", Some(2.0)),
    ("../../examples/anywhere.py", Some(3.0)),
    ("../../examples/Anywhere.java", None),
    ("tests/programs/mazes/maze.cpp", Some(2.0)),
    ("tests/programs/mazes/maze.rs", Some(2.0)),
    ("tests/programs/mazes/maze.py", Some(3.0)),
    ("tests/programs/mazes/maze.java", None),
];

fn main() {
    against_bare_starts();
    match std::env::var_os("GRIDLAB_EARLIER") {
        Some(earlier) => against_earlier(earlier.as_ref()),
        None => println!("GRIDLAB_EARLIER is not set, so no earlier build is timed"),
    }
}

fn against_earlier(earlier: &Path) {
    for (program, target) in PROGRAMS {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(program);
        let run = |gridlab: &Path, portable: &str| {
            let mut command = Command::new(gridlab);
            command.arg("run").arg(&path).arg("--json").env_remove("LD_LIBRARY_PATH");
            succeed(command.env("GRIDLAB_PORTABLE", portable));
        };
        let ours = Path::new(env!("CARGO_BIN_EXE_gridlab"));
        let [linux, portable, before] =
            race(4, [&mut || run(ours, "0"), &mut || run(ours, "1"), &mut || run(earlier, "0")]);
        let name = path.file_name().unwrap().display();
        compare(&format!("{name}, Linux's path"), linux, before, target);
        compare(&format!("{name}, portable path"), portable, before, Some(0.67));
    }
}

fn against_bare_starts() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let build = |file: &str, text: &str, tool: &str, args: &[&str]| {
        std::fs::write(folder.join(file), text).unwrap();
        succeed(Command::new(tool).arg(file).args(args).current_dir(folder));
    };
    build("bare.cpp", "#include <iostream>\nint main() {}", "c++", &["-O2", "-o", "cpp"]);
    build("bare.rs", "fn main() {}", "rustc", &["-O", "-o", "rust"]);
    build("Bare.java", "class Bare { public static void main(String[] a) {} }", "javac", &[]);
    // The interpreter itself: a shim in front of it would flatter gridlab.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();

    for (example, target, program, args) in [
        ("anywhere.cpp", 2.0, folder.join("cpp"), &[][..]),
        ("anywhere.rs", 2.0, folder.join("rust"), &[]),
        ("anywhere.py", 15.0, python.trim().into(), &["-c", "pass"]),
        ("Anywhere.java", 25.0, "java".into(), &["Bare"]),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples").join(example);
        let mut gridlab = Command::new(env!("CARGO_BIN_EXE_gridlab"));
        let mut bare = Command::new(program);
        // Cargo's library path would slow every start.
        gridlab.arg("run").arg(path).arg("--json").env_remove("LD_LIBRARY_PATH");
        bare.args(args).current_dir(folder).env_remove("LD_LIBRARY_PATH");
        let report: serde_json::Value =
            serde_json::from_slice(&gridlab.output().unwrap().stdout).unwrap();
        let cases = report["cases"]["passed"].as_f64().unwrap();

        let [ours, starts] = race(
            5,
            [&mut || succeed(&mut gridlab), &mut || (0..STARTS).for_each(|_| succeed(&mut bare))],
        );
        compare(
            &format!("{example}, {cases} cases"),
            ours,
            starts / STARTS as f64 * cases,
            Some(target),
        );
        println!("  the judge's peak memory: {} MB", peak_kilobytes(&mut gridlab) / 1024);
    }
}

fn succeed(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success(), "{command:?}");
}

/// Of the process itself, without its children. 0 where there is no /proc.
fn peak_kilobytes(command: &mut Command) -> u64 {
    let mut child = command.spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.and_then(|it| it.trim_end_matches("kB").trim().parse().ok()).unwrap_or(peak);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    peak
}
