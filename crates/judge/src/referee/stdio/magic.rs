//! `magic-square`: any magic square of the order will do.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::Picture;
use gridlab_engine::magic::{self, Grid};
use gridlab_text::counted;

use super::words::{brief, expecting, integers, read_n, unreadable, words, wrong};
use super::{Found, Puzzle, Topic, finding, shared, signed, titled};
use crate::Failure;
use crate::outcome::Shown;

pub(super) const TOPIC: Topic = Topic { read, sets: &[] };

/// The largest square whose numbers fit in the default output limit, with room for padding.
const MAX_N: u32 = 999;
const MAX_SHRUNK: u32 = 40;
const SPACES: &str = "Print n rows, with spaces between the numbers.";

#[derive(Debug)]
struct Order(u32);

fn read(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    match read_n(text, MAX_N)? {
        2 => Err(ParseError::new("there is no magic square of order 2").help("leave it out")),
        n => Ok(shared(Order(n))),
    }
}

impl Order {
    fn cells(&self) -> usize {
        (self.0 as usize).pow(2)
    }

    fn fault(&self, output: &str) -> Option<Failure> {
        let n = self.0;
        let refuse = |message: String| wrong(message, brief(output));
        let Some(numbers) = integers(output) else {
            // Columns that are too narrow run together into numbers too long to read.
            let only_digits =
                words(output).all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
            return Some(match only_digits && words(output).next().is_some() {
                true => refuse("The program's numbers run together.".into()).help(SPACES),
                false => unreadable(output, "n rows of n whole numbers"),
            });
        };
        if numbers.len() != self.cells() {
            let (given, needed) = (counted(numbers.len(), "number"), self.cells());
            let message =
                format!("The program printed {given}, but a {n}x{n} square has {needed}.");
            return Some(refuse(message).help(SPACES));
        }
        let Some(grid) = Grid::new(numbers) else {
            return Some(refuse(format!("A number is far outside 1 to {}.", self.cells())));
        };
        let verdict = magic::check(&grid);
        let message = format!("The square is not magic: {}.", verdict.flaws.first()?);
        let others: Vec<_> =
            verdict.flaws[1..].iter().take(5).map(|flaw| format!("Also, {flaw}.")).collect();
        let help = format!(
            "A magic square holds each of 1 to {} once, and its rows, columns and two long diagonals each sum to {}.",
            self.cells(),
            grid.magic_sum()
        );
        let detail = (!others.is_empty()).then(|| others.join("\n"));
        Some(Failure { detail, ..refuse(message).help(help) })
    }
}

impl Shown for Order {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn summary(&self) -> String {
        format!("n = {}", self.0)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let grid = integers(output).filter(|all| all.len() == self.cells()).and_then(Grid::new);
        let picture = grid.and_then(|grid| magic::check(&grid).picture(&grid));
        let caption = |picture: Picture| {
            let key = ": ! is a wrong number, or in a wrong sum";
            let key = if picture.marks.is_empty() { "" } else { key };
            titled(signed(picture), format!("The program's square{key}"))
        };
        picture.map(caption).into_iter().collect()
    }
}

impl Puzzle for Order {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> u64 {
        self.0.into()
    }

    fn find(&self, output: &str) -> Found {
        finding::magic::find(output, self.0)
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        self.fault(output).map(|failure| expecting("any magic square", failure))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        // Each of the three kinds of order has a method of its own.
        let is_alike = |n: &u32| if self.0 % 2 == 1 { n % 2 == 1 } else { n % 4 == self.0 % 4 };
        (3..self.0.min(MAX_SHRUNK)).filter(is_alike).map(|n| shared(Self(n))).collect()
    }
}
