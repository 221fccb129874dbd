//! Proves a quiz's answers, by running the programs that its questions show.

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::Observation;
use crate::exercise::{Limits, Measure, QUIZ_FILE};
use crate::host::{Build, Feed, Host};
use crate::referee::robot::Placement;
use crate::referee::{Allowances, Conditions, Plan, Ruling, Setup, failure_of};
use crate::{Error, Exercise, Failure, Pipeline, Question, Record, Source, Verdict, compiler};

pub(super) fn check(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let Some(quiz) = exercise.quiz()? else { return Ok(Vec::new()) };
    let mut observations = Vec::new();
    let mut proved = 0;
    for (index, question) in quiz.questions.iter().enumerate() {
        let (Some(program), Some(from)) = (&question.program, question.from) else { continue };
        let mut found = |ok, what: Message| {
            observations.push(Observation::new(
                QUIZ_FILE,
                ok,
                message!("authoring-question", number = index + 1, what),
            ));
        };
        if let Err(error) = pipeline.host().check_tools(program.language) {
            found(None, message!("authoring-not-tried", cause = error.cause()));
            continue;
        }
        match result_of(pipeline, question, program, from, watch)? {
            Ok(result) if question.key.agrees_with(&result) => proved += 1,
            Ok(result) => {
                let result = shorten(result.trim(), 100);
                let answer = question.key.answer();
                found(Some(false), message!("authoring-question-disagrees", answer, result));
            }
            Err(failure) => found(Some(false), Message::verbatim(failure)),
        }
    }
    if observations.iter().all(|observation| observation.ok.is_none()) {
        let summary = message!("authoring-quiz-summary", count = quiz.questions.len(), proved);
        observations.push(Observation::new(QUIZ_FILE, Some(true), summary));
    }
    Ok(observations)
}

/// What the question's program gives, or why it gives nothing.
fn result_of(
    pipeline: &Pipeline<impl Host>,
    question: &Question,
    source: &Source,
    from: Measure,
    watch: &dyn Watch,
) -> Result<Result<String, Failure>, Error> {
    let program = match pipeline.host().build(source, watch)? {
        Build::Program(program) => program,
        Build::Rejected(log) => return Ok(Err(compiler::compile_error(&log, source))),
    };
    let limits = Limits::default();
    let mut runner = program.runner(limits)?;
    let cancelled = &|| watch.cancelled();
    let Some((world, start)) = &question.world else {
        let cpu = limits.cpu_seconds.seconds();
        let conditions =
            Conditions { limits, cpu, allowances: Allowances::default(), alone: true, cancelled };
        let input = format!("{}\n", question.input.as_deref().unwrap_or_default());
        let run = runner.run(Feed::Input(&input), cpu, cancelled)?;
        return Ok(failure_of(&run, &conditions).map_or(Ok(run.stdout), Err));
    };

    let placement = Placement::new(world.clone(), *start)?;
    let plan = Plan::single("quiz", Setup::Robot(placement), limits);
    let Ruling { failure, record, .. } =
        plan.cases[0].rule(&mut *runner, &plan.conditions(0, cancelled))?;
    // A question's program need not count the rooms.
    let is_about_answer =
        |failure: &Failure| matches!(failure.verdict, Verdict::WrongAnswer | Verdict::NoAnswer);
    if let Some(failure) = failure.filter(|failure| !is_about_answer(failure)) {
        return Ok(Err(failure));
    }
    Ok(Ok(match (record, from) {
        (Record::Robot(walk), Measure::Moves) => walk.moves.to_string(),
        (Record::Robot(walk), _) => walk.messages.join("\n"),
        _ => String::new(),
    }))
}
