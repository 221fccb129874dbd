//! What is known of how and when a student's work was handed in.

use std::collections::BTreeMap;

use gridlab_course::Time;
use serde::{Deserialize, Serialize};

/// What a student's hand-in files say, apart from their programs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandedIn {
    /// The title of the part, in the newest file.
    pub part: String,
    /// What the site called that file, without its ending.
    pub stem: String,
    /// One name, or those of a pair, as they were typed.
    pub names: Vec<String>,
    /// When it was made, by the student's own clock.
    pub made: Time,
    /// By `EXERCISE/NAME` or `NAME`, the path of each answer that is not a program.
    pub answers: BTreeMap<String, String>,
    /// The fingerprint of the programs and the answers.
    pub work: String,
}

/// The times that decide whether work is late.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Times {
    /// When the course site took the work.
    pub handed_in: Option<Time>,
    /// The date for the whole class.
    pub due: Option<Time>,
    /// The student's own, later date.
    pub extension: Option<Time>,
    /// How many seconds late the course site says it is, by the site's own dates.
    #[serde(skip)]
    pub(crate) reported: Option<i64>,
    /// Whether `handed_in` is from the terms, which overrule a worksheet.
    #[serde(skip)]
    pub(crate) is_given: bool,
}

impl Times {
    /// Whether none is known.
    pub fn is_empty(&self) -> bool {
        self.handed_in.or(self.due).or(self.extension).is_none()
    }
}
