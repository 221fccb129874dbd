//! The moves of a teacher's solution, for worlds in which no least number is proved.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;

use super::request::Purpose;
use super::{Pipeline, Request, schedule};
use crate::host::{Build, Host};
use crate::referee::Plan;
use crate::scoring::{self, Moves};
use crate::{Error, Exercise, Source, Trial};

/// Kept by exercise and seed, so that a whole class costs one run of the solution. None if it fails.
pub(super) type Yardsticks = Mutex<HashMap<(String, u64), Option<Arc<Moves>>>>;

impl<H: Host> Pipeline<H> {
    /// The moves of the exercise's own solution, if the score of the program that has just been
    /// judged depends on them. That program may be the solution itself.
    pub(super) fn yardstick(
        &self,
        exercise: &Exercise,
        plan: &Plan,
        (source, trials): (&Source, &[Trial]),
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Option<Arc<Moves>>, Error> {
        let Some(solution) = exercise.yardstick()? else { return Ok(None) };
        let earns_points = scoring::earns_points(&scoring::groups(plan, trials));
        if !plan.scored || plan.until_failure || !earns_points {
            return Ok(None);
        }
        let mut known = self.yardsticks.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (exercise.fingerprint(), request.seed);
        let moves = match known.get(&key) {
            Some(moves) => moves.clone(),
            None if source.text == solution.text => scoring::moves(plan, trials).map(Arc::new),
            None => self.moves_of(&solution, plan, request.threads, watch)?.map(Arc::new),
        };
        known.insert(key, moves.clone());
        // A check goes on, because the solution's own report says what is wrong with it.
        if moves.is_none() && request.purpose == Purpose::Judge {
            let cause = format!("{}, the yardstick of {}, fails", solution.name, exercise.name());
            let help = "mend it: `gridlab exercise check` says how it fails";
            return Err(Error::request(cause, help));
        }
        Ok(moves)
    }

    /// None if the solution fails.
    fn moves_of(
        &self,
        solution: &Source,
        plan: &Plan,
        threads: usize,
        watch: &dyn Watch,
    ) -> Result<Option<Moves>, Error> {
        let Build::Program(program) = self.host.build(solution, watch)? else { return Ok(None) };
        let attempts = schedule::run(&self.host, &*program, plan, threads, watch)?;
        let trials: Vec<Trial> = attempts.into_iter().map(|attempt| attempt.trial).collect();
        Ok(scoring::moves(plan, &trials))
    }
}
