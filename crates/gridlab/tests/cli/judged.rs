//! Keeps each program that a test gives to `gridlab run`. tests/site/parity.test.js then checks
//! that a browser judges it alike.

use std::fs;
use std::path::Path;
use std::process::Command;

use gridlab_judge::{Language, Source, fingerprint};
use serde_json::{Value, json};

pub fn keep(command: &Command, status: i32, out: &str) -> Option<()> {
    let args: Vec<&str> = command.get_args().flat_map(|arg| arg.to_str()).collect();
    let has_verdict = args.first() == Some(&"run") && matches!(status, 0 | 1);
    let usual = crate::common::usual_command();
    let is_usual = command.get_envs().all(|(name, value)| {
        usual.get_envs().any(|(known, _)| name == known) || value.is_some_and(|value| value == "0")
    });
    if !has_verdict || !is_usual {
        return None;
    }
    let read = |name: &str| {
        let bytes = fs::read(command.get_current_dir()?.join(name)).ok()?;
        (bytes.len() as u64 <= Source::MAX_BYTES).then(|| gridlab_text::decode(&bytes))
    };
    let runs_in_browser = |name: &&&str| {
        matches!(Language::of_name(name), Some(Language::C | Language::Cpp | Language::Python))
    };
    let file = args.iter().find(runs_in_browser)?;
    let source = read(file)?;
    let world = args.windows(2).find(|pair| pair[0] == "--world").and_then(|pair| read(pair[1]));

    let key = fingerprint([source.as_bytes(), args.join(" ").as_bytes()]);
    let record = json!({
        "test": std::thread::current().name(),
        "args": args,
        "file": file,
        "source": source,
        "world": world,
        "report": serde_json::from_str::<Value>(out).ok(),
    });
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judged");
    fs::create_dir_all(&folder).unwrap();
    gridlab_text::save(&folder.join(key + ".json"), record.to_string()).unwrap();
    Some(())
}
