//! What a program that reads and prints did, over all cases.
//!
//! Each topic makes its usual mistakes on purpose. One is named only if it gives what the program
//! gave in every case.

mod checkers;
mod control;
mod magic;
mod queens;
mod ricochet;
mod tictactoe;

use serde_json::Value;

use super::Pattern;
use crate::exercise::Kind;
use crate::language::compiled;
use crate::{Failure, Source, Trial, Verdict};

/// With fewer cases than this, a pattern may be chance.
const MIN_CASES: usize = 3;

/// A case that the program ran to its end.
struct Sample<'a> {
    input: String,
    output: &'a str,
    failure: Option<&'a Failure>,
}

pub(super) fn patterns(kind: Kind, trials: &[&Trial], source: &Source) -> Vec<Pattern> {
    let samples: Vec<Sample> = trials.iter().filter_map(|trial| sample(trial)).collect();
    if samples.iter().all(|sample| sample.failure.is_none()) {
        return Vec::new();
    }
    let usual = || match kind {
        Kind::UnderControl => control::pattern(&samples),
        Kind::Queens => queens::pattern(&samples),
        Kind::MagicSquare => magic::pattern(&samples),
        Kind::TicTacToe => tictactoe::pattern(&samples),
        Kind::CheckersMoves => checkers::pattern(&samples),
        Kind::Ricochet => ricochet::pattern(&samples),
        _ => None,
    };
    let pattern = same_output(&samples, source).or_else(usual).or_else(|| same_error(&samples));
    pattern.into_iter().collect()
}

fn sample(trial: &Trial) -> Option<Sample<'_>> {
    let exchange = trial.exchange().filter(|exchange| !exchange.is_cut)?;
    let has_ended =
        matches!(trial.verdict(), Verdict::Accepted | Verdict::WrongAnswer | Verdict::NoAnswer);
    let failure = trial.failure.as_ref();
    has_ended.then(|| Sample { input: exchange.input(), output: &exchange.answer, failure })
}

impl Sample<'_> {
    /// The wrong answer that the referee read, if there is one.
    fn got(&self) -> Option<&Value> {
        let failure = self.failure.filter(|failure| failure.verdict == Verdict::WrongAnswer)?;
        Some(&failure.got)
    }
}

fn same_output(samples: &[Sample], source: &Source) -> Option<Pattern> {
    let output = samples.first()?.output;
    if samples.len() < MIN_CASES || samples.iter().any(|sample| sample.output != output) {
        return None;
    }
    let reading = compiled(source.language.description().knowledge.reading);
    let same = if output.trim().is_empty() { "nothing" } else { "the same" };
    Some(if reading.is_match(&source.code()) {
        Pattern::Seen(format!("It prints {same} for every input."))
    } else {
        let what = if samples[0].input.trim().parse::<u32>().is_ok() { "n" } else { "its input" };
        Pattern::Explained(format!(
            "It prints {same} for every input, because it never reads {what}. Read it from standard input, as the starter does."
        ))
    })
}

/// Numbers that are always off by the same amount, or the same factor.
fn same_error(samples: &[Sample]) -> Option<Pattern> {
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let pair = |sample: &Sample| Some((number(sample.got()?)?, number(&sample.failure?.expected)?));
    let pairs: Vec<(f64, f64)> = samples.iter().map(pair).collect::<Option<_>>()?;
    let constant = |of: fn(f64, f64) -> f64| {
        let rounded = |&(got, right): &(f64, f64)| (of(got, right) * 1000.0).round() / 1000.0;
        let first = rounded(pairs.get(MIN_CASES - 1)?);
        pairs.iter().all(|pair| rounded(pair) == first).then_some(first)
    };
    let words = match (constant(|got, right| got - right), constant(|got, right| got / right)) {
        (Some(more), _) if more > 0.0 => format!("{more} too large"),
        (Some(more), _) if more < 0.0 => format!("{} too small", -more),
        (_, Some(factor)) if factor != 1.0 => format!("{factor} times the right one"),
        _ => return None,
    };
    Some(Pattern::Seen(format!("In every case, its answer is {words}.")))
}

/// The sentence for a usual mistake that gave what the program gave.
fn reproduced(samples: usize, mistake: &str, remedy: &str) -> Pattern {
    let cases = if samples == 1 { "this case".into() } else { format!("all {samples} cases") };
    Pattern::Explained(format!("In {cases}, its answer is what comes out if {mistake}. {remedy}"))
}
