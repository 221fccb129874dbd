//! The sentences that every form of a report shares. They are not yet escaped.

use gridlab_judge::{
    Claim, Cost, Evidence, Failure, Help, Judgement, Location, Piece, Points, Repair, Report,
    SizeCost, Trial, Verdict, Yardstick, label,
};
use gridlab_messages::{Message, message};

pub use crate::numbers::points;
use crate::terminal::grouped;

/// Such as `90 of 100`, if there is a score.
pub fn score(report: &Report) -> Option<Message> {
    Some(message!(
        "report-out-of",
        earned = points(report.score?),
        possible = points(report.max_score?)
    ))
}

/// How many cases were right.
pub fn tally(report: &Report) -> Option<Message> {
    let cases = report.cases;
    let tally = message!("report-tally", passed = cases.passed, total = cases.total);
    match cases.total - cases.run {
        _ if cases.total <= 1 || cases.run == 0 => None,
        0 if cases.passed == cases.total => Some(message!("report-tally-all", total = cases.total)),
        0 => Some(tally),
        left_out if left_out == cases.skipped => {
            Some(message!("report-tally-out-of-time", tally, left_out))
        }
        left_out => Some(message!("report-tally-stopped", tally, left_out)),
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

/// Such as `2n moves for even n, and 2n + 1 moves for odd n`, or the same without `moves`.
pub(crate) fn pieces(pieces: &[Piece], with_unit: bool) -> Option<Message> {
    let piece = |piece: &Piece| {
        let formula = formula(&piece.formula);
        let amount = if with_unit {
            message!("report-formula-moves", formula)
        } else {
            Message::verbatim(formula)
        };
        if piece.when.to_string().is_empty() {
            amount
        } else {
            message!("report-piece", amount, when = &piece.when)
        }
    };
    pieces.iter().map(piece).reduce(|others, last| message!("report-pieces", others, last))
}

/// As [`cost`], in a shape. `totals` are the program's moves over all sizes.
fn cost_in_shape(cost: &Cost, totals: Message, best: u64) -> Message {
    let own = pieces(&cost.pieces, true);
    let total = match own {
        Some(_) => message!("report-best-total", best),
        None => Message::verbatim(grouped(best)),
    };
    let best = pieces(&cost.best_pieces, false)
        .filter(|_| cost.best_pieces != cost.pieces)
        .unwrap_or(total);
    let own = own.unwrap_or(totals);
    let matches_best = cost.sizes.iter().all(|size| size.worst <= size.best);
    match cost.yardstick {
        _ if cost.optimal => message!("report-cost-least", own),
        Yardstick::LeastPossible => message!("report-cost-above-least", own, best),
        _ if matches_best => message!("report-cost-best-known", own),
        _ => message!("report-cost-above-best-known", own, best),
    }
}

/// What a cost's `best` is called.
pub fn yardstick(cost: &Cost) -> Message {
    match cost.yardstick {
        Yardstick::LeastPossible => message!("report-yardstick-least"),
        Yardstick::TeachersSolution => message!("report-yardstick-teacher"),
        Yardstick::BestKnown => message!("report-yardstick-best-known"),
        _ => message!("report-yardstick-depth-first"),
    }
}

/// Such as `4h - 4 moves; 2h - 2 is possible`.
pub fn cost(cost: &Cost) -> Message {
    let total = |moves: fn(&SizeCost) -> u64| cost.sizes.iter().map(moves).sum::<u64>();
    let (taken, best) = (total(|size| size.worst), total(|size| size.best));
    let totals = message!("report-cost-total", taken);
    if size_names(cost).is_some() {
        return cost_in_shape(cost, totals, best);
    }
    let [own, least] = [&cost.formula, &cost.best_formula].map(|text| text.as_deref().map(formula));
    let moves = |formula: String| message!("report-formula-moves", formula);
    match (own, least) {
        _ if cost.yardstick != Yardstick::LeastPossible => {
            message!("report-cost-least-unknown", totals, yardstick = yardstick(cost), best)
        }
        (Some(own), _) if cost.optimal => message!("report-cost-least", own = moves(own)),
        (Some(own), Some(least)) if own == least => {
            message!("report-cost-least-when-large", own = moves(own))
        }
        (Some(own), Some(least)) => message!("report-cost-improvable", own = moves(own), least),
        (None, Some(least)) => message!("report-cost-no-formula", least),
        _ if cost.optimal => message!("report-cost-least", own = totals),
        _ => message!("report-cost-improvable", own = totals, least = grouped(best)),
    }
}

/// What became of the claim, or how to make one. None where there is nothing to say.
pub fn claim(report: &Report) -> Option<Message> {
    let Some(Claim { text, holds, readable, message, readings, fails_at, .. }) = &report.claim
    else {
        let missed = report.points.iter().any(|part| part.name == "claim" && part.earned == 0.0);
        let name = report.cost.as_ref().and_then(size_names).map_or("h", |names| names[0]);
        let example = formula(&format!("3*{name} + 1"));
        return (missed && report.verdict == Verdict::Accepted)
            .then(|| message!("report-claim-missing", example));
    };
    let why = message.clone().unwrap_or(Message::verbatim(""));
    match holds {
        Some(true) if message.is_some() => Some(message!("report-claim-loose", text, why)),
        Some(true) => Some(message!("report-claim-holds", text)),
        Some(false) if fails_at.is_none() => Some(message!("report-claim-too-loose", text, why)),
        Some(false) => Some(message!("report-claim-false", text, why)),
        None if *readable => None,
        None if !readings.is_empty() => {
            let text = Message::one_of(readings.iter().map(Message::verbatim));
            Some(message!("report-claim-unclear", text, why))
        }
        None => Some(message!("report-claim-unreadable", text, why)),
    }
}

/// Such as `h = 3, w = 5, 9 rooms, starting at c2`.
pub fn case(trial: &Trial) -> Message {
    let Some(walk) = trial.walk() else {
        let Some(exchange) = trial.exchange() else { return message!("report-case-hidden") };
        return match exchange.shrunk_from {
            Some(_) => message!("report-case-shrunk", case = exchange.summary()),
            None => exchange.summary(),
        };
    };
    let size = walk.world.size();
    let sizes = match walk.parameters.is_empty() {
        true => format!("h = {}, w = {}", size.height(), size.width()),
        false => label(&walk.parameters),
    };
    message!(
        "report-case-world",
        sizes,
        rooms = walk.world.room_count(),
        start = walk.start.to_string()
    )
}

/// A failure in a line: where, and what.
pub fn failure(failure: &Failure) -> String {
    failure.to_string()
}

/// What is known of a repair, as the heading of its changes.
pub(crate) fn repair(repair: &Repair) -> Message {
    message!("report-repair-tried", cases = repair.cases)
}

/// Why a diagnosis stops short, if the teacher chose that.
pub(super) fn withheld(report: &Report) -> Option<Message> {
    let diagnosis = report.diagnosis.as_ref().filter(|diagnosis| diagnosis.case.is_some())?;
    let is_cut = match report.help {
        Help::Case => diagnosis.causes.is_empty(),
        Help::Cause => diagnosis.causes.iter().any(|cause| cause.evidence == Evidence::Repair),
        Help::Verdict | Help::Repair => false,
    };
    is_cut.then(|| message!("advice-withheld", help = report.help.name()))
}

/// The line at which a program broke. The one that displays a wrong number is mostly innocent.
pub(crate) fn broken_line(failure: &Failure, trial: Option<&Trial>) -> Option<Location> {
    let is_display = failure.verdict == Verdict::WrongAnswer
        && trial.is_some_and(|trial| trial.walk().is_some());
    failure.location().filter(|_| !is_display)
}

/// The line to mark in the source: that of the first cause, or else where the program broke.
pub(super) fn blamed_line(
    Judgement { report, source, .. }: &Judgement,
    featured: Option<&Trial>,
) -> Option<Location> {
    let mut causes = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    let failure = featured.and_then(|trial| trial.failure.as_ref()).or(report.failure.as_ref());
    causes.find_map(|cause| cause.location(source)).or_else(|| broken_line(failure?, featured))
}

/// What a group of cases, or another part of the score, is called.
pub(crate) fn part(name: &str) -> Message {
    message!("outcome-part", name = gridlab_text::printable(name).to_string())
}

/// The parts of the score. A text exercise has no cost or claim: those points are for being right.
pub(super) fn parts(judgement: &Judgement) -> Vec<Points> {
    let mut parts = judgement.report.points.clone();
    let extras = parts.split_off(judgement.report.groups.len().min(parts.len()));
    let is_text = judgement.is_text();
    match extras.first().filter(|_| is_text).cloned() {
        Some(mut part) => {
            part.name = message!("report-part-accepted").to_string();
            part.earned = extras.iter().map(|extra| extra.earned).sum();
            part.possible = extras.iter().map(|extra| extra.possible).sum();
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
