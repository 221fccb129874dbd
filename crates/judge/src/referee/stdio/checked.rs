//! A teacher's input, whose output the teacher's checker rules on.

use std::sync::Arc;
use std::time::Duration;

use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::Puzzle;
use super::words::{brief, unreadable, wrong};
use crate::exercise::BuiltChecker;
use crate::outcome::{RightOutput, Shown};
use crate::protocol::{Checked, CheckerTexts, Ending, Exit};
use crate::referee::helper_fault;
use crate::{Error, Failure};

/// Kattis's exit statuses.
const RIGHT: i32 = 42;
const WRONG: i32 = 43;
const CPU: Duration = Duration::from_secs(10);
const MESSAGE_CHARACTERS: usize = 1000;

#[derive(Debug)]
pub(super) struct ForChecker {
    pub id: String,
    pub input: String,
    pub answer: String,
    pub hidden: bool,
    pub checker: Arc<BuiltChecker>,
}

impl Shown for ForChecker {
    fn input(&self) -> String {
        self.input.clone()
    }

    fn right_output(&self) -> Option<RightOutput> {
        (!self.answer.is_empty()).then(|| RightOutput::for_example(&self.answer))
    }

    fn summary(&self) -> Message {
        Message::verbatim(&self.id)
    }
}

impl Puzzle for ForChecker {
    fn id(&self) -> String {
        self.id.clone()
    }

    fn size(&self) -> u64 {
        self.input.len() as u64
    }

    fn given_answer(&self) -> Option<&str> {
        Some(&self.answer)
    }

    fn rule(&self, _output: &str) -> Option<Failure> {
        None
    }

    fn consult(
        &self,
        output: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Failure>, Error> {
        let texts = CheckerTexts { input: &self.input, answer: &self.answer, output };
        let checked = self.checker.program.check(texts, CPU, cancelled)?;
        match checked.run.ending {
            Ending::Exited(Exit::Code(RIGHT)) => Ok(None),
            Ending::Exited(Exit::Code(WRONG)) => Ok(Some(self.rejection(&checked, output))),
            _ => Err(self.fault(&checked, output)),
        }
    }
}

impl ForChecker {
    fn rejection(&self, checked: &Checked, output: &str) -> Failure {
        let said = |text: &str| {
            Some(shorten(text.trim(), MESSAGE_CHARACTERS)).filter(|text| !text.is_empty())
        };
        let failure = match said(&checked.for_student) {
            _ if output.trim().is_empty() => unreadable(output, message!("puzzle-plain-wanted")),
            Some(message) => wrong(Message::verbatim(message), brief(output)),
            None => wrong(message!("puzzle-checker-rejects"), brief(output)),
        };
        let detail = said(&checked.for_teacher).filter(|_| self.checker.reveal);
        Failure { detail, ..failure }
    }

    /// Students may see this, so it tells nothing of a hidden case.
    fn fault(&self, checked: &Checked, output: &str) -> Error {
        let name = &self.checker.name;
        let cause = if self.hidden && !self.checker.reveal {
            message!("puzzle-checker-fault-hidden", name)
        } else {
            message!(
                "puzzle-checker-fault",
                name,
                output = brief(output),
                case = &self.id,
                fault = helper_fault(&checked.run)
            )
        };
        Error::System {
            cause,
            help: Some(message!("puzzle-checker-fault-help", right = RIGHT, wrong = WRONG)),
        }
    }
}
