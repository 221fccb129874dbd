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
