//! What comes before the first case: the exercise, its cases and the built program.

use std::borrow::Cow;

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};
use gridlab_syntax::File;

use super::request::Purpose;
use super::{Pipeline, Request, Selection, own_input};
use crate::adapter::{self, Built, Declared, Hint};
use crate::exercise::Limits;
use crate::host::{Build, Host, Program};
use crate::protocol::{Call, Channel, Declaration, Feed};
use crate::referee::robot::Placement;
use crate::referee::{Allowances, Conditions, Plan, Setup, failure_of};
use crate::{Error, Exercise, Failure, Location, Source, compiler, language};

pub(super) struct Prepared<'a> {
    pub exercise: Option<Cow<'a, Exercise>>,
    /// None if the program failed before it could tell what it is for.
    pub plan: Option<Plan>,
    pub built: Built,
    pub notes: Vec<Message>,
}

pub(super) fn prepare<'a>(
    pipeline: &Pipeline<impl Host>,
    source: &Source,
    request: Request<'a>,
    watch: &dyn Watch,
) -> Result<Prepared<'a>, Error> {
    let host = pipeline.host();
    let exercise = stated_exercise(host, source, request)?;
    let exercise =
        exercise.map(|exercise| pipeline.with_helpers(exercise, request, watch)).transpose()?;
    // Before the build, so that a wrong request is refused at once.
    let own = |input| own_input::plan(pipeline, exercise.as_deref(), input, request.seed, watch);
    let plan = match request.selection {
        Selection::Input(text) => Some(own((text, false))?),
        Selection::Typed(text) => Some(own((text, true))?),
        _ => plan(exercise.as_deref(), request)?,
    };
    let Some(plan) = plan else {
        return prepare_by_running(host, source, request, watch);
    };
    let built = build(host, source, exercise.as_deref(), watch)?;
    Ok(Prepared { exercise, plan: Some(plan), built, notes: Vec::new() })
}

/// For a program that tells what it is for only when it runs.
fn prepare_by_running<'a>(
    host: &dyn Host,
    source: &Source,
    request: Request,
    watch: &dyn Watch,
) -> Result<Prepared<'a>, Error> {
    if adapter::hint(source) != Some(Hint::WillDeclare) {
        return Err(unnamed(source));
    }
    let failed =
        |failure| Prepared { exercise: None, plan: None, built: Err(failure), notes: Vec::new() };
    let program = match compile(host, source, watch)? {
        Ok(program) => program,
        Err(failure) => return Ok(failed(failure)),
    };
    match listen(&*program, source, watch)? {
        Heard::Declared(Declared::Exercise(name)) => {
            let exercise = Exercise::built_in(name)?;
            let plan = plan(Some(&exercise), request)?;
            let exercise = Some(Cow::Owned(exercise));
            Ok(Prepared { exercise, plan, built: Ok(program), notes: Vec::new() })
        }
        Heard::Declared(Declared::World(_)) if matches!(request.selection, Selection::Case(_)) => {
            Err(unnamed(source))
        }
        Heard::Declared(Declared::World(placement)) => {
            let plan = Plan::single(&placement.id(), Setup::Robot(placement), Limits::default());
            let notes = vec![message!("pipeline-fixed-world")];
            Ok(Prepared { exercise: None, plan: Some(plan), built: Ok(program), notes })
        }
        Heard::Failure(failure) => Ok(failed(*failure)),
        Heard::Nothing => Err(unnamed(source)),
    }
}

impl<H: Host> Pipeline<H> {
    /// The built-in exercise that a program's code implies, if any. It may be run to find that out.
    pub fn implied_exercise(&self, source: &Source) -> Result<Option<&'static str>, Error> {
        let (source, _) = &super::corrections::correct(&self.host, source, &())?;
        match adapter::hint(source) {
            None => return Ok(None),
            Some(Hint::Exercise(name)) => return Ok(Some(name)),
            Some(Hint::WillDeclare) => {}
        }
        let Build::Program(program) = self.host.build(source, &())? else { return Ok(None) };
        match listen(&*program, source, &()) {
            Ok(Heard::Declared(Declared::Exercise(name))) => Ok(Some(name)),
            Ok(_) | Err(Error::Request { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }
}

/// Compiles `source`, with whatever it needs added to run on `exercise`.
pub(super) fn build(
    host: &dyn Host,
    source: &Source,
    exercise: Option<&Exercise>,
    watch: &dyn Watch,
) -> Result<Built, Error> {
    let compile = |source: &Source| compile(host, source, watch);
    match exercise {
        Some(exercise) => adapter::build(source, exercise, &compile),
        None => compile(source),
    }
}

fn compile(host: &dyn Host, source: &Source, watch: &dyn Watch) -> Result<Built, Error> {
    let build = |source: &Source| {
        Ok::<_, Error>(match host.build(source, watch)? {
            Build::Program(program) => Ok(program),
            Build::Rejected(log) => Err(compiler::compile_error(&log, source)),
        })
    };
    let Some(filled) = language::filled(source) else { return build(source) };
    // A refusal must quote the student's own text. Whichever is likelier to serve is built first.
    if source.files().iter().all(File::is_understood) {
        return build(&filled)?.map_or_else(|_| build(source), |program| Ok(Ok(program)));
    }
    match build(source)? {
        Ok(program) => Ok(build(&filled)?.or(Ok(program))),
        refused => Ok(refused),
    }
}

/// What a program did up to its first call of the robot.
enum Heard {
    Declared(Declared),
    Failure(Box<Failure>),
    Nothing,
}

/// Stops a program at its first call, and keeps that if it is a declaration.
struct Listener(Option<Declaration>);

impl Channel for Listener {
    fn doors(&self) -> u8 {
        0
    }

    fn hear(&mut self, call: Call, _location: Option<Location>) -> bool {
        if let Call::Declare(declaration) = call {
            self.0 = Some(declaration);
        }
        false
    }
}

fn listen(program: &dyn Program, source: &Source, watch: &dyn Watch) -> Result<Heard, Error> {
    let limits = Limits::default();
    let cpu = limits.cpu_seconds.seconds();
    let cancelled = &|| watch.cancelled();
    let mut listener = Listener(None);
    let run = program.runner(limits)?.run(Feed::Robot(&mut listener), cpu, cancelled)?;
    if let Some(declaration) = listener.0 {
        let line = source.line_name(run.location.unwrap_or(Location::in_main(0)));
        return Ok(adapter::declared(&declaration, &line)?.map_or(Heard::Nothing, Heard::Declared));
    }
    let Some(failure) = failure_of(
        &run,
        &Conditions { limits, cpu, allowances: Allowances::default(), alone: true, cancelled },
    ) else {
        return Ok(Heard::Nothing);
    };
    let failure = super::crash::described(failure, &run).at(program.locate(&run.frames));
    Ok(Heard::Failure(super::trials::in_own_names(failure, source).into()))
}

/// The exercise, if it can be told without running the program.
fn stated_exercise<'a>(
    host: &dyn Host,
    source: &Source,
    request: Request<'a>,
) -> Result<Option<Cow<'a, Exercise>>, Error> {
    if let Some(exercise) = request.exercise {
        return Ok(Some(Cow::Borrowed(exercise)));
    }
    let exercise = match (host.exercise_named_in(source)?, adapter::hint(source)) {
        (None, Some(Hint::Exercise(name))) => Some(Exercise::built_in(name)?),
        (named, _) => named,
    };
    Ok(exercise.map(Cow::Owned))
}

/// The cases that `request` asks for, unless only the running program can tell.
fn plan(exercise: Option<&Exercise>, request: Request) -> Result<Option<Plan>, Error> {
    Ok(match (request.selection, exercise) {
        (Selection::World(..), Some(exercise)) if exercise.spec.family.is_none() => {
            let cause = message!("pipeline-no-robot", exercise = exercise.name());
            return Err(Error::request(cause, message!("pipeline-no-robot-help")));
        }
        (Selection::World(world, start), _) => {
            let placement = Placement::drawn(exercise, world, start)?;
            let setup = Setup::Robot(placement);
            Some(match exercise {
                Some(exercise) => Plan::whole(exercise, request.seed)?.with_only("world", setup),
                None => Plan::single("world", setup, Limits::default()),
            })
        }
        (Selection::Case(id), Some(exercise)) => {
            Some(Plan::one_of(exercise, id, request.seed, request.reveal)?)
        }
        (Selection::All, Some(exercise)) => Some(Plan {
            until_failure: request.purpose == Purpose::CheckStarter,
            ..Plan::whole(exercise, request.seed)?
        }),
        _ => None,
    })
}

fn unnamed(source: &Source) -> Error {
    let marker = source.language.line_comment();
    let help = message!("pipeline-unnamed-help", marker, names = Exercise::BUILT_IN.join(", "));
    Error::request(message!("pipeline-unnamed", file = source.name()), help)
}
