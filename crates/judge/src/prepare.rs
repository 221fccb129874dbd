//! What comes before the first case: the exercise, its cases and the built program.

use std::borrow::Cow;

use gridlab_engine::Watch;

use crate::build::Program;
use crate::plan::{Plan, Task};
use crate::request::Purpose;
use crate::robot::{self, Choice, Placement};
use crate::text::topcoder;
use crate::{Error, Exercise, Failure, Judge, Request, Selection, Source};

pub(crate) struct Prepared<'a> {
    pub exercise: Option<Cow<'a, Exercise>>,
    /// None if the program failed before it could tell what it is for.
    pub plan: Option<Plan>,
    pub built: Result<Program, Failure>,
    pub notes: Vec<String>,
}

impl Judge {
    pub(crate) fn prepare<'a>(
        &self,
        source: &Source,
        request: Request<'a>,
        watch: &dyn Watch,
    ) -> Result<Prepared<'a>, Error> {
        let mut exercise = stated_exercise(source, request)?;
        // Before the build, so that a wrong request is refused at once.
        let mut plan = plan(exercise.as_deref(), request)?;
        if plan.is_none() && !robot::may_choose(source) {
            return Err(unnamed(source));
        }

        let mut built = match exercise.as_deref().map(Exercise::kind) {
            Some(topcoder::KIND) => topcoder::build(&self.builder, source, watch)?,
            _ => self.builder.build(source, watch)?,
        };
        let mut notes = Vec::new();
        if let (None, Ok(program)) = (&plan, &built) {
            match robot::choice(program, self.isolation, watch)? {
                Choice::Exercise(name) => {
                    exercise = Some(Cow::Owned(Exercise::built_in(name)?));
                    plan = self::plan(exercise.as_deref(), request)?;
                }
                Choice::World(placement) if !matches!(request.selection, Selection::Case(_)) => {
                    notes.push(robot::FIXED_WORLD_NOTE.into());
                    let id = placement.id();
                    plan = Some(Plan::single(&id, Task::Robot(placement), Default::default()));
                }
                Choice::Failed(failure) => built = Err(*failure),
                Choice::World(_) | Choice::Silent => return Err(unnamed(source)),
            }
        }
        Ok(Prepared { exercise, plan, built, notes })
    }
}

/// The exercise, if it can be told without running the program.
fn stated_exercise<'a>(
    source: &Source,
    request: Request<'a>,
) -> Result<Option<Cow<'a, Exercise>>, Error> {
    if let Some(exercise) = request.exercise {
        return Ok(Some(Cow::Borrowed(exercise)));
    }
    let exercise = match Exercise::named_in(source)? {
        None if !robot::may_choose(source) && source.has_contest_class() => {
            Some(Exercise::built_in(topcoder::KIND)?)
        }
        named => named,
    };
    Ok(exercise.map(Cow::Owned))
}

/// The cases that `request` asks for, unless only the running program can tell.
fn plan(exercise: Option<&Exercise>, request: Request) -> Result<Option<Plan>, Error> {
    Ok(match (request.selection, exercise) {
        (Selection::World(..), Some(exercise)) if exercise.spec.family.is_none() => {
            let cause = format!("{} has no robot to put in a world", exercise.name());
            return Err(Error::request(cause, "to run one case, give --case"));
        }
        (Selection::World(world, start), _) => {
            let placement = Placement::new(world.clone(), start)?;
            let limits = exercise.map(|exercise| exercise.spec.limits).unwrap_or_default();
            Some(Plan::single("world", Task::Robot(placement), limits))
        }
        (Selection::Case(id), Some(exercise)) => {
            Some(Plan::one_of(exercise, id, request.seed, request.reveal)?)
        }
        (Selection::All, Some(exercise)) => Some(Plan {
            until_failure: request.purpose == Purpose::CheckStarter,
            ..Plan::whole(exercise, request.seed)?
        }),
        (_, None) => None,
    })
}

fn unnamed(source: &Source) -> Error {
    let marker = source.language.line_comment();
    Error::request(
        format!("cannot tell which exercise {} is for", source.name),
        format!(
            "give --exercise NAME, or put a comment `{marker} gridlab: NAME` in it; the names are {}",
            Exercise::BUILT_IN.join(", ")
        ),
    )
}
