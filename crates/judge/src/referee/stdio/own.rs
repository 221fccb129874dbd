//! An input that the student has made up.

use std::sync::Arc;

use gridlab_engine::board::Picture;
use gridlab_messages::{Message, message};

use super::{Puzzle, Topic, cases, shared, topic};
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::Reading;
use crate::referee::{Case, Setup};
use crate::{Error, Exercise, Failure};

const ID: &str = "input";

#[derive(Debug)]
pub(crate) struct OwnInput {
    text: String,
    /// Whether more may be typed, so that a program waits at its end.
    is_open: bool,
    /// What knows the right answer, or why nothing does.
    known: Result<Arc<dyn Puzzle>, Message>,
}

impl OwnInput {
    /// `open_cases` are those of `exercise`. `solve` gives what the teacher's solution prints.
    pub fn new(
        text: &str,
        is_open: bool,
        exercise: Option<&Exercise>,
        open_cases: &[Case],
        solve: impl FnOnce(&str) -> Result<Result<String, Message>, Error>,
    ) -> Result<Self, Error> {
        let mut text = text.replace("\r\n", "\n");
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        let same = open_cases.iter().find_map(|case| match &case.setup {
            Setup::Stdio(puzzle) if words(&puzzle.input()).eq(words(&text)) => Some(puzzle),
            _ => None,
        });
        let known = match (exercise, same) {
            (None, _) => Err(message!("input-no-exercise")),
            (_, Some(puzzle)) => Ok(puzzle.clone()),
            (Some(exercise), None) => match topic(*exercise.spec.kind.get_ref()) {
                Some(topic) => in_topic(topic, &text),
                None => solve(&text)?
                    .map(|answer| cases::own(exercise, ID, text.clone(), answer, false)),
            },
        };
        Ok(Self { text, is_open, known })
    }

    pub fn into_case(self) -> (&'static str, Setup) {
        (ID, Setup::Stdio(shared(self)))
    }

    fn known(&self) -> Option<&dyn Puzzle> {
        self.known.as_deref().ok()
    }
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.lines().flat_map(|line| line.split_whitespace().chain(["\n"])).map(String::from)
}

/// A topic reads more forms than its statement promises to a program, such as a case's id.
fn in_topic(topic: &Topic, text: &str) -> Result<Arc<dyn Puzzle>, Message> {
    let puzzle =
        (topic.read)(text).map_err(|error| message!("input-invalid", why = error.cause))?;
    let parts = |text: &str| {
        let parts = text.split(|sign: char| sign.is_whitespace() || ",:".contains(sign));
        let plain =
            |part: &str| part.parse::<f64>().map_or(part.into(), |number| number.to_string());
        let mut parts: Vec<String> = parts.filter(|part| !part.is_empty()).map(plain).collect();
        parts.sort();
        parts
    };
    let form = puzzle.input();
    if parts(text) == parts(&form) {
        return Ok(puzzle);
    }
    Err(message!("input-other-form", form = form.trim_end()))
}

impl Shown for OwnInput {
    fn input(&self) -> String {
        self.text.clone()
    }

    fn summary(&self) -> Message {
        message!("input-own")
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        self.known().map(|known| known.pictures(output)).unwrap_or_default()
    }

    fn right_output(&self) -> Option<RightOutput> {
        self.known()?.right_output()
    }

    fn why_unchecked(&self) -> Option<Message> {
        self.known.as_ref().err().cloned()
    }
}

impl Puzzle for OwnInput {
    fn id(&self) -> String {
        ID.into()
    }

    fn size(&self) -> u64 {
        self.text.len() as u64
    }

    fn is_open(&self) -> bool {
        self.is_open
    }

    fn read(&self, output: &str) -> Option<Reading> {
        self.known()?.read(output)
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        self.known()?.rule(output)
    }

    fn consult(
        &self,
        output: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Failure>, Error> {
        self.known().map_or(Ok(None), |known| known.consult(output, cancelled))
    }
}
