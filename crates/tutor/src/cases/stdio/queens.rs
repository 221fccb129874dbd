//! What a program's placements of queens have in common.

use gridlab_messages::{Message, message};

use super::sample::{MIN_CASES, Sample};
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let size = |sample: &Sample| sample.input.trim().parse::<usize>().unwrap_or(0);
    let solvable: Vec<&Sample> = samples.iter().filter(|sample| size(sample) > 3).collect();
    let says_none = |sample: &&Sample| sample.got().is_some_and(|got| got == "none");
    if solvable.len() >= MIN_CASES && solvable.iter().all(says_none) {
        return Some(Pattern::Seen(message!("tutor-always-none")));
    }
    if solvable.iter().any(says_none)
        && solvable.iter().all(|sample| sample.failure.is_none() || says_none(sample))
    {
        return Some(Pattern::Seen(message!("tutor-gives-up")));
    }
    let placement = |sample: &&Sample| {
        let rows: Vec<i64> = serde_json::from_value(sample.got()?.clone()).ok()?;
        let is_on_board = |row: &i64| (0..rows.len() as i64).contains(row);
        (rows.len() == size(sample) && rows.iter().all(is_on_board)).then_some(rows)
    };
    let placements: Vec<Vec<i64>> = solvable.iter().filter_map(placement).collect();
    (placements.len() >= MIN_CASES).then(|| of_attacks(&placements))?
}

fn of_attacks(placements: &[Vec<i64>]) -> Option<Pattern> {
    let mut pairs = Vec::new();
    for rows in placements {
        for right in 0..rows.len() {
            pairs.extend(
                (0..right).map(|left| (left, rows[right] - rows[left], (right - left) as i64)),
            );
        }
    }
    pairs.retain(|&(_, rise, run)| rise == 0 || rise.abs() == run);
    let attacks = [
        (0, message!("tutor-attack-row"), message!("tutor-attack-row-test")),
        (1, message!("tutor-attack-rising"), message!("tutor-attack-rising-test")),
        (-1, message!("tutor-attack-falling"), message!("tutor-attack-falling-test")),
    ];
    let is_made = |slope: i64| pairs.iter().any(|&(_, rise, run)| rise == slope * run);
    let made = attacks.into_iter().filter(|(slope, ..)| is_made(*slope));
    let (lines, tests): (Vec<_>, Vec<_>) = made.map(|(_, line, test)| (line, test)).unzip();
    let name = match lines.len() {
        0 => return None,
        _ if pairs.iter().all(|&(left, ..)| left == 0) => "first-column",
        _ if pairs.iter().all(|&(.., run)| run == 1) => "neighbours",
        2.. if pairs.iter().all(|&(.., run)| run > 1) => "only-neighbours",
        1 | 2 => "lines",
        _ => return None,
    };
    let hit =
        Hit::default().with("lines", Message::one_of(lines)).with("tests", Message::one_of(tests));
    Some(Pattern::explained("queens-attack", name, hit))
}
