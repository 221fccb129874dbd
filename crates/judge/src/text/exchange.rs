use gridlab_engine::board::Picture;
use gridlab_text::shorten;

use super::Question;
use crate::plan::{Conditions, Played};
use crate::runner::{Feed, Runner};
use crate::{Error, Record};

/// What a program read in one case, and what it printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exchange {
    /// Its standard output. A very long one keeps only its beginning.
    pub output: String,
    /// The id of the larger failing case that this one was cut down from.
    pub shrunk_from: Option<String>,
    pub(super) question: Question,
    is_cut: bool,
}

impl Exchange {
    /// Its standard input.
    pub fn input(&self) -> String {
        self.question.input()
    }

    /// The case in a few words, such as `n = 8`.
    pub fn summary(&self) -> String {
        self.question.summary()
    }

    /// The case with the mistake marked, then any pictures that explain it. Titles are captions.
    pub fn pictures(&self) -> Vec<Picture> {
        self.question.pictures(if self.is_cut { "" } else { &self.output })
    }
}

pub(crate) fn play(
    question: &Question,
    runner: &mut Runner,
    conditions: &Conditions,
) -> Result<Played, Error> {
    let mut ran =
        runner.run(Feed::Input(&question.input()), conditions.cpu, conditions.cancelled)?;
    let printed = std::mem::take(&mut ran.stdout);
    let failure =
        ran.failure(conditions.limits, conditions.cpu).or_else(|| question.referee(&printed));
    // Thousands of cases are kept at once.
    let output = shorten(&printed, if conditions.alone { 1 << 16 } else { 4000 });
    let is_cut = output != printed;
    let exchange = Exchange { output, shrunk_from: None, question: question.clone(), is_cut };
    Ok(Played { ran, failure, record: Record::Text(exchange) })
}
