use std::fmt::Debug;
use std::sync::Arc;

use gridlab_engine::board::Picture;
use gridlab_messages::Message;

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
}

/// What a program read in one case, and what it printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exchange {
    /// Its standard output. A very long one keeps only its beginning.
    pub output: String,
    /// The id of the larger failing case that this one was cut down from.
    pub shrunk_from: Option<String>,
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
