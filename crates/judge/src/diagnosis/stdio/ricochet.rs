//! The usual mistakes in following a bullet.

use super::{MIN_CASES, Pattern, Sample, reproduced};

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

#[rustfmt::skip]
const USUAL: &[(Model, &str, &str)] = &[
    (|shot| 2.0 / shot.angle.sin(), "the bullet leaves the first time that it meets the floor", "It leaves only where the opening is: check the test for that."),
    (|shot| distance(shot.opening, shot.angle.to_degrees()), "the angle's degrees are given to tan and sin as they are", "They take radians: multiply by pi / 180 first."),
    (|shot| distance(shot.opening, std::f64::consts::FRAC_PI_2 - shot.angle), "the angle is measured from the wall", "It is measured from the floor."),
    (|shot| distance(shot.opening / 2.0, shot.angle), "the opening is only half as wide", "The gun is at its left edge, and the input is its whole width."),
    (|shot| shot.right * shot.angle.sin(), "only the way up and down is measured", "The bullet flies at a slant: divide by the sine of the angle."),
    (|shot| shot.right * shot.angle.cos(), "only the way across is measured", "The bullet flies at a slant: divide by the cosine of the angle."),
    (|shot| shot.right * shot.angle.tan(), "the height is divided by the cosine", "The angle is from the floor, so the height goes with its sine."),
    (|shot| shot.right / 2.0, "each trip from floor to floor is 1 high", "The bullet goes up and comes down again, which makes 2."),
    (|shot| shot.right - 2.0 / shot.angle.sin(), "the last trip to the floor is left out", "Count the trip on which the bullet leaves too."),
    (|shot| shot.right + 2.0 / shot.angle.sin(), "one trip too many is counted", "Check where the count of trips starts, and where it is raised."),
    (|shot| shot.right.trunc(), "the distance is cut to a whole number", "Keep it in a double or a float, not in an int."),
];

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let shots: Vec<Shot> = samples.iter().map(shot).collect::<Option<_>>()?;
    let fits =
        |model: &dyn Fn(&Shot) -> f64| shots.iter().all(|shot| is_near(model(shot), shot.answer));
    if let Some((_, mistake, remedy)) = USUAL.iter().find(|usual| fits(&usual.0)) {
        return Some(reproduced(shots.len(), mistake, remedy));
    }
    let rounded =
        |shot: &Shot, places| (shot.right * 10f64.powi(places)).round() / 10f64.powi(places);
    if let Some(places) = (0..5).find(|&places| fits(&|shot| rounded(shot, places))) {
        let mistake = format!("the right distance is rounded to {places} decimal places");
        return Some(reproduced(shots.len(), &mistake, "Print seven digits or more."));
    }
    let trip = |shot: &Shot| 2.0 / shot.angle.sin();
    let ends_on_floor = fits(&|shot| (shot.answer / trip(shot)).round() * trip(shot));
    (ends_on_floor && shots.len() >= MIN_CASES).then(|| {
        Pattern::Seen("Its answer is always the distance to a place where the bullet meets the floor, but not always to the place where it leaves. Check where it takes the bullet to be each time, and how it tests that against the opening.".into())
    })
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
