//! Claims in a shape's own parameters.

use gridlab_engine::robot::shape::Shape;
use gridlab_text::shorten;
use regex_lite::Captures;

use super::check::{Measured, formula_of, mismatch};
use super::choose::{self, Choice, Stated};
use super::formulas::{formula_at_end, formula_at_start};
use super::sense::Bound;
use crate::scoring::expression::Expression;
use crate::scoring::trend::{REGULAR, Row, Trend, rows_from};
use crate::{Claim, Cost, Counterexample, Parameters};

/// A bound such as 1000 is above every small world's moves, so it is tried at this value too.
const FAR: u32 = 100_001;
/// Formulas are read in letters. These stand for names that are no letter.
const SPARE_LETTERS: [char; 4] = ['q', 'j', 'z', 'u'];

/// The letter for each parameter.
struct Letters<'a>(Vec<(char, &'a str)>);

/// A size, and the moves from its worst start.
type Size = (Parameters, Measured);

/// As [`super::claim`], for an exercise that has a shape.
pub(crate) fn claim_in_shape(
    header: &str,
    body: &str,
    shape: &Shape,
    cost: Option<&Cost>,
) -> Option<Claim> {
    let letters = Letters::of(shape);
    let header = letters.put_in(header);
    let choice = match by_parity(&header, &letters) {
        Some(stated) => Choice { likeliest: vec![stated], others: Vec::new() },
        None => choose::choose(&header, &letters.put_in(body)),
    };
    super::decide(&choice, |stated| check(stated, shape, &letters, cost))
}

impl<'a> Letters<'a> {
    fn of(shape: &'a Shape) -> Self {
        let lower: Vec<String> =
            shape.parameters().iter().map(|name| name.to_lowercase()).collect();
        let mut spare =
            SPARE_LETTERS.into_iter().filter(|letter| !lower.contains(&letter.to_string()));
        let letter = |name: &String| match name.as_bytes() {
            // An o is read as the O of O(n).
            &[only] if only != b'o' => Some(char::from(only)),
            _ => spare.next(),
        };
        let names = shape.parameters().iter().map(String::as_str);
        Self(lower.iter().filter_map(letter).zip(names).collect())
    }

    fn put_in(&self, text: &str) -> String {
        let replace = |word: &Captures| {
            let own = self.0.iter().find(|(_, name)| name.eq_ignore_ascii_case(&word[0]));
            own.map_or(word[0].to_owned(), |(letter, _)| letter.to_string())
        };
        pattern!(r"[A-Za-z]\w*").replace_all(text, replace).into_owned()
    }

    fn take_out(&self, text: &str) -> String {
        let replace = |word: &Captures| {
            let own = self.0.iter().find(|(letter, _)| word[0].chars().eq([*letter]));
            own.map_or(&word[0], |(_, name)| name).to_owned()
        };
        pattern!(r"[A-Za-z]+").replace_all(text, replace).into_owned()
    }

    /// Whether `letter` means something. Where there is one parameter, any lone letter means it.
    fn knows(&self, letter: char, is_alone: bool) -> bool {
        "hw".contains(letter)
            || self.0.iter().any(|own| own.0 == letter)
            || (is_alone && self.0.len() == 1)
    }

    fn value(&self, letter: char, (parameters, measured): &Size) -> f64 {
        f64::from(match (self.0.iter().find(|own| own.0 == letter), letter) {
            (Some(&(_, name)), _) => parameters[name],
            (None, 'h') => measured.h,
            (None, 'w') => measured.w,
            (None, _) => parameters[self.0[0].1],
        })
    }
}

/// "2n moves for even n, and 2n + 1 for odd n", as one formula.
fn by_parity(header: &str, letters: &Letters) -> Option<Stated> {
    let found = pattern!(concat!(
        r"(?i)([^\n]{1,200}?)(?: moves| steps)? (?:for|if|when) (?:([a-z]) is )?(odd|even)(?: ([a-z])\b)?",
        r"[,;.]?\s+(?:(?:and|or|else) )?([^\n]{1,200}?)(?: moves| steps)?",
        r" (?:(?:for|if|when) (?:\w+ is )?(?:odd|even)(?: [a-z]\b)?|otherwise)",
    ))
    .captures(header)?;
    let first = formula_at_end(found.get(1)?.as_str())?;
    let second = formula_at_start(found.get(5)?.as_str())?;
    let named = found.get(2).or(found.get(4)).and_then(|letter| letter.as_str().chars().next());
    let letter = named.unwrap_or(letters.0[0].0);
    let (odd, even) =
        if found[3].eq_ignore_ascii_case("odd") { (first, second) } else { (second, first) };
    Some(Stated {
        text: header[found.get(1)?.end() - first.len()..found.get(0)?.end()].replace('\n', " "),
        formula: Expression::read(&format!("({letter}%2)*({odd}) + (1 - {letter}%2)*({even})")),
        counts_rooms: false,
        bound: if found[1].to_lowercase().contains("at most") {
            Bound::AtMost
        } else {
            Bound::Exactly
        },
        is_denied: false,
    })
}

fn check(stated: &Stated, shape: &Shape, letters: &Letters, cost: Option<&Cost>) -> Claim {
    let claim = |holds, readable, message: Option<String>, fails_at| {
        let text = shorten(&letters.take_out(&stated.text), Expression::MAX_BYTES);
        Claim { text, holds, readable, message, fails_at, readings: Vec::new() }
    };
    let formula = match formula_of(stated) {
        Ok(formula) => formula,
        Err(why) => return claim(None, false, Some(why), None),
    };
    let used = formula.letters();
    if !used.iter().all(|&letter| letters.knows(letter, used.len() == 1)) {
        let why =
            format!("its letters are unclear; write it in {}", shape.parameters().join(" and "));
        return claim(None, false, Some(why), None);
    }
    let Some(cost) = cost else {
        return claim(None, true, Some("it is checked once the program is right".into()), None);
    };

    let is_side =
        |letter: &char| "hw".contains(*letter) && letters.0.iter().all(|own| own.0 != *letter);
    let looks_far = stated.bound != Bound::Exactly && !used.iter().any(is_side);
    let sizes = sizes(shape, letters, cost, looks_far);
    let failure = |bound: Bound| {
        sizes.iter().find_map(|size| {
            let value = formula.value(&|letter| letters.value(letter, size));
            let found = mismatch(value, stated, bound, size.1)?;
            Some(Counterexample { parameters: size.0.clone(), ..found })
        })
    };
    match (failure(stated.bound), failure(Bound::Exactly)) {
        (Some(fails_at), _) => {
            claim(Some(false), true, Some(difference(&fails_at)), Some(fails_at))
        }
        (None, loose_at) => claim(Some(true), true, loose_at.as_ref().map(difference), None),
    }
}

/// The sizes that a claim must fit: from 3 on, or from where the program's own moves settle.
fn sizes(shape: &Shape, letters: &Letters, cost: &Cost, looks_far: bool) -> Vec<Size> {
    let rows: Vec<Row> = cost.sizes.iter().map(|size| (&size.parameters, size.worst)).collect();
    let trend = Trend::of(&rows);
    let regular = rows_from(&rows, trend.as_ref().map_or(REGULAR, |trend| trend.from.max(REGULAR)));
    let chosen = cost.sizes.iter().filter(|size| regular.contains(&(&size.parameters, size.worst)));
    let mut sizes: Vec<Size> = chosen
        .map(|size| (size.parameters.clone(), Measured { h: size.h, w: size.w, worst: size.worst }))
        .collect();
    let far = trend.filter(|_| looks_far).and_then(|trend| {
        let value = shape.description().largest.map_or(FAR, |largest| largest.min(FAR));
        let mut parameters = rows.last()?.0.clone();
        for name in &trend.names {
            parameters.insert(name.clone(), value);
        }
        let formula = Expression::read(&letters.put_in(trend.formula_at(&parameters)))?;
        let mut size = (parameters, Measured { h: 0, w: 0, worst: 0 });
        size.1.worst = formula.value(&|letter| letters.value(letter, &size)).round() as u64;
        Some(size)
    });
    sizes.extend(far);
    sizes
}

fn difference(size: &Counterexample) -> String {
    super::check::difference_at(&crate::outcome::label(&size.parameters), size)
}
