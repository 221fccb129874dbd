//! Makes a teacher's exercise ready to judge by: builds its checker, and runs its generator.

use std::borrow::Cow;
use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};

use gridlab_engine::Watch;
use gridlab_messages::message;

use super::{Pipeline, Request, generate};
use crate::exercise::{BuiltChecker, GeneratedCase};
use crate::host::Host;
use crate::{Error, Exercise};

/// The last cases of each exercise, by its name, so that a whole class costs one run of a generator.
pub(super) type Generations = Mutex<HashMap<String, Generation>>;

pub(super) struct Generation {
    fingerprint: String,
    seed: u64,
    cases: Arc<[GeneratedCase]>,
    /// The inputs that had no expected output, each with its path as its id.
    answers: Vec<GeneratedCase>,
}

impl<H: Host> Pipeline<H> {
    /// `exercise`, with all that its cases need.
    pub fn with_helpers<'a>(
        &self,
        exercise: Cow<'a, Exercise>,
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Cow<'a, Exercise>, Error> {
        let mut exercise = self.with_generated(exercise, request.seed, watch)?;
        if let Some(source) = exercise.checker()? {
            let program = self.host.build_checker(&source, watch)?;
            let helper = message!("pipeline-checker", file = source.name());
            let program = program.map_err(|log| generate::unbuilt(&helper, &source, &log))?;
            let program = AssertUnwindSafe(program);
            let checker =
                BuiltChecker { name: source.name().into(), program, reveal: request.reveal };
            exercise.to_mut().built_checker = Some(Arc::new(checker));
        }
        Ok(exercise)
    }

    /// `exercise`, with the cases that its generator makes from `seed`, and the expected outputs
    /// that its solution gives.
    pub fn with_generated<'a>(
        &self,
        mut exercise: Cow<'a, Exercise>,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Cow<'a, Exercise>, Error> {
        let unanswered = |(path, input): (&str, String)| GeneratedCase {
            group: String::new(),
            id: path.into(),
            input: exercise.compare().ended(&input),
            answer: String::new(),
        };
        let mut answers: Vec<_> =
            exercise.unanswered_inputs().into_iter().map(unanswered).collect();
        let has_generator = exercise.spec.generator.is_some();
        if !has_generator && answers.is_empty() {
            return Ok(exercise);
        }
        let fingerprint = exercise.fingerprint();
        let mut known = self.generations.lock().unwrap_or_else(PoisonError::into_inner);
        let is_current = |last: &Generation| last.fingerprint == fingerprint && last.seed == seed;
        if !known.get(exercise.name()).is_some_and(is_current) {
            let cases = self.generate(&exercise, seed, watch)?.into();
            generate::answer(&self.host, &exercise, &mut answers, 0, watch)?;
            known.insert(exercise.name().into(), Generation { fingerprint, seed, cases, answers });
        }
        let generation = &known[exercise.name()];
        if has_generator {
            exercise.to_mut().generated = generation.cases.clone();
        }
        for case in &generation.answers {
            exercise.to_mut().add_expected(&case.id, &case.answer)?;
        }
        Ok(exercise)
    }
}
