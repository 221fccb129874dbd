//! The polynomial that gives a table of moves exactly, if a small one does.

use num_rational::Ratio;

/// Past cubes, a few sizes are too little evidence.
const MAX_DEGREE: u32 = 3;

/// A size and its moves.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub h: u32,
    pub w: u32,
    pub moves: u64,
}

/// The powers of `h` and `w` in a term.
type Term = (u32, u32);
type Number = Ratio<i128>;

/// The simplest formula that fits every sample, with at least one sample to spare as a check.
pub(super) fn fit(samples: &[Sample], uses_w: bool) -> Option<String> {
    fit_in(samples, if uses_w { &["h", "w"] } else { &["h"] }, 1)
}

/// The same with these `names` for `h` and `w`, and so many samples to `spare`.
pub(super) fn fit_in(samples: &[Sample], names: &[&str], spare: usize) -> Option<String> {
    let uses_w = names.len() > 1;
    (0..=MAX_DEGREE).find_map(|degree| {
        let of_degree = |sum: u32| (0..=sum).rev().map(move |h| (h, sum - h));
        let terms = (0..=degree).rev().flat_map(of_degree).filter(|term| uses_w || term.1 == 0);
        let terms: Vec<Term> = terms.collect();
        (samples.len() >= terms.len() + spare)
            .then(|| solve(samples, &terms))?
            .map(|factors| write(&terms, &factors, names))
    })
}

/// Gaussian elimination in exact fractions. Gives up where there is no single solution.
fn solve(samples: &[Sample], terms: &[Term]) -> Option<Vec<Number>> {
    use num_traits::{CheckedDiv, CheckedMul, CheckedSub, Zero};
    let row = |sample: &Sample| {
        let power = |&(h, w): &Term| i128::from(sample.h).pow(h) * i128::from(sample.w).pow(w);
        terms.iter().map(power).chain([sample.moves.into()]).map(Number::from).collect::<Vec<_>>()
    };
    let mut rows: Vec<Vec<Number>> = samples.iter().map(row).collect();
    for column in 0..terms.len() {
        let chosen = (column..rows.len()).find(|&row| !rows[row][column].is_zero())?;
        rows.swap(column, chosen);
        let pivot = rows[column].iter().map(|cell| cell.checked_div(&rows[column][column]));
        let pivot: Vec<Number> = pivot.collect::<Option<_>>()?;
        for row in &mut rows {
            let factor = row[column];
            for (cell, above) in row.iter_mut().zip(&pivot) {
                *cell = cell.checked_sub(&above.checked_mul(&factor)?)?;
            }
        }
        rows[column] = pivot;
    }
    let (solved, spare) = rows.split_at(terms.len());
    let value = |row: &Vec<Number>| row[terms.len()];
    spare.iter().all(|row| value(row).is_zero()).then(|| solved.iter().map(value).collect())
}

/// Such as `4*h - 4` or `(h^2 + h)/2`.
fn write(terms: &[Term], factors: &[Number], names: &[&str]) -> String {
    let divisor = factors.iter().fold(1, |divisor, factor| divisor * (factor * divisor).denom());
    let mut text = String::new();
    for (&(h, w), factor) in terms.iter().zip(factors) {
        let factor = (factor * divisor).to_integer();
        let power = |letter: &str, power: u32| match power {
            0 => None,
            1 => Some(letter.to_owned()),
            _ => Some(format!("{letter}^{power}")),
        };
        let number = (factor.abs() != 1 || h + w == 0).then(|| factor.abs().to_string());
        let parts: Vec<String> = [number, power(names[0], h), power(names[names.len() - 1], w)]
            .into_iter()
            .flatten()
            .collect();
        let sign = match (factor.signum(), text.is_empty()) {
            (0, _) => continue,
            (1, true) => "",
            (1, false) => " + ",
            (_, true) => "-",
            (_, false) => " - ",
        };
        text += &format!("{sign}{}", parts.join("*"));
    }
    match (text.is_empty(), divisor) {
        (true, _) => "0".into(),
        (_, 1) => text,
        _ => format!("({text})/{divisor}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(uses_w: bool, moves: fn(u64, u64) -> u64) -> Option<String> {
        let sizes = (3..=10).flat_map(|h| (3..=10).map(move |w| (h, w)));
        let sizes = sizes.filter(|(h, w)| uses_w || h == w);
        let samples: Vec<_> =
            sizes.map(|(h, w)| Sample { h, w, moves: moves(h.into(), w.into()) }).collect();
        fit(&samples, uses_w)
    }

    #[test]
    fn polynomials_are_found() {
        assert_eq!(fitted(false, |h, _| 4 * h - 4).unwrap(), "4*h - 4");
        assert_eq!(fitted(false, |h, _| h * (h + 1) / 2).unwrap(), "(h^2 + h)/2");
        assert_eq!(fitted(false, |_, _| 0).unwrap(), "0");
        assert_eq!(fitted(true, |h, w| 2 * h + 2 * w - 6).unwrap(), "2*h + 2*w - 6");
        assert_eq!(fitted(true, |h, w| h * w - 1).unwrap(), "h*w - 1");
    }

    #[test]
    fn what_is_no_polynomial_gets_none() {
        assert_eq!(fitted(false, |h, _| h + h % 2), None);
        assert_eq!(fitted(true, |h, w| h.max(w)), None);
        assert_eq!(fit(&[3, 5].map(|h| Sample { h, w: h, moves: h.into() }), false), None);
    }
}
