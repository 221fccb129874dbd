//! `packed.toml`: what the students' copy of an exercise keeps of the parts that it lacks.

use std::collections::BTreeMap;

use gridlab_engine::ParseError;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::Exercise;
use super::spec::error_at;

/// The file that only the students' copy has.
pub const PACKED_FILE: &str = "packed.toml";

/// What [`PACKED_FILE`] holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    /// [`Packed::FORMAT`].
    pub format: u32,
    /// How many cases only the teacher's copy has.
    pub hidden_cases: usize,
    /// What stands in for the teacher's solution.
    pub yardstick: Option<StoredYardstick>,
}

/// The moves of the teacher's solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredYardstick {
    /// What the mazes that it walked were made from. TOML's numbers are too small for every seed.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// From its worst start, by the fingerprint of a world and its starts.
    pub moves: BTreeMap<String, u64>,
}

impl Packed {
    /// The version that this gridlab writes.
    pub const FORMAT: u32 = 1;

    pub(crate) fn read(text: &str) -> Result<Self, ParseError> {
        let help = message!("exercise-pack-again");
        let packed: Self = toml::from_str(text).map_err(|error| {
            error_at(text, error.span().unwrap_or(0..0), Message::verbatim(error.message()))
                .help(help)
        })?;
        if packed.format != Self::FORMAT {
            let cause =
                message!("exercise-other-format", known = Self::FORMAT, found = packed.format);
            return Err(ParseError::new(cause).help(message!("exercise-update")));
        }
        Ok(packed)
    }

    /// As the file has it.
    pub fn to_text(&self) -> String {
        let table = toml::to_string(self).expect("it is plain data");
        format!("# Written by `gridlab exercise pack`.\n{table}")
    }
}

impl Exercise {
    /// What it keeps of the parts that it lacks, if it is the students' copy.
    pub fn packed(&self) -> Option<&Packed> {
        self.packed.as_ref()
    }

    /// How a score on this copy of an exercise differs from one on the teacher's.
    pub(crate) fn copy_notes(&self, seed: u64) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.packed.as_ref().is_some_and(|packed| packed.hidden_cases > 0) {
            notes.push(message!("exercise-copy-lacks-cases"));
        }
        if self.spec.generator.is_none() && !self.generated.is_empty() {
            notes.push(message!("exercise-copy-fixed-cases"));
        }
        match (self.stored_yardstick(), &self.spec.yardstick) {
            _ if self.shape().is_some() => {}
            (Some(stored), _) if stored.seed != seed => {
                notes.push(message!("exercise-copy-one-seed", seed = stored.seed));
            }
            (None, Some(name)) if self.solutions().next().is_none() => {
                notes.push(message!("exercise-copy-lacks-yardstick", name = name.get_ref()));
            }
            _ => {}
        }
        notes
    }
}

mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
