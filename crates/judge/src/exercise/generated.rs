//! Cases that a teacher's generator makes, and `generated.toml`, which holds them in the students' copy.

use std::sync::Arc;

use gridlab_messages::message;
use serde::{Deserialize, Serialize};

use super::Exercise;
use super::spec::toml_error;
use crate::Error;

pub(super) const GENERATED_FILE: &str = "generated.toml";

/// A case that a generator made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GeneratedCase {
    /// The group's name.
    pub group: String,
    /// What `--case` takes.
    pub id: String,
    /// What the generator printed.
    pub input: String,
    /// What the solution printed.
    pub answer: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "case")]
    cases: Vec<GeneratedCase>,
}

impl Exercise {
    /// Its generated cases, once a pipeline has made them, or those that the students' copy has stored.
    pub fn generated_cases(&self) -> &[GeneratedCase] {
        &self.generated
    }

    /// The cases that a copy without the generator has stored.
    pub(super) fn stored_cases(&self) -> Result<Arc<[GeneratedCase]>, Error> {
        let batch = self.spec.groups.iter().find_map(|group| group.generate.first());
        let (Some(batch), None) = (batch, &self.spec.generator) else { return Ok(Arc::default()) };
        let Some(text) = self.folder.text(GENERATED_FILE) else {
            let help = message!("exercise-no-generator-help");
            return Err(self.error_at(batch.span(), message!("exercise-no-generator"), help));
        };
        let stored: Stored = toml::from_str(&text).map_err(|error| {
            let help = message!("exercise-pack-again");
            self.folder.error(GENERATED_FILE, toml_error(&text, &error).help(help))
        })?;
        Ok(stored.cases.into())
    }

    /// The text of `generated.toml` for the students' copy, if that has any such case.
    pub(super) fn public_generated(&self) -> Option<String> {
        let is_open = |case: &&GeneratedCase| {
            let mut groups = self.spec.groups.iter();
            groups.any(|group| *group.name.get_ref() == case.group && !group.hidden)
        };
        let cases: Vec<GeneratedCase> = self.generated.iter().filter(is_open).cloned().collect();
        cases.first()?;
        let table = toml::to_string(&Stored { cases }).expect("it is plain data");
        Some(format!("# Written by `gridlab exercise pack`.\n{table}"))
    }
}
