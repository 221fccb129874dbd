//! What the browser has built and run for one judgement so far.
//!
//! The judge cannot wait for a compiler, or for the worker in which a program runs. So the
//! judge is started again and again, and each time replays the journal until something is missing.

use serde::{Deserialize, Deserializer, Serialize, de};

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Journal {
    pub builds: Vec<BuildRecord>,
    #[serde(deserialize_with = "batches")]
    pub runs: Vec<RunRecord>,
    pub lookups: Vec<Lookup>,
    /// Whether a grade rests on it. Then time is counted work, and passes are confirmed as on a computer.
    #[serde(skip)]
    pub is_for_grade: bool,
}

/// The page passes on each batch of records as JSON text, which costs it far less than objects do.
fn batches<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<RunRecord>, D::Error> {
    let mut runs = Vec::new();
    for batch in Vec::<String>::deserialize(deserializer)? {
        runs.append(&mut serde_json::from_str(&batch).map_err(de::Error::custom)?);
    }
    Ok(runs)
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BuildRecord {
    /// That of its [`Sources`](crate::Sources).
    pub key: String,
    pub log: String,
    pub compiles: bool,
    /// Whether it says `long`, and that could not be given 64 bits.
    #[serde(default)]
    pub has_narrow_long: bool,
    /// Whether the compiler ran out of memory.
    #[serde(default)]
    pub was_too_large: bool,
}

/// All that a program did in a case.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RunRecord {
    /// That of its [`Order`](crate::Order). Runs that have the same one come in the order of asking.
    pub key: String,
    /// Its lines to the judge.
    pub told: String,
    pub stdout: String,
    pub stderr: String,
    /// How many bytes it printed, kept or not.
    pub written: u64,
    pub excess: Option<Exceeded>,
    /// The call that ended it, because the sandbox does not allow that.
    pub refused: Option<String>,
    pub cpu_ms: u32,
    pub asleep_ms: u32,
    /// Whether it nested its calls more deeply than the browser allows.
    pub was_too_deep: bool,
}

/// The limits that the protocol has no line for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Exceeded {
    Cpu,
    Sleep,
    Output,
}

/// Frames of a build, and their source lines.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Lookup {
    pub build: usize,
    pub frames: Vec<u64>,
    /// What `addr2line` printed.
    #[serde(default, skip_serializing)]
    pub lines: String,
}
