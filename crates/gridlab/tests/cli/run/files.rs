//! Source files as editors save them, and machines that lack something.

use super::{RIGHT, judge_file, program};
use crate::common::{Lab, Ran};

#[test]
fn any_encoding_and_line_ending_is_judged_alike() {
    for (name, right) in RIGHT {
        let comment = if name == "a.py" { "# año\n" } else { "// año\n" };
        let text = (program(name, right) + comment).replace('\n', "\r\n");
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let latin: Vec<u8> = text.chars().map(|c| c as u8).collect();
        for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, latin] {
            assert_eq!(
                judge_file(Lab::new().write(name, bytes), name, false)["verdict"],
                "accepted"
            );
        }
    }
}

#[test]
fn any_file_name_will_do() {
    let names = [
        ["my main (1).CPP", "main.cpp.txt"],
        ["robot.py", "-o $(x)"],
        ["Robot.java", "solución"],
        ["1 a.rs", "x"],
    ];
    for ((usual, right), names) in RIGHT.into_iter().zip(names) {
        for name in names {
            let report = judge_file(Lab::new().write(name, program(usual, right)), name, false);
            assert_eq!(report["verdict"], "accepted", "{name}");
        }
    }
}

#[test]
fn a_java_class_may_have_any_name_and_a_package() {
    let source = format!(
        "/* public class Old */ package edu.lab;\nclass Aid {{ public static class In {{}} }}\nfinal class Año {{ static void main(String... a) {{ {} }} }}",
        RIGHT[2].1
    );
    assert_eq!(
        judge_file(Lab::new().write("Lab 1.java", source), "Lab 1.java", false)["verdict"],
        "accepted"
    );
}

#[test]
fn a_missing_compiler_is_gridlabs_fault_and_says_what_to_install() {
    for (name, right) in RIGHT {
        let lab = Lab::new();
        let mut command =
            lab.write(name, program(name, right)).command(&["run", name, "-e", "robot-square"]);
        for variable in ["PATH", "HOME", "CXX", "PYTHON", "JAVAC", "JAVA_HOME", "RUSTC"] {
            command.env(variable, "");
        }
        Ran::of(&mut command, b"").says(3, &["cannot find", "to install one"]);
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_that_hangs_gives_no_verdict() {
    use std::os::unix::fs::PermissionsExt;

    let lab = Lab::new();
    let script = "#!/bin/sh\ncase \"$*\" in *program*) exec sleep 60;; esac\nexec g++ \"$@\"\n";
    lab.write("slow-g++", script).write("a.cpp", "int main() {}\n");
    std::fs::set_permissions(lab.path("slow-g++"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = lab.command(&["run", "a.cpp", "-e", "queens"]);
    command.env("CXX", lab.path("slow-g++")).env("GRIDLAB_PORTABLE", "1");
    Ran::of(&mut command, b"").says(3, &["too busy to compile"]);
}

#[test]
fn what_is_no_program_is_refused() {
    let lab = Lab::new();
    lab.write("notes", "hello")
        .write("a.cpp", b"\x7fELF\0\x01\x02\x03")
        .write("big.py", "#".repeat((1 << 20) + 1));
    lab.run(&["run", "notes"]).says(2, &["which language"]);
    lab.run(&["run", "a.cpp"]).says(2, &["not a text file"]);
    lab.run(&["run", "big.py"]).says(2, &["larger than the limit"]);
    lab.run(&["run", "gone.py"]).says(2, &["there is no file gone.py"]);
    lab.run(&["run", "notes", "--html", "./notes"]).says(2, &["would destroy"]);
}

#[test]
fn a_damaged_cache_is_made_again() {
    let lab = Lab::new();
    lab.write("a.py", program("a.py", RIGHT[1].1));
    let run = || {
        Ran::of(
            lab.command(&["run", "a.py", "-e", "robot-square"]).env("GRIDLAB_CACHE", "cache"),
            b"",
        )
    };
    run().says(0, &["Accepted"]);
    for build in std::fs::read_dir(lab.path("cache/builds")).unwrap() {
        std::fs::write(build.unwrap().path().join("program.py"), "").unwrap();
    }
    run().says(0, &["Accepted"]);
}
