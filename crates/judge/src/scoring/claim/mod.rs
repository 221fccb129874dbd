//! The worst case that a file's header states, and whether it is true.

mod find;
#[cfg(test)]
mod tests;

use gridlab_engine::robot::Family;
use gridlab_text::shorten;

use self::find::Stated;
use super::cost::is_regular;
use super::expression::Expression;
use crate::{Claim, Cost, Counterexample, Source};

/// Which letters are the rows. The others are the columns.
type Reading = Vec<char>;

/// The claim in `header`, if it makes one, checked against `cost`.
pub(crate) fn claim(header: &str, family: Family, cost: Option<&Cost>) -> Option<Claim> {
    let claims = find::find(header).filter_map(|stated| check(stated, family, cost));
    claims.min_by_key(|claim| claim.holds != Some(true))
}

fn check(stated: Stated, family: Family, cost: Option<&Cost>) -> Option<Claim> {
    let Stated { text, formula, counts_rooms } = stated;
    let is_too_much =
        text.len() > Expression::MAX_BYTES || text.matches('(').count() > Expression::MAX_DEPTH;
    let text = shorten(&text, Expression::MAX_BYTES);
    let undecided = |readable: bool, why: &str| {
        Some(Claim {
            text: text.clone(),
            holds: None,
            readable,
            message: Some(why.into()),
            fails_at: None,
        })
    };
    let Some(formula) = formula else {
        if is_too_much {
            let (bytes, depth) = (Expression::MAX_BYTES, Expression::MAX_DEPTH);
            return undecided(
                false,
                &format!("a formula has at most {bytes} characters, nested {depth} deep"),
            );
        }
        return undecided(false, "it is not a formula; write one such as `moves: 4(h - 1)`");
    };
    let readings = match readings(&formula, family) {
        Ok(readings) => readings,
        Err(why) => return undecided(false, why),
    };
    let Some(cost) = cost.filter(|cost| cost.sizes.iter().any(is_regular)) else {
        return undecided(true, "it is checked once the program is right");
    };

    let counterexample = |rows: &Reading| {
        cost.sizes.iter().filter(|size| is_regular(size)).find_map(|size| {
            let side = |letter| f64::from(if rows.contains(&letter) { size.h } else { size.w });
            let claimed = formula.value(&side) - f64::from(u8::from(counts_rooms));
            let agrees = (claimed - size.worst as f64).abs() < 1e-6;
            let claimed = claimed.is_finite().then(|| (claimed * 100.0).round() / 100.0);
            (!agrees).then_some(Counterexample { h: size.h, w: size.w, claimed, worst: size.worst })
        })
    };
    let failures: Option<Vec<Counterexample>> = readings.iter().map(counterexample).collect();
    let fails_at = failures.and_then(|failures| failures.into_iter().next());
    let message = fails_at.as_ref().map(|it| {
        let width =
            if family.columns(1).is_none() { format!(", w = {}", it.w) } else { String::new() };
        let claimed = it.claimed.map_or("no number of".into(), |moves| moves.to_string());
        format!(
            "at h = {}{width} it comes to {claimed} moves, but the worst start takes {}",
            it.h, it.worst
        )
    });
    Some(Claim { text, holds: Some(fails_at.is_none()), readable: true, message, fails_at })
}

/// Says where a program with no claim in its header has one further down.
pub(crate) fn misplaced(source: &Source) -> Option<String> {
    const MAX_COMMENTS: usize = 200;
    let code = source.without_comments();
    let lines = (1..).zip(source.text.lines().zip(code.lines()));
    let mut comments = lines.filter(|(_, (line, code))| line != code).take(MAX_COMMENTS);
    let is_claim =
        |line| find::find(line).filter_map(|it| it.formula).any(|it| !it.letters().is_empty());
    let (number, _) = comments.find(|(_, (line, _))| line.len() < 500 && is_claim(line))?;
    Some(format!(
        "Line {number} looks like a claim. To count, it must be at the top, before all code."
    ))
}

/// What the letters may mean. A claim holds if it does in any of these readings.
fn readings(formula: &Expression, family: Family) -> Result<Vec<Reading>, &'static str> {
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
