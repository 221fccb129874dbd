//! `gridlab grade URL` and `gridlab publish`, against `tests/moodle_stand_in.py`.

mod failures;
mod fetching;
mod publishing;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{RIGHT, WRONG, sandbox, student};
use crate::common::{Lab, Ran};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";
const DUE: i64 = 1_800_000_000;
const SAVE: &str = "mod_assign_save_grade";

/// A teacher's folder, and a stand-in of their own.
struct Site {
    lab: Lab,
    server: Child,
    root: String,
}

impl Site {
    fn new(state: Value) -> Self {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/moodle_stand_in.py");
        let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
        let mut server =
            python.arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let root = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let site = Self { lab: Lab::new(), server, root };
        site.change(state);
        site
    }

    /// Students 4 and 5, with a right program and a wrong one, in an assignment with these `settings`.
    fn of_two(settings: Value) -> Self {
        Self::new(json!({ "settings": settings, "students": {
            "4": { "name": "Student One", "files": { "a.py": RIGHT } },
            "5": { "name": "Student Two", "files": { "a.py": WRONG } },
        }}))
    }

    /// Merges `change` into the stand-in's state, and gives that.
    fn change(&self, change: Value) -> Value {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        let mut reply =
            agent.post(format!("{}/control", self.root)).send(change.to_string()).unwrap();
        serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap()
    }

    fn student(&self, id: &str) -> Value {
        self.change(json!({}))["students"][id].take()
    }

    /// How often a function or a script was called, since this was last asked of any.
    fn calls(&self, name: &str) -> usize {
        let log = self.change(json!({}))["log"].take();
        self.change(json!({ "log": [] }));
        log.as_array().unwrap().iter().filter(|called| *called == name).count()
    }

    fn address(&self) -> String {
        format!("{}/mod/assign/view.php?id=7", self.root)
    }

    fn run(&self, args: &[&str]) -> Ran {
        let ran = Ran::of(self.lab.command(args).env("MOODLE_TOKEN", TOKEN), b"");
        assert!(!ran.out.contains(TOKEN) && !ran.err.contains(TOKEN), "{}{}", ran.out, ran.err);
        ran
    }

    fn grade(&self, more: &[&str]) -> Ran {
        let start = ["grade", &self.address(), "-o", "out", "--quick", "--json"];
        let exercise: &[&str] =
            if more.contains(&"--course") { &[] } else { &["-e", "robot-square"] };
        self.run(&[&start, exercise, more, sandbox()].concat())
    }

    /// Each student's id, with the reason for which they are held or else their status.
    #[track_caller]
    fn publish(&self, more: &[&str]) -> String {
        let plan = self.run(&[&["publish", "out", "--json"], more].concat()).json(0);
        let row = |row: &Value| {
            let outcome = row["reason"].as_str().or(row["status"].as_str()).unwrap();
            format!("{} {outcome}", row["id"].as_str().unwrap())
        };
        let mut rows: Vec<String> = plan["students"].as_array().unwrap().iter().map(row).collect();
        rows.sort();
        rows.join(", ")
    }

    fn adjust(&self, rows: &str) {
        self.lab.write("out/adjustments.csv", format!("id,set,comment\n{rows}\n"));
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.server.wait();
    }
}

/// Whether any file in `folder` holds `text`.
fn holds(folder: &Path, text: &str) -> bool {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).any(|path| {
        match std::fs::read(&path) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).contains(text),
            Err(_) => holds(&path, text),
        }
    })
}
