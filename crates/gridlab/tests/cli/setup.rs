//! `doctor`, `completions` and the help.

use crate::common::{Lab, Ran};

#[test]
fn doctor_names_what_is_there_and_how_to_get_the_rest() {
    let lab = Lab::new();
    let doctor = |flags: &[&str]| {
        let mut command = lab.command(&[&["doctor"], flags].concat());
        Ran::of(command.env("CXX", "no-such-compiler").env("GRIDLAB_PORTABLE", "1"), b"")
    };
    doctor(&[]).says(0, &["Python   yes", "C++      no", "to install one", "WSL"]);
    let found = doctor(&["--json"]).json(0);
    assert_eq!(
        (&found["languages"][3]["available"], &found["can_grade"]),
        (&true.into(), &false.into())
    );
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Lab::new().run(&["completions", shell]).says(0, &["ricochet", "checkpoint"]);
    }
}

#[test]
fn every_commands_help_has_an_example() {
    let lab = Lab::new();
    let mut pending = vec![Vec::<String>::new()];
    while let Some(command) = pending.pop() {
        let args: Vec<&str> = command.iter().map(String::as_str).chain(["--help"]).collect();
        let help = lab.run(&args);
        help.says(0, &["Examples:", &format!("gridlab {}", command.join(" "))]);
        let listed = help.out.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = listed
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line[2..].split(' ').next());
        let names = names.filter(|&name| !name.is_empty() && name != "help");
        pending.extend(names.map(|name| [&command[..], &[name.into()]].concat()));
    }
}

#[test]
fn a_usage_error_is_one_json_document_too() {
    let refused = Lab::new().run(&["control", "--size", "0x0", "--json"]).json(2);
    assert!(refused["error"]["message"].as_str().unwrap().contains("cannot be 0x0"));
    Lab::new().run(&["magic", "3", "--svg", "-"]).says(2, &["name a file"]);
}

#[test]
fn a_closed_pipe_is_quiet_and_changes_no_answer() {
    for (args, status) in [(["queens", "find", "3"], 1), (["queens", "list", "20"], 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let lab = Lab::new();
        let ended = lab.command(&args).stdout(writer).output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr.len()), (Some(status), 0));
    }
}

#[test]
fn no_picture_is_written_over_its_input() {
    for (command, text) in [
        ("control --file", "0 0 Rook"),
        ("queens check", "1 3 0 2"),
        ("queens find --board", "."),
        ("magic --check", "1"),
        ("checkers replay", "1. 11-15"),
        ("checkers play --resume", "1. 11-15"),
    ] {
        let lab = Lab::new();
        let args: Vec<_> = command.split(' ').chain(["in", "--svg", "./in"]).collect();
        lab.write("in", text).run(&args).says(2, &["would destroy the input"]);
        assert_eq!(lab.read("in"), text);
    }
}
