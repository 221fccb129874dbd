use std::fmt::{Debug, Display};
use std::sync::Arc;

use gridlab_engine::board::Picture;
use gridlab_messages::Message;

use crate::protocol::InputRead;

/// A case on standard input, as a report shows it.
pub(crate) trait Shown: Debug + Send + Sync {
    /// What the program reads.
    fn input(&self) -> String;

    /// The case in a few words.
    fn summary(&self) -> Message;

    /// The case, with whatever is wrong in `output` marked. The titles are captions.
    fn pictures(&self, _output: &str) -> Vec<Picture> {
        Vec::new()
    }

    /// What a right program prints, if that is known.
    fn right_output(&self) -> Option<RightOutput>;

    /// Why an output cannot be checked, if it cannot.
    fn why_unchecked(&self) -> Option<Message> {
        None
    }
}

/// What a right program prints.
pub(crate) struct RightOutput {
    pub text: String,
    /// Whether no other answer is right.
    pub is_only: bool,
}

impl RightOutput {
    pub fn only(answer: impl Display) -> Self {
        Self { text: format!("{}\n", answer.to_string().trim_end()), is_only: true }
    }

    pub fn for_example(answer: impl Display) -> Self {
        Self { is_only: false, ..Self::only(answer) }
    }
}

/// What a program read in one case, and what it printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exchange {
    /// Its standard output. A very long one keeps only its beginning.
    pub output: String,
    /// The id of the larger failing case that this one was cut down from.
    pub shrunk_from: Option<String>,
    /// Its prompts, if the case was run alone.
    pub reads: Vec<InputRead>,
    /// Whether it stopped to wait for more input to be typed.
    pub is_waiting: bool,
    pub(crate) puzzle: Arc<dyn Shown>,
    /// Whether `output` is only the beginning.
    pub(crate) is_cut: bool,
    /// What was ruled on. Empty if that is too long to keep.
    pub(crate) answer: String,
}

impl Exchange {
    /// The output that was ruled on, unless it is too long to keep.
    pub fn whole_answer(&self) -> Option<&str> {
        (!self.is_cut).then_some(&self.answer)
    }

    /// Its standard input.
    pub fn input(&self) -> String {
        self.puzzle.input()
    }

    /// What a right program prints, if gridlab knows that.
    pub fn right_output(&self) -> Option<String> {
        Some(self.puzzle.right_output()?.text)
    }

    /// Whether [`Exchange::right_output`] is only one of the answers that may be right.
    pub fn has_other_answers(&self) -> bool {
        self.puzzle.right_output().is_some_and(|right| !right.is_only)
    }

    /// Why the output was not checked: the input is the student's own, and gridlab has no answer.
    pub fn why_unchecked(&self) -> Option<Message> {
        self.puzzle.why_unchecked()
    }

    /// What was taken for its answer. Empty if that is too long to keep.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// The case in a few words, such as `n = 8`.
    pub fn summary(&self) -> Message {
        self.puzzle.summary()
    }

    /// The case with the mistake marked, then any pictures that explain it. Titles are captions.
    pub fn pictures(&self) -> Vec<Picture> {
        self.puzzle.pictures(&self.answer)
    }
}
