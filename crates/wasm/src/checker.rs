//! A teacher's checker in a browser, where a program has no files.

use std::time::Duration;

use gridlab_judge::host::{Build, Checked, Checker, CheckerTexts, Feed, Host, Limits};
use gridlab_judge::{Error, Language, Source};
use gridlab_messages::{Message, message};
use serde::Deserialize;
use serde_json::json;

/// Gives a checker its files in memory.
const CALLER: &str = include_str!("call_checker.py");

pub(crate) struct PythonChecker<H> {
    host: H,
    text: String,
}

/// What the caller prints.
#[derive(Default, Deserialize)]
struct Feedback {
    for_student: String,
    for_teacher: String,
}

impl<H: Host> PythonChecker<H> {
    pub fn new(host: H, source: &Source) -> Result<Self, Error> {
        if source.language != Language::Python {
            return Err(Error::System {
                cause: message!("browser-no-checker", language = source.language.to_string()),
                help: Some(message!("browser-no-checker-help")),
            });
        }
        Ok(Self { host, text: source.text().to_owned() })
    }
}

impl<H: Host + Send> Checker for PythonChecker<H> {
    fn check(
        &self,
        texts: CheckerTexts,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Checked, Error> {
        let caller = Source::new("call_checker.py", CALLER, None)?;
        let program = match self.host.build(&caller, &())? {
            Build::Program(program) => program,
            Build::Rejected(log) => return Err(Error::system(Message::verbatim(log))),
        };
        let CheckerTexts { input, answer, output } = texts;
        let call =
            json!({ "checker": self.text, "input": input, "answer": answer, "output": output });
        let mut runner = program.runner(Limits::for_helpers())?;
        let mut run = runner.run(Feed::Input(&call.to_string()), cpu, cancelled)?;
        // It is a line of the caller.
        run.location = None;
        let Feedback { for_student, for_teacher } =
            serde_json::from_str(&run.stdout).unwrap_or_default();
        Ok(Checked { run, for_student, for_teacher })
    }
}
