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
}

impl<H: Host> Pipeline<H> {
    /// `exercise`, with all that its cases need.
    pub(crate) fn with_helpers<'a>(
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

    /// `exercise`, with the cases that its generator makes from `seed`.
    pub(crate) fn with_generated<'a>(
        &self,
        mut exercise: Cow<'a, Exercise>,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Cow<'a, Exercise>, Error> {
        let Some(generator) = exercise.generator()? else { return Ok(exercise) };
        let fingerprint = exercise.fingerprint();
        let mut known = self.generations.lock().unwrap_or_else(PoisonError::into_inner);
        let cases = match known.get(exercise.name()) {
            Some(last) if last.fingerprint == fingerprint && last.seed == seed => {
                last.cases.clone()
            }
            _ => generate::cases(&self.host, &exercise, &generator, seed, watch)?.into(),
        };
        let generation = Generation { fingerprint, seed, cases: cases.clone() };
        known.insert(exercise.name().into(), generation);
        exercise.to_mut().generated = cases;
        Ok(exercise)
    }
}
