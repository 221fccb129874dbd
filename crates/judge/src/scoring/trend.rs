//! How moves grow with a shape's parameters: by one formula, or by one for odd sizes and one for
//! even sizes, and perhaps only after the first few.

use gridlab_engine::robot::shape::Formula;
use gridlab_messages::{Message, message};

use super::formula::{self, Sample};
use crate::{Parameters, Piece};

/// Smaller sizes are special cases, which no formula need cover.
pub(super) const REGULAR: u32 = 3;
/// The latest size from which a formula is looked for.
const LATEST: u32 = 8;

/// A size and its moves.
pub(crate) type Row<'a> = (&'a Parameters, u64);

/// Formulas that give the moves of every size in which each parameter is at least `from`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trend {
    pub(super) from: u32,
    /// The parameters that vary.
    pub(super) names: Vec<String>,
    rule: Rule,
}

#[derive(Clone, Debug, PartialEq)]
enum Rule {
    Always(String),
    ByParity { name: String, odd: String, even: String },
}

impl Trend {
    pub fn of(rows: &[Row]) -> Option<Self> {
        let (first, _) = rows.first()?;
        let varies = |name: &&String| rows.iter().any(|row| row.0[*name] != first[*name]);
        let names: Vec<String> = first.keys().filter(varies).cloned().collect();
        if names.is_empty() {
            return None;
        }
        let always = |from, spare| fit(&rows_from(rows, from), &names, spare).map(Rule::Always);
        let by_parity = |from| {
            let rows = rows_from(rows, from);
            names.iter().find_map(|name| {
                let (odd, even): (Vec<Row>, Vec<Row>) =
                    rows.iter().partition(|row| row.0[name] % 2 == 1);
                let odd = fit(&odd, &names, 1)?;
                let even = fit(&even, &names, 1)?;
                Some(Rule::ByParity { name: name.clone(), odd, even })
            })
        };
        // A later beginning is one more thing to choose, so it needs one more size as a check.
        let (mut from, rule) = (always(REGULAR, 1).map(|rule| (REGULAR, rule)))
            .or_else(|| (1..=REGULAR).find_map(|from| Some((from, by_parity(from)?))))
            .or_else(|| {
                let later = |from| Some((from, always(from, 2).or_else(|| by_parity(from))?));
                (REGULAR + 1..=LATEST).find_map(later)
            })?;
        let has_smaller = |from| rows_from(rows, from - 1).len() > rows_from(rows, from).len();
        while from > 1 && has_smaller(from) && always(from - 1, 1).as_ref() == Some(&rule) {
            from -= 1;
        }
        Some(Self { from, names, rule })
    }

    /// The one formula that holds from size 3 on, if there is one.
    pub fn formula(&self) -> Option<String> {
        match &self.rule {
            Rule::Always(formula) if self.from <= REGULAR => Some(formula.clone()),
            _ => None,
        }
    }

    /// The moves at a size past those that it was fitted to.
    pub(super) fn value(&self, of_name: impl Fn(&str) -> i64) -> Option<f64> {
        let text = match &self.rule {
            Rule::Always(formula) => formula,
            Rule::ByParity { name, odd, .. } if of_name(name) % 2 == 1 => odd,
            Rule::ByParity { even, .. } => even,
        };
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let values: Vec<i64> = names.iter().map(|name| of_name(name)).collect();
        Some(Formula::read(text, &names)?.value(&values))
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let from = (self.from > 1)
            .then(|| message!("cost-from-size", names = self.names.join(", "), from = self.from));
        let piece = |formula: &String, parity: Option<Message>| Piece {
            formula: formula.clone(),
            when: Message::joined(parity.into_iter().chain(from.clone()), " "),
        };
        match &self.rule {
            Rule::Always(formula) => vec![piece(formula, None)],
            Rule::ByParity { name, odd, even } => vec![
                piece(odd, Some(message!("cost-for-odd", name))),
                piece(even, Some(message!("cost-for-even", name))),
            ],
        }
    }
}

/// The rows in which each parameter is at least `from`, or else as large as it gets.
pub(super) fn rows_from<'a>(rows: &[Row<'a>], from: u32) -> Vec<Row<'a>> {
    let mut lowest = Parameters::new();
    for (name, &value) in rows.iter().flat_map(|row| row.0) {
        let floor = lowest.entry(name.clone()).or_default();
        *floor = value.min(from).max(*floor);
    }
    let is_large = |row: &&Row| row.0.iter().all(|(name, value)| *value >= lowest[name]);
    rows.iter().filter(is_large).copied().collect()
}

fn fit(rows: &[Row], names: &[String], spare: usize) -> Option<String> {
    let sample = |&(parameters, moves): &Row| Sample {
        h: parameters[&names[0]],
        w: names.get(1).map_or(0, |name| parameters[name]),
        moves,
    };
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    formula::fit_in(&rows.iter().map(sample).collect::<Vec<_>>(), &names, spare)
}

#[test]
fn moves_are_described_truly_or_not_at_all() {
    let described = |moves: &[u64]| {
        let sizes: Vec<Parameters> =
            (1..=moves.len() as u32).map(|n| [("n".into(), n)].into()).collect();
        let trend = Trend::of(&sizes.iter().zip(moves.iter().copied()).collect::<Vec<_>>())?;
        let pieces =
            trend.pieces().into_iter().map(|piece| format!("{}|{}", piece.formula, piece.when));
        Some((trend.formula().is_some(), pieces.collect::<Vec<_>>().join("; ")))
    };
    assert_eq!(described(&[0, 2, 4, 6, 8]), Some((true, "2*n - 2|".into())));
    assert_eq!(described(&[0, 1, 2, 4, 6]), Some((true, "2*n - 4|from n = 3 on".into())));
    assert_eq!(
        described(&[0, 1, 2, 3, 7, 9, 11, 13]),
        Some((false, "2*n - 3|from n = 5 on".into()))
    );
    let by_parity = "n + 1|for odd n; n|for even n";
    assert_eq!(described(&[2, 2, 4, 4, 6, 6]), Some((false, by_parity.into())));
    assert_eq!(described(&[1, 3, 7, 10, 14]), None);
    assert_eq!(described(&[0, 1, 2]), None);
}
