//! The autograder's own two scripts, on a scratch copy of Gradescope's layout.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::{Value, json};

use crate::common::{Lab, Ran};
use crate::grade::{RIGHT, WRONG};

fn submit(lab: &Lab, name: &str, contents: &str, env: &[(&str, &str)]) -> Value {
    let _ = fs::remove_dir_all(lab.path("autograder/submission"));
    lab.write(&format!("autograder/submission/{name}"), contents);
    let mut script = Command::new(lab.path("autograder/run_autograder"));
    script.env("GRIDLAB_CACHE", lab.path("cache")).envs(env.iter().copied());
    Ran::of(&mut script, b"").says(0, &[]);
    serde_json::from_str(&lab.read("autograder/results/results.json")).unwrap()
}

#[test]
fn the_autograder_always_leaves_results() {
    // With a tool missing, the setup script would install it on this machine.
    if !std::path::Path::new("/usr/bin/python3").exists() {
        return crate::common::skip_without("/usr/bin/python3");
    }
    let lab = Lab::new();
    fs::set_permissions(lab.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let args = ["exercise", "gradescope", "robot-square", "--out", "a.zip", "--lang", "python"];
    lab.run(&args).says(0, &["100 points"]);
    let mut zip = zip::ZipArchive::new(fs::File::open(lab.path("a.zip")).unwrap()).unwrap();
    zip.extract(lab.path("autograder/source")).unwrap();
    fs::copy(lab.path("autograder/source/run_autograder"), lab.path("autograder/run_autograder"))
        .unwrap();
    Ran::of(&mut Command::new(lab.path("autograder/source/setup.sh")), b"").says(0, &["gridlab"]);

    let results = submit(&lab, "my lab/main.py", RIGHT, &[]);
    assert_eq!(results["score"], 100.0, "{results}");
    assert_eq!(results["leaderboard"], json!([{"name": "Moves", "value": 45, "order": "asc"}]));
    assert_eq!(
        (&results["output_format"], &results["tests"][0]["status"]),
        (&json!("text"), &json!("passed"))
    );

    let results = submit(&lab, "main.py", WRONG, &[]);
    assert_eq!((&results["score"], &results["leaderboard"]), (&json!(0.0), &json!([])));
    assert!(results["output"].as_str().unwrap().starts_with("Wrong answer"));
    assert_eq!(submit(&lab, "a.pdf", "%PDF", &[])["extra_data"]["outcome"], "not-graded");
    assert_eq!(
        submit(&lab, "a.py", RIGHT, &[("PYTHON", "none")])["extra_data"]["outcome"],
        "fault"
    );

    if fs::metadata(lab.path("a.zip")).unwrap().uid() == 0 {
        // Without Landlock, only its user keeps a program from these.
        let paths = ["results/results.json", "source/exercise/robot-square/exercise.toml"];
        let paths = paths.map(|path| lab.path("autograder").join(path));
        let nosy = format!(
            "import os\nassert os.getuid() != 0\nfor path in {paths:?}:\n    \
             assert not os.access(path, os.R_OK) and not os.access(path, os.W_OK)\n{RIGHT}"
        );
        let results = submit(&lab, "main.py", &nosy, &[("GRIDLAB_PORTABLE", "1")]);
        assert_eq!(results["extra_data"]["outcome"], "accepted", "{results}");
    } else {
        writeln!(std::io::stderr(), "skipped: only root can run programs as another user").unwrap();
    }

    fs::remove_file(lab.path("autograder/source/gridlab")).unwrap();
    let results = submit(&lab, "main.py", RIGHT, &[]);
    assert!(results["output"].as_str().unwrap().contains("NOT YOUR GRADE"));
}

#[test]
fn the_binary_must_be_for_linux() {
    let lab = Lab::new();
    let args = ["exercise", "gradescope", "robot-square", "--out", "a.zip", "--binary", "b.exe"];
    lab.write("b.exe", "MZ").run(&args).says(2, &["not a Linux program", "--binary"]);
    assert!(!lab.path("a.zip").exists());
}

#[test]
fn a_binary_that_may_not_start_there_is_not_packed_in_silence() {
    let lab = Lab::new();
    let args = ["exercise", "gradescope", "robot-square", "--out", "a.zip", "--binary", "b"];
    let elf = |machine: &str, glibc: &str| {
        format!("\x7fELF{}{machine}\0\0GLIBC_{glibc}\0", "\0".repeat(14))
    };
    lab.write("b", elf("(", "2.17")).run(&args).says(2, &["another processor"]);
    lab.write("b", elf(">", "2.39")).run(&args).says(0, &["glibc 2.39"]);
    assert_eq!(lab.write("b", elf(">", "2.2.5")).run(&args).says(0, &[]).err, "");
}
