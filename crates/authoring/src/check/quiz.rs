//! Proves a quiz's answers, by running the programs that its questions show.

use gridlab_engine::Watch;
use gridlab_judge::contents::{Measure, QUIZ_FILE};
use gridlab_judge::host::Host;
use gridlab_judge::{
    Error, Exercise, Failure, Pipeline, Purpose, Question, Request, Selection, Source, Verdict,
};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use crate::Observation;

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
    let Some((world, start)) = &question.world else {
        let input = format!("{}\n", question.input.as_deref().unwrap_or_default());
        let outputs = pipeline.outputs(source, None, &[&input], watch)?;
        return Ok(outputs.and_then(|mut outputs| outputs.remove(0)));
    };
    let mut request = Request::new(None);
    request.selection = Selection::World(world, *start);
    request.purpose = Purpose::CheckSolution;
    let judgement = pipeline.run(source, request, watch)?;
    // A question's program need not count the rooms.
    let is_about_answer =
        |failure: &Failure| matches!(failure.verdict, Verdict::WrongAnswer | Verdict::NoAnswer);
    if let Some(failure) = judgement.report.failure.filter(|failure| !is_about_answer(failure)) {
        return Ok(Err(failure));
    }
    let walk = judgement.trials.first().and_then(|trial| trial.walk());
    Ok(Ok(match (walk, from) {
        (Some(walk), Measure::Moves) => walk.moves.to_string(),
        (Some(walk), _) => walk.messages.join("\n"),
        (None, _) => String::new(),
    }))
}
