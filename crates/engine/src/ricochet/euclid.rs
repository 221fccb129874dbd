//! The first multiple of a step that lands in a window, on a circle.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;

/// The least n ≥ 0 for which `(start + n * step) mod circle` is at most `width`, if there is one.
///
/// If the first lap steps over the window, the question becomes which lap first lands in it. That
/// is the same question on a circle of length `step`, so the two shrink as in Euclid's algorithm.
/// The width stays, and no step shorter than it can miss: there are O(log(circle / width)) rounds.
pub(super) fn first_hit(
    start: &BigInt,
    step: &BigInt,
    circle: &BigInt,
    width: &BigInt,
) -> Option<BigInt> {
    if start.mod_floor(circle) <= *width {
        return Some(BigInt::zero());
    }
    // The window is from `near` to `near + width`, measured from the start.
    let (mut near, mut step, mut circle) =
        ((-start).mod_floor(circle), step.mod_floor(circle), circle.clone());
    let mut rounds = Vec::new();
    let steps = loop {
        if step.is_zero() {
            return None;
        }
        let overshoot = (-&near).mod_floor(&step);
        if overshoot <= *width {
            break near.div_ceil(&step);
        }
        let next = (overshoot - width, &circle % &step, step.clone());
        rounds.push((near, step, circle));
        (near, step, circle) = next;
    };
    let unwind = |laps, (near, step, circle): (BigInt, BigInt, BigInt)| {
        Integer::div_ceil(&(near + circle * laps), &step)
    };
    Some(rounds.into_iter().rev().fold(steps, unwind))
}
