//! The moves of a teacher's solution, for worlds in which no least number is proved.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;
use gridlab_engine::board::Direction;
use gridlab_messages::message;

use super::request::Purpose;
use super::{Pipeline, Request, schedule};
use crate::exercise::{PACKED_FILE, StoredYardstick};
use crate::host::{Build, Host};
use crate::referee::{Case, Plan};
use crate::scoring::{self, Moves};
use crate::{Error, Exercise, Source, Trial, fingerprint};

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
        let earns_points = scoring::earns_points(&scoring::groups(plan, trials));
        if !plan.scored || plan.until_failure || !earns_points || exercise.attains_bounds() {
            return Ok(None);
        }
        if let Some(stored) = exercise.stored_yardstick() {
            return stored_moves(stored, exercise, plan).map(|moves| Some(moves.into()));
        }
        let Some(solution) = exercise.yardstick()? else { return Ok(None) };
        let mut known = self.yardsticks.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (exercise.fingerprint(), request.seed);
        let moves = match known.get(&key) {
            Some(moves) => moves.clone(),
            None if source.build_files() == solution.build_files() => {
                scoring::moves(plan, trials).map(Arc::new)
            }
            None => self.moves_of(&solution, plan, request.threads, watch)?.map(Arc::new),
        };
        known.insert(key, moves.clone());
        // A check goes on, because the solution's own report says what is wrong with it.
        if moves.is_none() && request.purpose == Purpose::Judge {
            return Err(failing(&solution, exercise));
        }
        Ok(moves.filter(|moves| scoring::is_yardstick(exercise, plan, moves)))
    }

    /// What the students' `copy` of `exercise` keeps of a solution that is its yardstick.
    pub fn yardstick_to_store(
        &self,
        exercise: &Exercise,
        copy: &Exercise,
        Request { seed, threads, .. }: Request,
        watch: &dyn Watch,
    ) -> Result<Option<StoredYardstick>, Error> {
        let Some(solution) = exercise.yardstick()?.filter(|_| !exercise.attains_bounds()) else {
            return Ok(exercise.stored_yardstick().cloned());
        };
        let plan = Plan::whole(copy, seed)?;
        let moves = self.moves_of(&solution, &plan, threads, watch)?;
        let moves = moves.ok_or_else(|| failing(&solution, exercise))?;
        let worlds = measured_worlds(&plan).filter_map(|(fingerprint, cases)| {
            let each = cases.iter().map(|case| moves.get(&(case.group, case.id.clone())));
            Some((fingerprint, *each.collect::<Option<Vec<_>>>()?.into_iter().max()?))
        });
        let is_yardstick = scoring::is_yardstick(exercise, &plan, &moves);
        Ok(is_yardstick.then(|| StoredYardstick { seed, moves: worlds.collect() }))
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
        let (attempts, _) = schedule::run(&self.host, &*program, plan, threads, watch)?;
        let trials: Vec<Trial> = attempts.into_iter().map(|attempt| attempt.trial).collect();
        Ok(scoring::moves(plan, &trials))
    }
}

fn failing(solution: &Source, exercise: &Exercise) -> Error {
    let cause =
        message!("pipeline-yardstick-fails", file = solution.name(), exercise = exercise.name());
    Error::request(cause, message!("pipeline-yardstick-fails-help"))
}

/// Gives every start in a world the stored moves of the worst one, which is all that cost compares.
fn stored_moves(
    stored: &StoredYardstick,
    exercise: &Exercise,
    plan: &Plan,
) -> Result<Moves, Error> {
    let mut moves = Moves::new();
    for (fingerprint, cases) in measured_worlds(plan) {
        match stored.moves.get(&fingerprint) {
            Some(&worst) => {
                moves.extend(cases.iter().map(|case| ((case.group, case.id.clone()), worst)))
            }
            // The teacher's solution need not earn a bonus.
            None if plan.groups[cases[0].group].bonus => {}
            None => {
                let (exercise, case) = (exercise.name(), &cases[0].id);
                let cause =
                    message!("pipeline-yardstick-stale", file = PACKED_FILE, exercise, case);
                return Err(Error::request(cause, message!("pipeline-yardstick-stale-help")));
            }
        }
    }
    Ok(moves)
}

/// The cases in each world that counts for cost, with a fingerprint of that world and its starts.
fn measured_worlds(plan: &Plan) -> impl Iterator<Item = (String, &[Case])> {
    let world_of = |case: &Case| case.placement().map(|placement| Arc::as_ptr(&placement.world));
    plan.cases.chunk_by(move |one, next| world_of(one) == world_of(next)).filter_map(|cases| {
        let world = &cases[0].placement().filter(|placement| placement.every_start)?.world;
        let mut text = world.size().to_string();
        for room in world.rooms() {
            text += &format!(" {room}");
            let doors =
                Direction::ALL.into_iter().filter(|&side| world.through(room, side).is_some());
            text.extend(doors.map(Direction::letter));
        }
        for placement in cases.iter().filter_map(Case::placement) {
            text += &format!(" @{}", placement.start);
        }
        Some((fingerprint([text.as_bytes()]), cases))
    })
}
