//! What a program's squares have in common.

use super::{MIN_CASES, Pattern, Sample};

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
    let text = if always(&Printed::has_equal_rows) {
        return Some(Pattern::Seen("In every square, all the rows are the same.".into()));
    } else if always(&|square| square.holds_just(0..square.n * square.n) && square.has_equal_sums())
    {
        "In every square, each number is 1 too small. Count from 1, not from 0.".into()
    } else if always(&|square| square.holds_just(0..square.n * square.n)) {
        "Every square lacks its last number, n × n, and has a 0. The loop that fills it stops one round too early.".into()
    } else if always(&|square| square.holds_just(1..square.n * square.n + 1)) {
        return method(&squares);
    } else if always(&|square| square.numbers.iter().filter(|&&number| number == 0).count() > 1) {
        return Some(Pattern::Seen("In every square, several cells are still 0: some numbers were written over others, or never written. Follow the step that it takes when the next cell is full.".into()));
    } else {
        return None;
    };
    Some(Pattern::Explained(text))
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
    let text = match [starts, steps, breaks]
        .map(|holds: fn(&Printed) -> bool| squares.iter().all(holds))
    {
        [false, true, true] => {
            "Its steps are those of the Siamese method, but its 1 is in the wrong place. Start in the middle of the top row: row 0, column n / 2, rounded down."
        }
        [true, false, true] => {
            "It starts as the Siamese method does, but from 1 to 2 it does not go one row up and one column to the right."
        }
        [true, true, false] => {
            "It starts and steps as the Siamese method does, until the next cell is full. Then it must go one row down from the number that it has just written, in the same column."
        }
        _ => {
            return Some(Pattern::Seen(
                "Every square holds each number once, so only their places are wrong.".into(),
            ));
        }
    };
    Some(Pattern::Explained(text.into()))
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
