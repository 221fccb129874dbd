//! The commands that the README and the docs show work, and their links lead somewhere.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{Lab, Ran, can_confine};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([root().join("README.md")]).filter(|it| it.extension().unwrap() == "md");
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_commands_run() {
    if !can_confine() {
        return;
    }
    let mut blocks_run = 0;
    for (path, text) in pages() {
        let lab = Lab::new();
        let mut copy = Command::new("cp");
        Ran::of(copy.arg("-R").arg(root().join("examples")).arg(lab.path("")), b"").says(0, &[]);
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for block in blocks.filter(|it| !it.contains("cargo ") && !it.contains("scripts/")) {
            // Status 1 is an answer, and the docs show some.
            let script = format!("gridlab() {{ \"$0\" \"$@\" || [ $? = 1 ]; }}\n{block}");
            let gridlab = lab.command(&[]);
            let mut shell = Command::new("bash");
            shell.args(["-eo", "pipefail", "-c", &script]).arg(gridlab.get_program());
            shell.envs(gridlab.get_envs().filter_map(|(name, value)| Some((name, value?))));
            let ran = Ran::of(shell.current_dir(lab.path("")), b"");
            assert_eq!(ran.status, 0, "{}:\n{block}{}", path.display(), ran.err);
            blocks_run += 1;
        }
    }
    assert!(blocks_run >= 20);
}

#[test]
fn the_links_lead_to_files_and_headings() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let linked = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(linked.exists(), "{}: {target}", path.display());
            let linked = std::fs::read_to_string(linked).unwrap_or_default();
            let slug = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign), "")
            };
            let found = linked.lines().any(|line| line.starts_with('#') && slug(line) == anchor);
            assert!(anchor.is_empty() || found, "{}: {target}", path.display());
        }
    }
}

#[test]
fn every_page_that_shows_rust_is_a_doc_test() {
    let tested = std::fs::read_to_string(root().join("crates/wasm/src/doc_examples.rs")).unwrap();
    for (path, _) in pages().into_iter().filter(|(_, text)| text.contains("```rust\n")) {
        let name = path.file_name().unwrap().to_string_lossy();
        assert!(tested.contains(&format!("/{name}\")]")), "doc_examples.rs lacks {name}");
    }
}
