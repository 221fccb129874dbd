//! What the teacher said of how to grade. The output folder keeps it from run to run.

use std::path::PathBuf;

use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Layout, Terms};

/// How a class is graded.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The percentage of a score that each day of lateness takes, in place of the course's.
    pub late_penalty: Option<f64>,
    /// Whether a group that fails earns a share of its points.
    pub partial: bool,
    /// Where the course site's table is.
    pub worksheet: Option<PathBuf>,
    /// How to read it.
    pub layout: Layout,
    /// What the course says. Each run gives it anew.
    pub terms: Terms,
}

impl Options {
    /// The percentage that each day of lateness takes, if it takes any.
    pub fn penalty(&self) -> Option<f64> {
        self.late_penalty.or(self.terms.late_penalty).filter(|&percent| percent > 0.0)
    }

    /// Tells which are in use, if any is.
    pub fn note(&self) -> Option<Message> {
        let mut flags = Vec::new();
        let mut undoing = Vec::new();
        let mut add = |flag: String, undo: String| {
            flags.push(Message::verbatim(format!("`{flag}`")));
            undoing.push(Message::verbatim(format!("`{undo}`")));
        };
        let usual = self.terms.late_penalty.unwrap_or(0.0);
        if let Some(percent) = self.late_penalty.filter(|&percent| percent != usual) {
            add(format!("--late-penalty {percent}"), format!("--late-penalty {usual}"));
        }
        if self.partial {
            add("--partial".into(), "--no-partial".into());
        }
        if let Some(name) = self.worksheet.as_ref().and_then(|path| path.file_name()) {
            add(format!("--worksheet {}", name.display()), "--no-worksheet".into());
        }
        for (column, title) in &self.layout.columns {
            add(format!("--column '{column}={title}'"), format!("--column {column}="));
        }
        if let Some(maximum) = self.layout.maximum {
            add(format!("--max-grade {maximum}"), "--max-grade auto".into());
        }
        let count = flags.len();
        let (flags, undoing) = (Message::all_of(flags), Message::one_of(undoing));
        (count > 0).then(|| message!("folder-options", count, flags, undoing))
    }
}
