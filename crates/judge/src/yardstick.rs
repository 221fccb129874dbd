//! The moves of a teacher's solution, for worlds in which no least number is proved.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Error, Exercise, Trial};

/// The moves by the case's group and id.
pub(crate) type Moves = HashMap<(usize, String), u64>;

/// Kept by exercise and seed, so that a whole class costs one run of the solution.
#[derive(Default)]
pub(crate) struct Yardsticks(Mutex<HashMap<(String, u64), Arc<Moves>>>);

impl Yardsticks {
    /// The moves in the trials that `run` gives, which is called only the first time.
    pub fn get(
        &self,
        exercise: &Exercise,
        seed: u64,
        run: impl FnOnce() -> Result<Vec<Trial>, Error>,
    ) -> Result<Arc<Moves>, Error> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (exercise.fingerprint(), seed);
        if let Some(moves) = known.get(&key) {
            return Ok(moves.clone());
        }
        let moves = |trial: Trial| {
            let moves = trial.walk().filter(|_| trial.failure.is_none())?.moves;
            Some(((trial.group, trial.id), moves))
        };
        let moves = Arc::new(run()?.into_iter().filter_map(moves).collect::<Moves>());
        known.insert(key, moves.clone());
        Ok(moves)
    }
}
