//! Builds and runs the examples with the bare tools, which is far quicker than judging each.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use gridlab_judge::tutoring::{Warning, compile_error, warnings};
use gridlab_judge::{Complaint, Failure, Language, Source, Verdict};
use tempfile::TempDir;

/// The robot's functions, on one line.
const ROBOT: &str = "int canMove(char); void moveRobot(char); void display(int);";

/// An example as a program. One that has no `main` is put into one.
pub fn whole(language: Language, code: &str) -> Source {
    let (includes, lines): (Vec<&str>, Vec<&str>) =
        code.lines().partition(|line| line.starts_with("#include"));
    let code = lines.join("\n");
    let in_main = |before, after| {
        if code.contains("main(") { code.clone() } else { format!("{before}\n{code}\n{after}") }
    };
    let text = match language.name() {
        "python" => code.clone(),
        "java" => in_main("class Main { public static void main(String[] args) {", "}}"),
        "rust" => in_main("fn main() {", "}"),
        _ => format!("{}\n{ROBOT}\n{}", includes.join("\n"), in_main("int main() {", "}")),
    };
    Source::new(&format!("program.{}", language.extension()), &(text + "\n"), Some(language))
        .unwrap()
}

pub struct Tools {
    folder: TempDir,
    /// Python and Java start slowly, so one process of each serves all their examples.
    server: Option<Child>,
}

impl Tools {
    pub fn new(language: Language) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let start = |tool: &str, script: &str| {
            let script = format!("{}/src/tests/{script}", env!("CARGO_MANIFEST_DIR"));
            let mut command = Command::new(tool);
            command.arg(script).current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
            command.spawn().unwrap()
        };
        let server = match language.name() {
            "python" => Some(start("python3", "each.py")),
            "java" => Some(start("java", "Each.java")),
            _ => None,
        };
        Self { folder, server }
    }

    /// The compile error or the crash of `source`, and its warnings.
    pub fn try_out(&mut self, source: &Source, is_run: bool) -> (Option<Failure>, Vec<Warning>) {
        std::fs::write(self.folder.path().join(source.name()), source.text()).unwrap();
        let said = self.ask_server().unwrap_or_else(|| self.compile(source, is_run));
        let (log, crash) = said.split_once("crash at ").unwrap_or((&said, ""));
        let crash = crash.split_once('\n').map(|(place, headline)| {
            let complaint = Complaint { headline: headline.trim().into(), ..Complaint::default() };
            let mut failure =
                Failure::new(Verdict::Crash, gridlab_messages::Message::verbatim(headline));
            failure.complaint = Some(complaint.into());
            failure.at(source.locations_in(place).next())
        });
        let is_refused = log.contains("error:") || log.contains("error[");
        (crash.or(is_refused.then(|| compile_error(log, source))), warnings(log, source))
    }

    /// A server tries the program once for each line that it gets, and ends its answer with a 0.
    fn ask_server(&mut self) -> Option<String> {
        let server = self.server.as_mut()?;
        writeln!(server.stdin.as_mut()?).unwrap();
        let mut said = Vec::new();
        BufReader::new(server.stdout.as_mut()?).read_until(0, &mut said).unwrap();
        Some(String::from_utf8_lossy(&said).replace('\0', ""))
    }

    fn compile(&self, source: &Source, is_run: bool) -> String {
        let command = match source.language.name() {
            "rust" if is_run => "rustc --edition=2021",
            "rust" => "rustc --edition=2021 --emit=metadata",
            "c" => {
                "gcc -Wall -Wextra -Wl,--defsym=canMove=0,--defsym=moveRobot=0,--defsym=display=0"
            }
            _ => {
                "g++ -Wall -Wextra -Wl,--defsym=_Z7canMovec=0,--defsym=_Z9moveRobotc=0,--defsym=_Z7displayi=0"
            }
        };
        let run = |command: &mut Command| {
            let output = command.current_dir(&self.folder).output().unwrap();
            (output.status.success(), String::from_utf8_lossy(&output.stderr).into_owned())
        };
        let words: Vec<&str> = command.split(' ').collect();
        let (is_built, log) =
            run(Command::new(words[0]).args(&words[1..]).args([source.name(), "-o", "program"]));
        if !is_built || !is_run || source.language.name() != "rust" {
            return log;
        }
        log + &run(&mut Command::new(self.folder.path().join("program")))
            .1
            .replace("panicked at", "crash at")
    }
}

impl Drop for Tools {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.server.as_mut().map(Child::wait);
    }
}
