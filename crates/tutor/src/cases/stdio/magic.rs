//! What a program's squares have in common.

use gridlab_messages::message;
use gridlab_text::pattern;

use super::sample::{MIN_CASES, Sample};
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

/// Rows down and columns to the right.
type Offset = (i64, i64);

/// What the program printed for one order.
struct Printed {
    n: i64,
    numbers: Vec<i64>,
}

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let failed = samples.iter().filter(|sample| sample.failure.is_some());
    let squares: Vec<Printed> = failed.filter_map(printed).filter(|square| square.n > 1).collect();
    if squares.len() < MIN_CASES {
        return None;
    }
    let always = |holds: &dyn Fn(&Printed) -> bool| squares.iter().all(holds);
    let name = if always(&Printed::has_equal_rows) {
        return Some(Pattern::Seen(message!("tutor-same-rows")));
    } else if always(&|square| square.holds_just(0..square.n * square.n) && square.has_equal_sums())
    {
        "from-zero"
    } else if always(&|square| square.holds_just(0..square.n * square.n)) {
        "last-missing"
    } else if always(&|square| square.holds_just(1..square.n * square.n + 1)) {
        return method(&squares);
    } else if always(&|square| square.numbers.iter().filter(|&&number| number == 0).count() > 1) {
        return Some(Pattern::Seen(message!("tutor-empty-cells")));
    } else {
        return None;
    };
    Some(Pattern::explained("siamese-method", name, Hit::default()))
}

fn printed(sample: &Sample) -> Option<Printed> {
    let n: i64 = sample.input.trim().parse().ok()?;
    let numbers = pattern!(r"-?\d+").find_iter(sample.output);
    let numbers: Vec<i64> =
        numbers.map(|number| number.as_str().parse().ok()).collect::<Option<_>>()?;
    // A prompt or a heading may come first.
    let first = numbers.len().checked_sub((n * n) as usize).filter(|&first| first < 3)?;
    Some(Printed { n, numbers: numbers[first..].to_vec() })
}

/// Where squares that hold each number once part from the Siamese method, if in only one thing.
fn method(squares: &[Printed]) -> Option<Pattern> {
    let steps = |square: &Printed| square.step_from(1) == Some((-1, 1));
    let breaks = |square: &Printed| square.step_from(square.n) == Some((1, 0));
    let starts = |square: &Printed| square.place(1) == Some((0, square.n / 2));
    let name = match [starts, steps, breaks]
        .map(|holds: fn(&Printed) -> bool| squares.iter().all(holds))
    {
        [false, true, true] => "start",
        [true, false, true] => "step",
        [true, true, false] => "full-cell",
        _ => {
            return Some(Pattern::Seen(message!("tutor-only-places")));
        }
    };
    Some(Pattern::explained("siamese-method", name, Hit::default()))
}

impl Printed {
    fn rows(&self) -> std::slice::Chunks<'_, i64> {
        self.numbers.chunks(self.n as usize)
    }

    fn has_equal_rows(&self) -> bool {
        self.rows().all(|row| self.numbers.starts_with(row))
    }

    fn has_equal_sums(&self) -> bool {
        let sums: Vec<i64> = self.rows().map(|row| row.iter().sum()).collect();
        sums.iter().all(|sum| *sum == sums[0])
    }

    fn holds_just(&self, numbers: std::ops::Range<i64>) -> bool {
        let mut sorted = self.numbers.clone();
        sorted.sort_unstable();
        sorted.into_iter().eq(numbers)
    }

    fn place(&self, number: i64) -> Option<Offset> {
        let index = self.numbers.iter().position(|&other| other == number)? as i64;
        Some((index / self.n, index % self.n))
    }

    /// The shortest way from `number` to the next, round the edges.
    fn step_from(&self, number: i64) -> Option<Offset> {
        let (from, to) = (self.place(number)?, self.place(number + 1)?);
        let shortest = |way: i64| (way + self.n / 2).rem_euclid(self.n) - self.n / 2;
        Some((shortest(to.0 - from.0), shortest(to.1 - from.1)))
    }
}
