//! Linux as universities have it.

use std::process::Command;

use super::{RIGHT, program};
use crate::common::{Lab, Ran, can_confine};

/// Runs gridlab under `programs/older_linux.c`, with this switch on.
fn run_with(switch: &str, lab: &Lab, args: &[&str]) -> Ran {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/older_linux.c");
    let library = lab.path("older.so");
    let built =
        Command::new("cc").args(["-shared", "-fPIC", source, "-ldl", "-o"]).arg(&library).status();
    assert!(built.unwrap().success());
    let mut command = lab.command(args);
    command.env("LD_PRELOAD", library).env(switch, "1").env("GRIDLAB_CACHE", lab.path("cache"));
    Ran::of(&mut command, b"")
}

#[test]
fn every_language_builds_under_landlocks_first_abi() {
    if !can_confine() {
        return;
    }
    for (name, right) in RIGHT {
        let lab = Lab::new();
        lab.write(name, program(name, right));
        run_with("FIRST_LANDLOCK", &lab, &["run", name, "-e", "robot-square"]).says(0, &["Score"]);
    }
}

#[test]
fn a_taken_listener_gets_the_advice_that_frees_it() {
    if !can_confine() {
        return;
    }
    let lab = Lab::new();
    lab.write("class/a.py", program("a.py", RIGHT[1].1));
    run_with("LISTENER_TAKEN", &lab, &["doctor"]).says(0, &["networkingMode=nat"]);
    let grade = ["grade", "class", "-e", "robot-square", "-o", "out"];
    run_with("LISTENER_TAKEN", &lab, &grade).says(3, &["networkingMode=nat", "--no-sandbox"]);
    run_with("LISTENER_TAKEN", &lab, &["run", "class/a.py", "-e", "robot-square"])
        .says(0, &["Score"]);
}
