//! The sentences that every form of a report shares. They are plain text, not yet escaped.

use gridlab_judge::{
    Claim, Cost, Failure, Judgement, Points, Repair, Report, SizeCost, Trial, Verdict, Yardstick,
};

pub use crate::numbers::points;
use crate::terminal::{counted, grouped};

/// Such as `90 of 100`, if there is a score.
pub fn score(report: &Report) -> Option<String> {
    Some(format!("{} of {}", points(report.score?), points(report.max_score?)))
}

/// How many cases were right.
pub fn tally(report: &Report) -> Option<String> {
    let cases = report.cases;
    let counts = format!("right in {} of {}", grouped(cases.passed), counted(cases.total, "case"));
    match cases.total - cases.run {
        _ if cases.total <= 1 || cases.run == 0 => None,
        0 if cases.passed == cases.total => {
            Some(format!("right in all {}", counted(cases.total, "case")))
        }
        0 => Some(counts),
        left_out if left_out == cases.skipped => {
            Some(format!("{counts}; {} not run, for lack of time", grouped(left_out)))
        }
        skipped => Some(format!("{counts}; {} not run after that", grouped(skipped))),
    }
}

/// A formula as people write it: `4h - 4`.
pub fn formula(formula: &str) -> String {
    formula.replace('*', "").replace("^2", "²").replace("^3", "³")
}

/// What a cost's `best` is called.
pub fn yardstick(cost: &Cost) -> &'static str {
    match cost.yardstick {
        Yardstick::LeastPossible => "least possible",
        Yardstick::TeachersSolution => "the teacher's solution",
        _ => "depth-first search",
    }
}

/// Such as `4h - 4 moves; 2h - 2 is possible`.
pub fn cost(cost: &Cost) -> String {
    let total = |moves: fn(&SizeCost) -> u64| cost.sizes.iter().map(moves).sum::<u64>();
    let (taken, best) = (total(|size| size.worst), total(|size| size.best));
    let totals = format!("{} over all sizes", counted(taken, "move"));
    let [own, least] = [&cost.formula, &cost.best_formula].map(|it| it.as_deref().map(formula));
    match (own, least) {
        _ if cost.yardstick != Yardstick::LeastPossible => format!(
            "{totals}; {} takes {}. The least possible is not known",
            yardstick(cost),
            grouped(best)
        ),
        (Some(own), _) if cost.optimal => format!("{own} moves, the least possible"),
        (Some(own), Some(least)) if own == least => {
            format!("{own} moves, the least possible from size 3 on; smaller worlds can take fewer")
        }
        (Some(own), Some(least)) => format!("{own} moves; {least} is possible"),
        (None, Some(least)) => format!("no exact formula fits its moves; {least} is possible"),
        _ if cost.optimal => format!("{totals}, the least possible"),
        _ => format!("{totals}; {} is possible", grouped(best)),
    }
}

/// What became of the claim, or how to make one. None where there is nothing to say.
pub fn claim(report: &Report) -> Option<String> {
    let Some(Claim { text, holds, readable, message, readings, .. }) = &report.claim else {
        let missed = report.points.iter().any(|part| part.name == "claim" && part.earned == 0.0);
        return (missed && report.verdict == Verdict::Accepted).then(|| {
            "The comments make no claim. State the worst case in one, as in `moves: 3h + 1`.".into()
        });
    };
    let why = message.as_deref().unwrap_or_default();
    match holds {
        Some(true) if message.is_some() => {
            Some(format!("The claim \"{text}\" holds, as a loose bound: {why}."))
        }
        Some(true) => Some(format!("The claim \"{text}\" holds.")),
        Some(false) => Some(format!("The claim \"{text}\" is false: {why}.")),
        None if *readable => None,
        None if !readings.is_empty() => Some(format!("The claim is unclear, {text}: {why}.")),
        None => Some(format!("The claim \"{text}\" is unreadable: {why}.")),
    }
}

/// Such as `h = 3, w = 5, 9 rooms, starting at c2`.
pub fn case(trial: &Trial) -> String {
    let Some(walk) = trial.walk() else {
        let Some(exchange) = trial.exchange() else { return "a hidden case".into() };
        let shrunk =
            if exchange.shrunk_from.is_some() { ", cut down from a larger case" } else { "" };
        return exchange.summary() + shrunk;
    };
    let (size, rooms) = (walk.world.size(), counted(walk.world.room_count(), "room"));
    format!("h = {}, w = {}, {rooms}, starting at {}", size.height(), size.width(), walk.start)
}

/// A failure in a line: where, and what.
pub fn failure(failure: &Failure) -> String {
    failure.to_string()
}

/// What is known of a repair, as the heading of its changes.
pub(super) fn repair(repair: &Repair) -> String {
    let cases = counted(repair.cases, "case");
    format!("gridlab tried this change on {cases}, and with it the program is right in all:")
}

/// The line at which a program broke. The one that displays a wrong number is mostly innocent.
pub(super) fn broken_line(failure: &Failure, trial: Option<&Trial>) -> Option<u32> {
    let is_display = failure.verdict == Verdict::WrongAnswer
        && trial.is_some_and(|trial| trial.walk().is_some());
    failure.listed_line().filter(|_| !is_display)
}

/// The line to mark in the source: that of the first cause, or else where the program broke.
pub(super) fn blamed_line(report: &Report, featured: Option<&Trial>) -> Option<u32> {
    let mut causes = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    let failure = featured.and_then(|trial| trial.failure.as_ref()).or(report.failure.as_ref());
    causes.find_map(|cause| cause.line).or_else(|| broken_line(failure?, featured))
}

/// The parts of the score. A text exercise has no cost or claim: those points are for being right.
pub(super) fn parts(judgement: &Judgement) -> Vec<Points> {
    let mut parts = judgement.report.points.clone();
    let extras = parts.split_off(judgement.report.groups.len().min(parts.len()));
    let is_text = judgement.trials.iter().any(|trial| trial.exchange().is_some());
    match extras.first().filter(|_| is_text).cloned() {
        Some(mut part) => {
            part.name = "being accepted".into();
            part.earned = extras.iter().map(|it| it.earned).sum();
            part.possible = extras.iter().map(|it| it.possible).sum();
            parts.push(part);
        }
        None => parts.extend(extras),
    }
    parts
}

/// Whether a size's width is a second variable, as in a rectangle.
pub(super) fn has_two_sides(cost: &Cost) -> bool {
    cost.sizes.windows(2).any(|pair| pair[0].h == pair[1].h)
}

/// The sizes worth a row or a point: all of one variable; of two, the squares.
pub(super) fn telling_sizes(cost: &Cost) -> Vec<&SizeCost> {
    let on_diagonal = |size: &&SizeCost| size.h == size.w;
    let thinned = has_two_sides(cost) && cost.sizes.iter().filter(on_diagonal).count() >= 3;
    cost.sizes.iter().filter(|size| !thinned || on_diagonal(size)).take(40).collect()
}
