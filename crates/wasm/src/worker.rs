use std::time::Duration;

use gridlab_engine::Watch;
use serde::Serialize;

use crate::recipe::Sources;

/// The JavaScript around the judge.
pub trait Worker: Watch {
    /// The time since the worker started.
    fn now(&self) -> Duration;

    /// Builds a program at once, if it can without waiting. Returns the record or `null` as JSON.
    fn build(&self, sources: &Sources) -> Vec<u8>;

    /// Reads or writes one of a class's files. `site/teach/shelf.js` describes the request.
    fn file(&self, request: &[u8], bytes: &[u8]) -> Vec<u8>;

    /// Runs a case, and returns its record as JSON.
    ///
    /// `hear` takes what the program tells the judge. It returns the byte to reply with, -1 for
    /// none, or -2 once the case is over.
    fn play(&self, order: &Order, hear: &mut dyn FnMut(&[u8]) -> i32) -> Vec<u8>;
}

/// A case to run. `site/toolchains/run.js` reads it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Order<'a> {
    /// What the journal knows its run by.
    pub(crate) key: String,
    /// Which of the journal's builds.
    pub(crate) build: usize,
    /// Differs for each runner, since two must share no state.
    pub(crate) runner: usize,
    pub(crate) start: u8,
    pub(crate) input: Option<&'a str>,
    pub(crate) seconds: f64,
    pub(crate) memory_bytes: u64,
    pub(crate) output_bytes: u64,
}
