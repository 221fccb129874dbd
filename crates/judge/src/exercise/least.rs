//! `least.toml`: what the search found for a shape, kept so that no run waits for it.

use std::sync::{Arc, OnceLock};

use gridlab_engine::Watch;
use gridlab_engine::board::Direction;
use gridlab_engine::robot::shape::{Budget, Outcome, Shape};
use serde::{Deserialize, Serialize};

use super::{Exercise, parameters};
use crate::{Error, Parameters, Walk, fingerprint};

const FORMAT: u32 = 1;

/// What is known of the least moves of an exercise's shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Found {
    pub outcome: Outcome,
    #[serde(rename = "size")]
    pub sizes: Vec<FoundSize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FoundSize {
    pub parameters: Parameters,
    pub bound: u32,
    pub exact: bool,
    /// The strategy's, from its worst start.
    pub moves: u32,
    /// The strategy's moves from each start in reading order, such as `NNE`.
    walks: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    /// Of the shape, its sizes and `found`: a change to any of them makes the file stale.
    fingerprint: String,
    #[serde(flatten)]
    found: Found,
}

/// Where an exercise's [`Found`] comes from.
#[derive(Clone, Debug)]
pub(super) enum Knowledge {
    Stored(Arc<Found>),
    /// A quick search, which is made when it is first needed.
    Quick(Arc<OnceLock<Found>>),
}

impl Default for Knowledge {
    fn default() -> Self {
        Self::Quick(Arc::default())
    }
}

impl Found {
    pub fn size(&self, parameters: &Parameters) -> Option<&FoundSize> {
        self.sizes.iter().find(|size| size.parameters == *parameters)
    }
}

impl Exercise {
    /// The file that keeps the least moves of a shape.
    pub const LEAST_FILE: &str = "least.toml";

    /// The same exercise, with the [`LEAST_FILE`](Self::LEAST_FILE) of a new search if it has a shape.
    pub fn searched(&self, budget: Budget, watch: &dyn Watch) -> Result<Self, Error> {
        let mut exercise = self.clone();
        if let Some(shape) = self.shape() {
            let found = self.search(shape, budget, watch)?;
            let text = self.least_text(shape, found.clone())?;
            exercise.folder.add(Self::LEAST_FILE.into(), text.into_bytes())?;
            exercise.knowledge = Knowledge::Stored(found.into());
        }
        Ok(exercise)
    }

    /// As [`Exercise::searched`], unless it has a result that is up to date.
    pub fn with_least(&self, watch: &dyn Watch) -> Result<Self, Error> {
        if self.has_stored_least() { Ok(self.clone()) } else { self.searched(Budget::FULL, watch) }
    }

    /// What the best strategy found for its shape does in place of `walk`, if that counts for cost.
    pub fn reference_moves(&self, walk: &Walk) -> Option<Vec<Direction>> {
        let shape = self.shape()?;
        let size = self.found()?.size(&walk.parameters)?;
        let values: Vec<u32> =
            shape.parameters().iter().map(|name| size.parameters[name]).collect();
        let starts = shape.member(&values).ok()?.starts;
        let letters = size.walks.get(starts.iter().position(|&start| start == walk.start)?)?;
        letters.chars().map(Direction::from_letter).collect()
    }

    /// Whether its [`LEAST_FILE`](Self::LEAST_FILE) is there, and up to date.
    pub fn has_stored_least(&self) -> bool {
        matches!(self.knowledge, Knowledge::Stored(_))
    }

    /// None unless it has a sound shape.
    pub(crate) fn found(&self) -> Option<&Found> {
        match &self.knowledge {
            Knowledge::Stored(found) => Some(found),
            Knowledge::Quick(cell) => cell.get().or_else(|| {
                // Outside the lock: a thread that waits for the search may take up another's run.
                let found = self.search(self.shape()?, Budget::QUICK, &()).ok()?;
                Some(cell.get_or_init(|| found))
            }),
        }
    }

    pub(crate) fn attains_bounds(&self) -> bool {
        self.found().is_some_and(|found| found.outcome == Outcome::Attained)
    }

    /// The file for `copy`, which may lack hidden sizes: the same strategy in those that it has.
    pub fn least_for(&self, copy: &Self) -> Result<Option<String>, Error> {
        let Some((shape, found)) = copy.shape().zip(self.found()) else { return Ok(None) };
        let open = copy.measured(shape, &copy.spec.groups)?;
        let sizes = open.iter().filter_map(|values| found.size(&parameters(shape, values)));
        let found = Found { outcome: found.outcome, sizes: sizes.cloned().collect() };
        copy.least_text(shape, found).map(Some)
    }

    /// A file that is damaged, or that was made for another shape or other sizes, is passed over.
    pub(super) fn read_least(&self) -> Option<Knowledge> {
        let file: File = toml::from_str(&self.folder.text(Self::LEAST_FILE)?).ok()?;
        let expected = self.least_fingerprint(self.shape()?, &file.found).ok()?;
        let is_current = file.format == FORMAT && file.fingerprint == expected;
        is_current.then(|| Knowledge::Stored(file.found.into()))
    }

    fn search(&self, shape: &Shape, budget: Budget, watch: &dyn Watch) -> Result<Found, Error> {
        let survey = self.survey(shape)?;
        let least = survey.least(budget, watch)?;
        let letters = |walk: &Vec<Direction>| walk.iter().map(|way| way.letter()).collect();
        let sizes = survey.sizes().iter().zip(&least.sizes).map(|(member, size)| FoundSize {
            parameters: parameters(shape, &member.values),
            bound: size.bound,
            exact: size.is_exact,
            moves: size.moves,
            walks: size.walks.iter().map(letters).collect(),
        });
        Ok(Found { outcome: least.outcome, sizes: sizes.collect() })
    }

    fn least_text(&self, shape: &Shape, found: Found) -> Result<String, Error> {
        let fingerprint = self.least_fingerprint(shape, &found)?;
        let table = toml::to_string(&File { format: FORMAT, fingerprint, found });
        let table = table.expect("it is plain data");
        Ok(format!("# Written by `gridlab exercise least`. A changed file is not used.\n{table}"))
    }

    fn least_fingerprint(&self, shape: &Shape, found: &Found) -> Result<String, Error> {
        let lines = shape.description();
        let facts = serde_json::json!([
            lines.parameters,
            [&lines.width, &lines.height, &lines.room],
            [&lines.start, &lines.answer],
            lines.largest,
            self.measured(shape, &self.spec.groups)?,
            found,
        ]);
        Ok(fingerprint([facts.to_string().as_bytes()]))
    }
}
