//! Whether one formula is true of a program's moves.

use gridlab_engine::robot::Family;
use gridlab_text::shorten;

use super::choose::Stated;
use super::sense::Bound;
use crate::scoring::cost::is_regular;
use crate::scoring::expression::Expression;
use crate::{Claim, Cost, Counterexample, Parameters};

/// Which letters are the rows. The others are the columns.
type RowLetters = Vec<char>;

/// A bound such as 1000 is above every small world's moves, so it is tried on a side this long too.
const FAR: u32 = 100_001;

/// A world's size, and the moves from its worst start.
#[derive(Clone, Copy)]
pub(super) struct Measured {
    pub h: u32,
    pub w: u32,
    pub worst: u64,
}

pub(super) fn check(stated: &Stated, family: Family, cost: Option<&Cost>) -> Claim {
    let claim = |holds, readable, message: Option<String>, fails_at| {
        let text = shorten(&stated.text, Expression::MAX_BYTES);
        Claim { text, holds, readable, message, fails_at, readings: Vec::new() }
    };
    let (formula, meanings) = match understand(stated, family) {
        Ok(understood) => understood,
        Err(why) => return claim(None, false, Some(why), None),
    };
    let Some(cost) = cost.filter(|cost| cost.sizes.iter().any(is_regular)) else {
        return claim(None, true, Some("it is checked once the program is right".into()), None);
    };

    let regular = cost.sizes.iter().filter(|size| is_regular(size));
    let mut sizes: Vec<_> =
        regular.map(|size| Measured { h: size.h, w: size.w, worst: size.worst }).collect();
    if stated.bound != Bound::Exactly {
        sizes.extend(far_sizes(cost, family));
    }
    // A claim holds if it does in any meaning of its letters.
    let failure = |bound: Bound| {
        let each = meanings.iter().map(|rows| counterexample(formula, rows, stated, bound, &sizes));
        each.collect::<Option<Vec<_>>>()?.into_iter().next()
    };
    match (failure(stated.bound), failure(Bound::Exactly)) {
        (Some(fails_at), _) => {
            claim(Some(false), true, Some(difference(&fails_at, family)), Some(fails_at))
        }
        (None, Some(loose_at)) => {
            claim(Some(true), true, Some(difference(&loose_at, family)), None)
        }
        (None, None) => claim(Some(true), true, None, None),
    }
}

/// The formula and what its letters may mean, or why it cannot be checked.
fn understand(stated: &Stated, family: Family) -> Result<(&Expression, Vec<RowLetters>), String> {
    let formula = formula_of(stated)?;
    Ok((formula, meanings(formula, family)?))
}

pub(super) fn formula_of(stated: &Stated) -> Result<&Expression, String> {
    let is_too_much = stated.text.len() > Expression::MAX_BYTES
        || stated.text.matches('(').count() > Expression::MAX_DEPTH;
    match &stated.formula {
        _ if stated.is_denied => Err("it says what the moves are not; say what they are".into()),
        Some(formula) => Ok(formula),
        None if is_too_much => Err(format!(
            "a formula has at most {} characters, nested {} deep",
            Expression::MAX_BYTES,
            Expression::MAX_DEPTH
        )),
        None => Err("it is not a formula; write one such as `moves: 4(h - 1)`".into()),
    }
}

/// What the program's own formula gives in very large worlds.
fn far_sizes(cost: &Cost, family: Family) -> Vec<Measured> {
    let Some(formula) = cost.formula.as_deref().and_then(Expression::read) else {
        return Vec::new();
    };
    let sizes = match family.columns(FAR) {
        Some(columns) => vec![[FAR, columns]],
        None => vec![[3, FAR], [FAR, 3], [FAR, FAR]],
    };
    let measured = |[h, w]: [u32; 2]| {
        let worst = formula.value(&|letter| f64::from(if letter == 'h' { h } else { w }));
        Measured { h, w, worst: worst.round() as u64 }
    };
    sizes.into_iter().map(measured).collect()
}

fn counterexample(
    formula: &Expression,
    rows: &RowLetters,
    stated: &Stated,
    bound: Bound,
    sizes: &[Measured],
) -> Option<Counterexample> {
    sizes.iter().find_map(|&size| {
        let side = |letter| f64::from(if rows.contains(&letter) { size.h } else { size.w });
        mismatch(formula.value(&side), stated, bound, size)
    })
}

/// The size as a counterexample, if the formula's `value` there is false of it.
pub(super) fn mismatch(
    value: f64,
    stated: &Stated,
    bound: Bound,
    size: Measured,
) -> Option<Counterexample> {
    const ROUNDING: f64 = 1e-6;
    let Measured { h, w, worst } = size;
    let claimed = value - f64::from(u8::from(stated.counts_rooms));
    let excess = claimed - worst as f64;
    let agrees = match bound {
        Bound::Exactly => excess.abs() < ROUNDING,
        Bound::AtMost => excess > -ROUNDING,
        Bound::FewerThan => excess > ROUNDING,
    };
    let claimed = claimed.is_finite().then(|| (claimed * 100.0).round() / 100.0);
    (!agrees || claimed.is_none()).then_some(Counterexample {
        parameters: Parameters::new(),
        h,
        w,
        claimed,
        worst,
    })
}

fn difference(size: &Counterexample, family: Family) -> String {
    let width =
        if family.columns(1).is_none() { format!(", w = {}", size.w) } else { String::new() };
    difference_at(&format!("h = {}{width}", size.h), size)
}

pub(super) fn difference_at(place: &str, size: &Counterexample) -> String {
    let claimed = size.claimed.map_or("no number of".into(), |moves| moves.to_string());
    format!("at {place} it comes to {claimed} moves, but the worst start takes {}", size.worst)
}

/// What the letters may mean.
fn meanings(formula: &Expression, family: Family) -> Result<Vec<RowLetters>, &'static str> {
    let letters: Vec<char> = formula.letters().into_iter().collect();
    let all_in = |known: &str| letters.iter().all(|letter| known.contains(*letter));
    let conventional = vec!['h', 'm', 'r'];
    match (family, &letters[..]) {
        (Family::Rectangle | Family::Anywhere, _) if all_in("hmrwnc") => Ok(vec![conventional]),
        (Family::Rectangle | Family::Anywhere, [one, other]) => Ok(vec![vec![*one], vec![*other]]),
        (Family::Rectangle | Family::Anywhere, _) => {
            Err("its letters are unclear; write h or m for the rows, and w or n for the columns")
        }
        (_, ['w']) => Ok(vec![letters.clone(), Vec::new()]),
        (_, [] | [_]) | (Family::Square | Family::Diamond, [_, _]) => Ok(vec![letters]),
        _ if all_in("hmrwnc") => Ok(vec![conventional]),
        _ => Err("its letters are unclear; write h for the number of rows"),
    }
}
