//! The page "My program": the report, with the task above it and every world below.

use gridlab_engine::board::Square;
use gridlab_engine::robot::{Family, Robot};
use gridlab_judge::{Exercise, Judgement, Trial, Walk};
use gridlab_messages::message;
use minijinja::{Value, context};
use serde_json::json;

pub use super::tiles::trial_at;
use super::{markdown, tiles};
use crate::report::{self, ShownCase};
use crate::{html, svg};

/// The part of the page that a save changes: the judgement, or the sentence on why there is none.
pub fn judged(outcome: Result<&Judgement, &str>, exercise: Option<&Exercise>) -> String {
    let task = exercise.map_or(context! {}, task_variables);
    html::fill("pages/judged.html", context! { ..task, ..report_variables(outcome, exercise) })
}

/// The statement and the hints alone.
pub fn task(exercise: &Exercise) -> String {
    html::fill("pages/task.html", task_variables(exercise))
}

/// The judgement alone, for a page that shows the task and the program elsewhere.
pub fn report(judgement: &Judgement, exercise: Option<&Exercise>) -> String {
    let variables = report_variables(Ok(judgement), exercise);
    html::fill("pages/judged.html", context! { has_editor => true, ..variables })
}

fn task_variables(exercise: &Exercise) -> Value {
    let prose = |text: &String| Value::from_safe_string(markdown::render_in(text, exercise));
    context! {
        title => exercise.title(),
        statement => exercise.statement().as_ref().map(prose),
        hints => exercise.hints().iter().map(prose).collect::<Vec<_>>(),
    }
}

fn report_variables(outcome: Result<&Judgement, &str>, exercise: Option<&Exercise>) -> Value {
    let family = exercise.and_then(Exercise::family);
    let judgement = outcome.ok();
    context! {
        problem => outcome.err(),
        has_race => has_race(exercise),
        it => judgement.map(report::section),
        groups => judgement.map(|judgement| tiles::groups(judgement, family)),
        has_walks => judgement.iter().flat_map(|judgement| &judgement.trials).any(|trial| trial.walk().is_some()),
        yardstick => judgement.map(|judgement| tiles::Yardstick::of(judgement, family).name()),
    }
}

/// One case for `assets/pages/cases.js`, with its race if it is a robot's.
pub fn case(
    trial: &Trial,
    judgement: &Judgement,
    exercise: Option<&Exercise>,
) -> serde_json::Value {
    let mut shown = json!(ShownCase::in_report(trial, judgement));
    let raced = trial.walk().filter(|_| has_race(exercise));
    shown["race"] = json!(raced.map(|walk| race(trial, walk, exercise)));
    shown
}

/// The race would give away a formula that students are to find themselves.
fn has_race(exercise: Option<&Exercise>) -> bool {
    !exercise.is_some_and(Exercise::withholds_formula)
}

/// The type `Course` of `assets/pages/race.js`.
fn race(trial: &Trial, walk: &Walk, exercise: Option<&Exercise>) -> serde_json::Value {
    let family = exercise.and_then(Exercise::family);
    let world = &walk.world;
    let fits =
        |family: &Family| family.includes(world) && family.starts(world).contains(&walk.start);
    let mut reference = Robot::new(world, walk.start);
    let svg = svg::element(&reference.picture(None));
    if let Some(moves) = exercise.and_then(|exercise| exercise.reference_moves(walk)) {
        for way in moves {
            reference.go(way);
        }
    } else {
        // In a world that is not of the exercise's kind, only the strategy for mazes is right.
        family.filter(fits).unwrap_or(Family::Maze).count_rooms(&mut reference);
    }

    let (own, theirs) = (walk.moves, reference.moves().len() as u64);
    let result = match own.cmp(&theirs) {
        _ if trial.failure.is_some() => {
            message!("pages-race-failed", verdict = trial.verdict().title())
        }
        std::cmp::Ordering::Equal => message!("pages-race-tied", count = own),
        std::cmp::Ordering::Less => message!("pages-race-won", count = theirs - own),
        _ => message!("pages-race-lost", count = own - theirs),
    };
    let lane = |robot: &Robot, moves: u64| {
        let place = |room: Square| [room.x, world.size().height() - 1 - room.y];
        json!({ "rooms": robot.trail().into_iter().map(place).collect::<Vec<_>>(), "moves": moves })
    };
    json!({ "svg": svg, "lanes": [lane(&walk.robot(), own), lane(&reference, theirs)], "result": result })
}
