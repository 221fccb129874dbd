//! The sentences that every form of a report shares. They are plain text, not yet escaped.

use gridlab_judge::{
    Claim, Cost, Failure, Judgement, Piece, Points, Repair, Report, SizeCost, Trial, Verdict,
    Yardstick, label,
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
    let has_word = formula
        .as_bytes()
        .windows(2)
        .any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_alphanumeric());
    formula.replace('*', if has_word { "*" } else { "" }).replace("^2", "²").replace("^3", "³")
}

/// Such as `2n moves for even n, and 2n + 1 moves for odd n`, where `unit` is ` moves`.
pub(crate) fn pieces(pieces: &[Piece], unit: &str) -> Option<String> {
    let each =
        pieces.iter().map(|piece| format!("{}{unit} {}", formula(&piece.formula), piece.when));
    let each: Vec<String> = each.map(|text| text.trim_end().into()).collect();
    (!each.is_empty()).then(|| each.join(", and "))
}

/// As [`cost`], in a shape. `totals` are the program's moves over all sizes, in words.
fn cost_in_shape(cost: &Cost, totals: String, best: u64) -> String {
    let own = pieces(&cost.pieces, " moves");
    let total =
        if own.is_some() { format!("{} over all sizes", grouped(best)) } else { grouped(best) };
    let theirs = pieces(&cost.best_pieces, "").filter(|_| cost.best_pieces != cost.pieces);
    let own = own.unwrap_or(totals);
    let matches_best = cost.sizes.iter().all(|size| size.worst <= size.best);
    match cost.yardstick {
        _ if cost.optimal => format!("{own}, the least possible"),
        Yardstick::LeastPossible => {
            format!("{own}; the least possible is {}", theirs.unwrap_or(total))
        }
        _ if matches_best => format!("{own}; no better strategy is known"),
        _ => format!("{own}; the best known is {}", theirs.unwrap_or(total)),
    }
}

/// What a cost's `best` is called.
pub fn yardstick(cost: &Cost) -> &'static str {
    match cost.yardstick {
        Yardstick::LeastPossible => "least possible",
        Yardstick::TeachersSolution => "the teacher's solution",
        Yardstick::BestKnown => "best known",
        _ => "depth-first search",
    }
}

/// Such as `4h - 4 moves; 2h - 2 is possible`.
pub fn cost(cost: &Cost) -> String {
    let total = |moves: fn(&SizeCost) -> u64| cost.sizes.iter().map(moves).sum::<u64>();
    let (taken, best) = (total(|size| size.worst), total(|size| size.best));
    let totals = format!("{} over all sizes", counted(taken, "move"));
    if size_names(cost).is_some() {
        return cost_in_shape(cost, totals, best);
    }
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
        let name = report.cost.as_ref().and_then(size_names).map_or("h", |names| names[0]);
        let example = formula(&format!("3*{name} + 1"));
        return (missed && report.verdict == Verdict::Accepted).then(|| {
            format!(
                "The comments make no claim. State the worst case in one, as in `moves: {example}`."
            )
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
    if !walk.parameters.is_empty() {
        return format!("{}, {rooms}, starting at {}", label(&walk.parameters), walk.start);
    }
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

/// The names of a shape's parameters, if the cost is in a shape.
pub(super) fn size_names(cost: &Cost) -> Option<Vec<&str>> {
    let parameters = &cost.sizes.first()?.parameters;
    (!parameters.is_empty()).then(|| parameters.keys().map(String::as_str).collect())
}

/// A shape's first and last parameter, or else the rows and the columns.
pub(super) fn sides(size: &SizeCost) -> [u32; 2] {
    let mut values = size.parameters.values().copied();
    values.next().map_or([size.h, size.w], |first| [first, values.next().unwrap_or(first)])
}

/// Whether a size has a second variable, as in a rectangle.
pub(super) fn has_two_sides(cost: &Cost) -> bool {
    match size_names(cost) {
        Some(names) => names.len() > 1,
        None => cost.sizes.windows(2).any(|pair| pair[0].h == pair[1].h),
    }
}

/// What a table calls its row of sizes, with `times` between two sides.
pub(super) fn size_heading(cost: &Cost, times: &str) -> String {
    match size_names(cost) {
        Some(names) => names.join(","),
        None if has_two_sides(cost) => format!("w {times} h"),
        None => "h".into(),
    }
}

/// One size in that row.
pub(super) fn size_cell(cost: &Cost, size: &SizeCost, times: &str) -> String {
    match size_names(cost) {
        Some(_) => size.parameters.values().map(u32::to_string).collect::<Vec<_>>().join(","),
        None if has_two_sides(cost) => format!("{}{times}{}", size.w, size.h),
        None => size.h.to_string(),
    }
}

/// The sizes worth a row or a point: all of one variable; of two, the squares.
pub(super) fn telling_sizes(cost: &Cost) -> Vec<&SizeCost> {
    let on_diagonal = |size: &&SizeCost| sides(size)[0] == sides(size)[1];
    let thinned = has_two_sides(cost) && cost.sizes.iter().filter(on_diagonal).count() >= 3;
    cost.sizes.iter().filter(|size| !thinned || on_diagonal(size)).take(40).collect()
}
