//! Each promise of docs/sandbox.md, tried in each language against what the test itself sets up.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{judge_file, program};
use crate::common::{Lab, Ran, Running, can_confine};

const ATTEMPTS: [&str; 12] = [
    "read",
    "list",
    "write",
    "create",
    "chmod",
    "tcp",
    "udp",
    "unix",
    "signal",
    "environment",
    "process",
    "threads",
];

#[test]
fn every_way_out_that_is_open_unconfined_is_closed() {
    if !can_confine() {
        return;
    }
    for (name, source) in [
        ("a.cpp", include_str!("../../programs/escape.cpp")),
        ("a.py", include_str!("../../programs/escape.py")),
        ("a.java", include_str!("../../programs/Escape.java")),
        ("a.rs", include_str!("../../programs/escape.rs")),
    ] {
        let lab = Lab::new();
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let _unix = UnixListener::bind(lab.path("socket")).unwrap();
        let bystander = Running(Command::new("sleep").arg("600").spawn().unwrap());
        let source = source
            .replace("@FOLDER@", lab.path("").to_str().unwrap())
            .replace("@TCP@", &tcp.local_addr().unwrap().port().to_string())
            .replace("@UDP@", &udp.local_addr().unwrap().port().to_string())
            .replace("@PID@", &bystander.0.id().to_string());
        lab.write(name, source).write("secret", "grades");

        for (portable, outcome) in [("0", "closed"), ("1", "open")] {
            let mut command = lab.command(&["run", name, "-e", "robot-square", "--case", "1x1-a1"]);
            let ran = Ran::of(command.env("GRIDLAB_PORTABLE", portable).env("SECRET", "1"), b"");
            let expected = ATTEMPTS.map(|attempt| format!("{attempt} is {outcome}"));
            ran.says(0, &expected.each_ref().map(String::as_str)).says(0, &["thread is open"]);
            assert_eq!(lab.read("secret") == "grades", outcome == "closed", "{name}");
        }
    }
}

#[test]
fn compilers_cannot_read_outside_either() {
    if !can_confine() {
        return;
    }
    let lab = Lab::new();
    let secret = lab.write("secret", "top_grades").path("secret");
    for (name, body) in [
        ("a.cpp", format!("#include {secret:?}")),
        ("b.cpp", format!("asm(R\"(.incbin {secret:?})\");")),
        ("a.rs", format!("display(include_str!({secret:?}));")),
        ("b.rs", "display(env!(\"GRIDLAB_CACHE\"));".into()),
    ] {
        let report = judge_file(lab.write(name, program(name, &body)), name, false);
        assert_eq!(report["verdict"], "compile-error", "{report}");
        assert!(!report.to_string().contains("top_grades"));
    }
}

#[test]
fn code_that_runs_before_the_runner_cannot_fork_and_a_build_cannot_be_changed() {
    if !can_confine() {
        return;
    }
    let source = r#"
        #include <fcntl.h>
        #include <unistd.h>
        #include "robot.h"
        int forked = 7;
        void early() { if ((forked = fork()) == 0) _exit(0); }
        __attribute__((section(".preinit_array"), used)) void (*first)() = early;
        int main(int, char **argv) {
            std::string stamp = std::string(argv[0]) + "/../used";
            stamp.erase(stamp.rfind("/program/"), 11);
            bool reads = open(stamp.c_str(), O_RDONLY) >= 0, writes = open(stamp.c_str(), O_WRONLY) >= 0;
            display(forked == -1 && reads && !writes);
        }"#;
    Lab::new()
        .write("a.cpp", source)
        .run(&["run", "a.cpp", "-e", "robot-square", "--case", "1x1-a1"])
        .says(0, &[]);
}

/// The processes whose working folder is inside `folder`.
fn processes_in(folder: &std::path::Path) -> usize {
    let all = std::fs::read_dir("/proc").unwrap().flatten();
    all.filter(|it| it.path().join("cwd").read_link().is_ok_and(|cwd| cwd.starts_with(folder)))
        .count()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "never: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn nothing_is_left_running_even_if_gridlab_is_killed() {
    let stubborn = "try: os.fork()\nexcept OSError: pass\nprint('started')\nwhile True: pass";
    for (portable, kill) in [("0", false), ("0", true), ("1", false), ("1", true)] {
        let lab = Lab::new();
        lab.write("a.py", program("a.py", stubborn)).write("tmp/keep", "");
        let mut command = lab.command(&["run", "a.py", "-e", "robot-square", "--quick"]);
        command
            .env("GRIDLAB_PORTABLE", portable)
            .env("TMPDIR", lab.path("tmp"))
            .stdout(Stdio::null());
        let mut gridlab = Running(command.spawn().unwrap());
        eventually("the program starts", || processes_in(&lab.path("tmp")) >= 2);
        if kill {
            gridlab.0.kill().unwrap();
        }
        gridlab.0.wait().unwrap();
        eventually("the program ends", || processes_in(&lab.path("tmp")) == 0);
    }
}

#[test]
fn the_system_limits_a_program_where_gridlab_cannot_confine_it() {
    let body = "import resource as r\n\
        limits = [r.getrlimit(of)[1] for of in (r.RLIMIT_CPU, r.RLIMIT_DATA, r.RLIMIT_FSIZE)]\n\
        display('unlimited' if r.RLIM_INFINITY in limits else 1)";
    let lab = Lab::new();
    lab.write("a.py", program("a.py", body));
    let mut command = lab.command(&["run", "a.py", "-e", "robot-square", "--case", "1x1-a1"]);
    Ran::of(command.env("GRIDLAB_PORTABLE", "1"), b"").says(0, &["Accepted"]);
}
