//! What a program's placements of queens have in common.

use super::{MIN_CASES, Pattern, Sample};

/// Whether two queens attack each other, from the difference of their rows and of their columns.
type Attack = fn(i64, i64) -> bool;

#[rustfmt::skip]
const ATTACKS: [(Attack, &str, &str); 3] = [
    (|rise, _| rise == 0, "a row", "their rows are equal"),
    (|rise, run| rise == run, "a diagonal that rises to the right", "row - column is the same for both"),
    (|rise, run| rise == -run, "a diagonal that falls to the right", "row + column is the same for both"),
];

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let size = |sample: &Sample| sample.input.trim().parse::<usize>().unwrap_or(0);
    let solvable: Vec<&Sample> = samples.iter().filter(|sample| size(sample) > 3).collect();
    let says_none = |sample: &&Sample| sample.got().is_some_and(|got| got == "none");
    if solvable.len() >= MIN_CASES && solvable.iter().all(says_none) {
        return Some(Pattern::Seen(
            "It answers none for every n from 4 on: its search never ends with a full board."
                .into(),
        ));
    }
    if solvable.len() >= MIN_CASES && solvable.iter().all(|sample| sample.failure.is_none()) {
        return Some(Pattern::Seen("It is right for every n from 4 on.".into()));
    }
    if solvable.iter().any(says_none)
        && solvable.iter().all(|sample| sample.failure.is_none() || says_none(sample))
    {
        return Some(Pattern::Seen("Every placement that it prints is right, but it sometimes gives up too soon. When a column has no safe row, the search must go back, take the queen before it away, and try her next row.".into()));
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
    pairs.retain(|&(_, rise, run)| ATTACKS.iter().any(|attack| attack.0(rise, run)));
    let found =
        ATTACKS.iter().filter(|attack| pairs.iter().any(|&(_, rise, run)| attack.0(rise, run)));
    let (lines, tests): (Vec<_>, Vec<_>) = found.map(|attack| (attack.1, attack.2)).unzip();
    let text = if pairs.is_empty() {
        return None;
    } else if pairs.iter().all(|&(left, ..)| left == 0) {
        "In every placement, only the queen of the first column is attacked. Compare each new queen with column 0 too.".into()
    } else if pairs.iter().all(|&(.., run)| run == 1) {
        "In every placement, only queens in neighbouring columns attack each other. Compare each new queen with the one just before it too.".into()
    } else if lines.len() > 1 && pairs.iter().all(|&(.., run)| run > 1) {
        "Queens in neighbouring columns never attack each other, but others do. Compare each new queen with all the earlier ones.".into()
    } else if lines.len() < ATTACKS.len() {
        format!(
            "In every placement, queens attack each other only along {}. Two queens also attack each other when {}: test for that.",
            lines.join(" or "),
            tests.join(", or ")
        )
    } else {
        return None;
    };
    Some(Pattern::Explained(text))
}
