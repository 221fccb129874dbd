//! The usual mistakes in following a bullet.

use gridlab_messages::message;

use super::sample::{MIN_CASES, Sample};
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

const TOLERANCE: f64 = 2e-5;
const MAX_VISITS: u32 = 200_000;

/// A case, with the program's answer.
struct Shot {
    opening: f64,
    /// In radians.
    angle: f64,
    right: f64,
    answer: f64,
}

type Model = fn(&Shot) -> f64;

/// Each with the name of its sign in the rule.
const USUAL: &[(Model, &str)] = &[
    (|shot| 2.0 / shot.angle.sin(), "first-visit"),
    (|shot| distance(shot.opening, shot.angle.to_degrees()), "degrees"),
    (|shot| distance(shot.opening, std::f64::consts::FRAC_PI_2 - shot.angle), "from-wall"),
    (|shot| distance(shot.opening / 2.0, shot.angle), "half-opening"),
    (|shot| shot.right * shot.angle.sin(), "only-height"),
    (|shot| shot.right * shot.angle.cos(), "only-across"),
    (|shot| shot.right * shot.angle.tan(), "cosine"),
    (|shot| shot.right / 2.0, "half-trips"),
    (|shot| shot.right - 2.0 / shot.angle.sin(), "trip-less"),
    (|shot| shot.right + 2.0 / shot.angle.sin(), "trip-more"),
    (|shot| shot.right.trunc(), "whole"),
];

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let shots: Vec<Shot> = samples.iter().map(shot).collect::<Option<_>>()?;
    let fits =
        |model: &dyn Fn(&Shot) -> f64| shots.iter().all(|shot| is_near(model(shot), shot.answer));
    let reproduced = |name, hit| Pattern::reproduced("bullets-way", name, shots.len(), hit);
    if let Some((_, name)) = USUAL.iter().find(|usual| fits(&usual.0)) {
        return Some(reproduced(name, Hit::default()));
    }
    // An answer that is merely near to a rounded one was not rounded.
    let is_rounded = |shot: &Shot, places| {
        let scale = 10f64.powi(places);
        shot.answer == shot.right
            || ((shot.right * scale).round() / scale - shot.answer).abs() < 1e-9
    };
    if let Some(places) = (0..5).find(|&places| shots.iter().all(|shot| is_rounded(shot, places))) {
        return Some(reproduced("rounded", Hit::default().with("places", places)));
    }
    let trip = |shot: &Shot| 2.0 / shot.angle.sin();
    let ends_on_floor = fits(&|shot| (shot.answer / trip(shot)).round() * trip(shot));
    (ends_on_floor && shots.len() >= MIN_CASES)
        .then(|| Pattern::Seen(message!("tutor-ends-on-floor")))
}

fn shot(sample: &Sample) -> Option<Shot> {
    let (opening, degrees) = sample.input.trim().split_once(' ')?;
    let opening = opening.parse().ok()?;
    let angle = degrees.parse::<f64>().ok()?.to_radians();
    let right = distance(opening, angle);
    let answer = if sample.failure.is_some() { sample.got()?.as_f64()? } else { right };
    Some(Shot { opening, angle, right, answer })
}

fn is_near(model: f64, answer: f64) -> bool {
    (model.abs() - answer.abs()).abs() <= TOLERANCE * model.abs().max(1.0)
}

fn distance(opening: f64, angle: f64) -> f64 {
    let across = (2.0 / angle.tan()).abs();
    let leaves = |visit: &u32| (f64::from(*visit) * across).fract() <= opening;
    2.0 * f64::from((1..MAX_VISITS).find(leaves).unwrap_or(MAX_VISITS)) / angle.sin()
}
