//! The students' copy of an exercise: nothing hidden and no solutions, but the same yardstick.

use std::borrow::Cow;

use gridlab_engine::Watch;
use gridlab_messages::Message;

use super::helpers::packing_notes;
use crate::exercise::{self, PACKED_FILE, Packed, StoredYardstick};
use crate::host::Host;
use crate::pipeline::yardstick::{failing, measured_worlds};
use crate::referee::{self, Plan};
use crate::{Error, Exercise, Pipeline, scoring};

/// What [`pack()`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pack {
    /// The zip, which [`Exercise::from_zip`] opens.
    pub zip: Vec<u8>,
    /// The paths of the exercise's files that it lacks.
    pub left_out: Vec<String>,
    /// How many cases it lacks.
    pub hidden_cases: usize,
    /// The points that a perfect program gets on it.
    pub max_score: f64,
    /// Whether it holds the moves of the teacher's solution.
    pub has_yardstick: bool,
    /// What became of a checker, a generator and drivers, in sentences.
    pub notes: Vec<Message>,
}

/// Packs `exercise` for students. A solution that is its yardstick walks the mazes of `seed`.
pub fn pack(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    seed: u64,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Pack, Error> {
    let exercise = &*pipeline.with_generated(Cow::Borrowed(exercise), seed, watch)?;
    let exercise = &exercise.with_least(watch)?;
    let mut files = exercise.public_files()?;
    let copy = Exercise::from_files(exercise.name(), files.clone())?;
    files.extend(exercise.least_for(&copy)?.map(|text| (Exercise::LEAST_FILE.into(), text.into())));
    let yardstick = match exercise.yardstick()?.filter(|_| !exercise.attains_bounds()) {
        None => exercise.stored_yardstick().cloned(),
        Some(solution) => {
            let plan = Plan::whole(&copy, seed)?;
            let moves = pipeline.moves_of(&solution, &plan, threads, watch)?;
            let moves = moves.ok_or_else(|| failing(&solution, exercise))?;
            let worlds = measured_worlds(&plan).filter_map(|(fingerprint, cases)| {
                let each = cases.iter().map(|case| moves.get(&(case.group, case.id.clone())));
                Some((fingerprint, *each.collect::<Option<Vec<_>>>()?.into_iter().max()?))
            });
            let is_yardstick = scoring::is_yardstick(exercise, &plan, &moves);
            is_yardstick.then(|| StoredYardstick { seed, moves: worlds.collect() })
        }
    };
    let hidden = referee::cases(exercise, seed)?.iter().filter(|case| case.hidden).count();
    let hidden_cases = hidden + exercise.packed.as_ref().map_or(0, |packed| packed.hidden_cases);
    let has_yardstick = yardstick.is_some();
    let packed = Packed { format: Packed::FORMAT, hidden_cases, yardstick };
    files.push((PACKED_FILE.into(), packed.to_text().into_bytes()));

    let is_kept = |path: &str| files.iter().any(|(kept, _)| kept.eq_ignore_ascii_case(path));
    let left_out = exercise.files().map(|(path, _)| path).filter(|path| !is_kept(path));
    Ok(Pack {
        left_out: left_out.map(Into::into).collect(),
        zip: exercise::zip(exercise.name(), &files)?,
        hidden_cases,
        max_score: copy.max_score(),
        has_yardstick,
        notes: packing_notes(exercise, &copy, seed)?,
    })
}
