//! How many of the model-written programs in `tests/programs/repairs.toml` are repaired, and how soon.

#[path = "../tests/cli/repair/programs.rs"]
mod programs;

use std::fs;
use std::process::Command;
use std::time::Instant;

use programs::{Collection, repaired};
use serde_json::Value;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let programs = Collection::write_in(folder.path()).programs;
    let mut times = Vec::new();
    let mut accepted = 0;
    for program in &programs {
        let run = |flags: &[&str]| -> Value {
            let mut command = Command::new(env!("CARGO_BIN_EXE_gridlab"));
            command.args(["run", &program.file, "-e", &program.exercise, "--json"]).args(flags);
            // A cache of its own, so that no variant has been built before.
            command.current_dir(&folder).env("GRIDLAB_CACHE", folder.path().join("cache"));
            serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
        };
        // The verdict alone, which builds the language's runner the first time.
        run(&["--quick"]);
        let start = Instant::now();
        let report = run(&[]);
        let seconds = start.elapsed().as_secs_f64();
        times.push(seconds);
        let is_accepted = repaired(&program.text, &report).is_some_and(|text| {
            fs::write(folder.path().join(&program.file), text).unwrap();
            run(&["--quick"])["verdict"] == "accepted"
        });
        accepted += usize::from(is_accepted);
        let edits = &report["diagnosis"]["causes"][0]["repair"]["edits"];
        let result = if is_accepted { format!("{edits} edits") } else { "no repair".into() };
        let tested = if program.rules.is_empty() { "" } else { "(in the tests)" };
        println!(
            "{:16} {:18} {result:10} {seconds:4.1} s {tested}",
            program.exercise, program.file
        );
    }
    times.sort_by(f64::total_cmp);
    let median = times[times.len() / 2];
    let longest = times[times.len() - 1];
    println!(
        "{accepted} of {} repaired; median {median:.1} s, longest {longest:.1} s",
        times.len()
    );
}
