//! What a program that reads and prints did, over all cases.
//!
//! Each topic makes its usual mistakes on purpose. One is named only if it gives what the program
//! gave in every case.

mod checkers;
mod control;
mod magic;
mod queens;
mod ricochet;
mod sample;
mod tictactoe;

use gridlab_judge::tutoring::{Kind, Lab};
use gridlab_messages::message;
use serde_json::Value;

use self::sample::{MIN_CASES, Sample};
use super::Pattern;
use crate::dialect::Subject;
use crate::finding::Hit;

pub(super) fn pattern(lab: &Lab, subject: &Subject) -> Option<Pattern> {
    let samples: Vec<Sample> = lab.evidence().into_iter().filter_map(Sample::of).collect();
    if samples.iter().all(|sample| sample.failure.is_none()) {
        return None;
    }
    let usual = || match lab.kind() {
        Kind::UnderControl => control::pattern(&samples),
        Kind::Queens => queens::pattern(&samples),
        Kind::MagicSquare => magic::pattern(&samples),
        Kind::TicTacToe => tictactoe::pattern(&samples),
        Kind::CheckersMoves => checkers::pattern(&samples),
        Kind::Ricochet => ricochet::pattern(&samples),
        _ => None,
    };
    same_output(&samples, lab, subject).or_else(usual).or_else(|| same_error(&samples))
}

fn same_output(samples: &[Sample], lab: &Lab, subject: &Subject) -> Option<Pattern> {
    let output = samples.first()?.output;
    if samples.len() < MIN_CASES || samples.iter().any(|sample| sample.output != output) {
        return None;
    }
    let mut words = subject.source.files().iter().flat_map(|file| file.words());
    let reads = words.any(|word| subject.dialect.reading.iter().any(|name| name == word));
    let silent = output.trim().is_empty();
    Some(match reads || lab.has_driver() || !subject.is_searched {
        true => Pattern::Seen(message!("tutor-same-output", silent)),
        false => {
            Pattern::explained("never-reads-input", "same", Hit::default().with("silent", silent))
        }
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
    Some(Pattern::Seen(
        match (constant(|got, right| got - right), constant(|got, right| got / right)) {
            (Some(more), _) if more > 0.0 => message!("tutor-too-large", amount = more.to_string()),
            (Some(more), _) if more < 0.0 => {
                message!("tutor-too-small", amount = (-more).to_string())
            }
            (_, Some(factor)) if factor != 1.0 => {
                message!("tutor-multiple", factor = factor.to_string())
            }
            _ => return None,
        },
    ))
}
