use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{RIGHT, program};
use crate::common::{Lab, Running};

#[test]
fn every_save_is_judged_even_one_by_renaming_and_an_outdated_run_is_dropped() {
    let lab = Lab::new();
    lab.write("a.py", program("a.py", "display(0)"));
    let mut command = lab.command(&["run", "a.py", "-e", "robot-square", "--watch", "--json"]);
    let mut running =
        Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut reports = BufReader::new(running.0.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<serde_json::Value>(&reports.next().unwrap().unwrap()).unwrap()["verdict"].take()
    };
    assert_eq!(verdict(), "wrong-answer");

    let save = |body: &str| {
        lab.write("draft", program("a.py", body));
        std::fs::rename(lab.path("draft"), lab.path("a.py")).unwrap();
    };
    save("time.sleep(60)");
    std::thread::sleep(std::time::Duration::from_millis(700));
    save(RIGHT[1].1);
    assert_eq!(verdict(), "accepted");
}
