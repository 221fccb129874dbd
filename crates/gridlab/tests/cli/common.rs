//! Runs the binary in a scratch folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A scratch folder to run gridlab in.
pub struct Lab(tempfile::TempDir);

/// How a command ended.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// gridlab, with the environment that every test gives it.
pub fn usual_command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlab"));
    command.env("NO_COLOR", "1");
    command.env("GRIDLAB_SHOW", "repair");
    command.env("GRIDLAB_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    command.env("GRIDLAB_LOCALE", "en");
    command
}

impl Lab {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = usual_command();
        command.args(args).current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(args), input.as_ref())
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        let ran = Self { status: output.status.code().unwrap_or(-1), out, err };
        crate::judged::keep(command, ran.status, &ran.out);
        ran
    }

    /// The JSON document of a command that must have ended with `status`.
    #[track_caller]
    pub fn json(&self, status: i32) -> Value {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    /// Checks the exit status, and that each phrase was printed on either stream.
    #[track_caller]
    pub fn says(&self, status: i32, phrases: &[&str]) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.status, status, "{all}");
        for phrase in phrases {
            assert!(all.contains(phrase), "no {phrase:?} in:\n{all}");
        }
        self
    }
}

/// A file of the optional outside test data, or `None` after saying that the test is skipped.
pub fn shared(name: &str) -> Option<PathBuf> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let path = std::env::var_os("GRIDLAB_TEST_DATA").map_or_else(beside, PathBuf::from).join(name);
    if !path.exists() {
        skip(&format!("the outside test data has no {name}"));
    }
    path.canonicalize().ok()
}

/// Whether this system has the whole sandbox. If not, says that the test is skipped.
pub fn can_confine() -> bool {
    let can = gridlab_native::Confinement::available().is_full();
    if !can {
        skip("this kernel cannot confine programs");
    }
    can
}

/// Says that the test is skipped for want of `tool`. With `CI=true` that is a failure.
#[cfg(target_os = "linux")]
pub fn skip_without(tool: &str) {
    assert!(!std::env::var("CI").is_ok_and(|value| value == "true"), "CI has no {tool}");
    skip(&format!("the system has no {tool}"));
}

/// Written directly, because the test harness hides what `eprintln!` prints.
fn skip(why: &str) {
    std::io::stderr().write_all(format!("skipped: {why}\n").as_bytes()).unwrap();
}

/// A process that ends with the test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
