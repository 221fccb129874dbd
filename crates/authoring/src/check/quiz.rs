//! Proves a quiz's answers, by running the programs that its questions show.

use gridlab_engine::Watch;
use gridlab_judge::contents::{Measure, QUIZ_FILE};
use gridlab_judge::host::Host;
use gridlab_judge::{
    Error, Exercise, Failure, Language, Pipeline, Purpose, Question, Request, Selection, Source,
    Verdict,
};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use crate::Observation;

pub(super) fn check(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    tries: &dyn Fn(&Source) -> bool,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let Some(quiz) = exercise.quiz()? else { return Ok(Vec::new()) };
    let mut observations = Vec::new();
    let mut proved = 0;
    for (index, question) in quiz.questions.iter().enumerate() {
        let number = index + 1;
        let lacking = lacking_languages(exercise, question);
        if !lacking.is_empty() {
            let what = message!("quiz-lacks-languages", languages = Message::joined(lacking, ", "));
            let note = message!("authoring-question", number, what);
            observations.push(Observation::new(QUIZ_FILE, None, note));
        }
        let Some(from) = question.from else { continue };
        let mut is_proved = question.programs.iter().any(tries);
        for program in question.programs.iter().filter(|program| tries(program)) {
            let Some((ok, what)) = objection(pipeline, question, program, from, watch)? else {
                continue;
            };
            is_proved = false;
            let language = program.language.to_string();
            let found = match question.programs.len() {
                1 => message!("authoring-question", number, what),
                _ => message!("quiz-question-version", number, language, what),
            };
            observations.push(Observation::new(QUIZ_FILE, ok, found));
        }
        proved += usize::from(is_proved);
    }
    if observations.iter().all(|observation| observation.ok.is_none()) {
        let summary = message!("authoring-quiz-summary", count = quiz.questions.len(), proved);
        observations.push(Observation::new(QUIZ_FILE, Some(true), summary));
    }
    Ok(observations)
}

/// The languages that have a starter, but no version of the question's program.
fn lacking_languages(exercise: &Exercise, question: &Question) -> Vec<Message> {
    let is_lacking = |&&language: &&Language| {
        exercise.starter(language).is_some()
            && question.program(Some(language)).is_some_and(|shown| shown.language != language)
    };
    Language::EVERY.iter().filter(is_lacking).map(Message::verbatim).collect()
}

/// Why `program` does not prove the answer, if it does not, with an [`Observation`]'s `ok`.
fn objection(
    pipeline: &Pipeline<impl Host>,
    question: &Question,
    program: &Source,
    from: Measure,
    watch: &dyn Watch,
) -> Result<Option<(Option<bool>, Message)>, Error> {
    if let Err(error) = pipeline.host().check_tools(program.language) {
        return Ok(Some((None, message!("authoring-not-tried", cause = error.cause()))));
    }
    Ok(match result_of(pipeline, question, program, from, watch)? {
        Ok(result) if question.key.agrees_with(&result) => None,
        Ok(result) => {
            let result = shorten(result.trim(), 100);
            let answer = question.key.answer();
            Some((Some(false), message!("authoring-question-disagrees", answer, result)))
        }
        Err(failure) => Some((Some(false), Message::verbatim(failure))),
    })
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
        return Ok(match pipeline.outputs(source, None, &[&input], watch)? {
            Ok(mut outputs) => outputs.remove(0),
            Err(failure) => Err(failure),
        });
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
