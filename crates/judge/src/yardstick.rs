//! The moves of a teacher's solution, for worlds in which no least number is proved.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;

use crate::plan::Plan;
use crate::request::Purpose;
use crate::{Error, Exercise, Judge, Request, Source, Trial, schedule};

/// The moves by the case's group and id.
pub(crate) type Moves = HashMap<(usize, String), u64>;

/// Kept by exercise and seed, so that a whole class costs one run of the solution. None if it fails.
pub(crate) type Yardsticks = Mutex<HashMap<(String, u64), Option<Arc<Moves>>>>;

impl Judge {
    /// The moves of the exercise's own solution, if they are its yardstick. That may be the program
    /// that has just been `judged`.
    pub(crate) fn yardstick(
        &self,
        exercise: &Exercise,
        plan: &Plan,
        judged: (&Source, &[Trial]),
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Option<Arc<Moves>>, Error> {
        let Some(solution) = exercise.yardstick()? else { return Ok(None) };
        let mut known = self.yardsticks.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (exercise.fingerprint(), request.seed);
        let moves = match known.get(&key) {
            Some(moves) => moves.clone(),
            None if judged.0.text == solution.text => moves(plan, judged.1.iter()),
            None => match self.builder.build(&solution, watch)? {
                Ok(program) => {
                    let threads = request.threads.max(1);
                    let finished = schedule::run(plan, &program, self.isolation, threads, watch)?;
                    moves(plan, finished.iter().map(|it| &it.trial))
                }
                Err(_) => None,
            },
        };
        known.insert(key, moves.clone());
        // A check goes on, because the solution's own report says what is wrong with it.
        if moves.is_none() && request.purpose == Purpose::Judge {
            let cause = format!("{}, the yardstick of {}, fails", solution.name, exercise.name());
            return Err(Error::request(
                cause,
                "mend it: `gridlab exercise check` says how it fails",
            ));
        }
        Ok(moves)
    }
}

/// None if a required case failed.
fn moves<'a>(plan: &Plan, trials: impl Iterator<Item = &'a Trial>) -> Option<Arc<Moves>> {
    let mut moves = Moves::new();
    for trial in trials {
        match trial.failure {
            Some(_) if plan.groups[trial.group].bonus => {}
            Some(_) => return None,
            None => drop(moves.insert((trial.group, trial.id.clone()), trial.walk()?.moves)),
        }
    }
    Some(moves.into())
}
