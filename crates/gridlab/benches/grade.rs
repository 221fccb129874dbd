//! Grades a class of different C++ pyramid programs, against compiling each in turn with g++.
//!
//! `cargo bench -p gridlab --bench grade -- [STUDENTS] [--alone]`; `--alone` leaves g++ out.

#[path = "../../engine/benches/common/mod.rs"]
mod common;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const DEFAULT_STUDENTS: usize = 40;
const MEMORY_TARGET_MB: f64 = 200.0;

/// Down to the floor, along it to a corner, and up the slope.
const CLIMBING: &str = "
    while (w.canMove('S')) w.moveRobot('S');
    while (w.canMove('W')) w.moveRobot('W');
    int height = 1;
    while (w.canMove('E')) {
        w.moveRobot('E');
        if (!w.canMove('N')) break;
        w.moveRobot('N');
        height++;
    }";

/// Down to the floor, and along it.
const PLAIN: &str = "
    while (w.canMove('S')) w.moveRobot('S');
    while (w.canMove('W')) w.moveRobot('W');
    int base = 1;
    for (; w.canMove('E'); base++) w.moveRobot('E');
    int height = (base + 1) / 2;";

/// Of every forty programs, four are broken, one of them by an endless loop.
fn program(index: usize) -> String {
    let fault = match (index % 40, index / 40 % 2) {
        (9, 0) => "while (height > 0) {}",
        (9, _) => "while (true) w.canMove('N');",
        (19, _) => "height++;",
        (29, _) => "w.moveRobot('S');",
        (39, 0) => "height = heigth;",
        (39, _) => "height /= base_of_nothing;",
        _ => "",
    };
    let method = if index.is_multiple_of(3) { CLIMBING } else { PLAIN };
    format!(
        "// Submission {index}.\n// moves: 4h - 4\n#include <QApplication>\n#include \"maingamewindow.h\"\n\n\
         int base_of_nothing = 0;\n\nint main(int argc, char *argv[]) {{\n    QApplication a(argc, argv);\n    \
         MainGameWindow w(Mode::PYRAMID_RANDOM);\n    w.show();{method}\n    {fault}\n    \
         int rooms{index} = height * height;\n    \
         w.display(\"Total: \" + QString::number(rooms{index}));\n    return a.exec();\n}}\n"
    )
}

/// Grades with an empty cache, and returns the most memory that the grader held, in MB.
fn grade(folder: &Path) -> Option<f64> {
    let mut gridlab = Command::new(env!("CARGO_BIN_EXE_gridlab"));
    gridlab.args([
        "grade",
        "class.zip",
        "--exercise",
        "robot-pyramid",
        "--out",
        "out",
        "--seed",
        "1",
        // The time is that to the worksheet, which does not wait for the diagnoses.
        "--quick",
    ]);
    gridlab.current_dir(folder).env("GRIDLAB_CACHE", folder.join("cache")).stdout(Stdio::null());
    let mut child = gridlab.spawn().expect("gridlab starts");
    let mut peak = None;
    while child.try_wait().expect("gridlab can be waited for").is_none() {
        peak = peak_memory(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().is_ok_and(|status| status.success()), "grading failed");
    peak
}

/// The high-water mark of the process alone, without its compilers, where Linux tells it.
fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes: f64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}

/// Compiles and links each program in turn, and runs none. The runner is compiled beforehand.
fn compile_all(folder: &Path, students: usize) -> f64 {
    let headers = Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge/src/language/cpp/client");
    let compiles = |args: &[&str]| {
        let mut compiler = Command::new("g++");
        compiler
            .current_dir(folder)
            .args(["-I.", "-I"])
            .arg(&headers)
            .args(args)
            .stderr(Stdio::null());
        compiler.status().expect("g++ starts").success()
    };
    fs::write(folder.join("QApplication"), "#include <qt.h>\n").expect("the folder is writable");
    assert!(compiles(&["-c", &headers.join("runner.cpp").to_string_lossy()]));
    let (built, seconds) = common::timed(|| {
        let builds = |&index: &usize| {
            fs::write(folder.join("main.cpp"), program(index)).expect("the folder is writable");
            compiles(&["main.cpp", "runner.o", "-o", "main"])
        };
        (0..students).filter(builds).count()
    });
    assert_eq!(built, (0..students).filter(|index| index % 80 != 39).count());
    seconds
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let students = std::env::args().find_map(|it| it.parse().ok()).unwrap_or(DEFAULT_STUDENTS);
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.join("class.zip"))?);
    for index in 0..students {
        let name = format!("Student {index}_{index}_assignsubmission_file/main.cpp");
        zip.start_file(name, zip::write::SimpleFileOptions::default())?;
        zip.write_all(program(index).as_bytes())?;
    }
    zip.finish()?;

    let (memory, ours) = common::timed(|| grade(folder));
    let grades: Value = serde_json::from_slice(&fs::read(folder.join("out/grades.json"))?)?;
    let graded = grades["students"].as_array().ok_or("no students")?;
    let right = graded.iter().filter(|it| it["results"][0]["verdict"] == "accepted").count();
    assert_eq!((graded.len(), right), (students, students - students / 10));

    let what = format!("grading {students} programs, {} broken", students - right);
    if std::env::args().any(|it| it == "--alone") {
        println!("{what}: {}", common::time(ours));
    } else {
        common::compare(&what, ours, compile_all(folder, students), Some(3.0));
    }
    if let Some(memory) = memory {
        let verdict = if memory < MEMORY_TARGET_MB { "met" } else { "MISSED" };
        println!(
            "the grader's own memory: {memory:.0} MB  (target under {MEMORY_TARGET_MB} MB: {verdict})"
        );
    }
    Ok(())
}
