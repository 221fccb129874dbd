//! `magic-square`: any magic square of the order will do.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::Picture;
use gridlab_engine::magic::{self, Grid};
use gridlab_messages::{Message, message};

use super::words::{brief, expecting, integers, read_n, unreadable, words, wrong};
use super::{Puzzle, Topic, shared, signed, titled};
use crate::Failure;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

pub(super) const TOPIC: Topic = Topic { read: parse, sets: &[] };

/// The largest square whose numbers fit in the default output limit, with room for padding.
const MAX_N: u32 = 999;
const MAX_SHRUNK: u32 = 40;

#[derive(Debug)]
struct Order(u32);

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    match read_n(text, MAX_N)? {
        2 => Err(ParseError::new(message!("puzzle-magic-order-two"))
            .help(message!("puzzle-magic-order-two-help"))),
        n => Ok(shared(Order(n))),
    }
}

impl Order {
    fn cells(&self) -> usize {
        (self.0 as usize).pow(2)
    }

    fn fault(&self, output: &str) -> Option<Failure> {
        let n = self.0;
        let refuse = |message| wrong(message, brief(output));
        let Some(numbers) = integers(output) else {
            // Columns that are too narrow run together into numbers too long to read.
            let only_digits =
                words(output).all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
            return Some(match only_digits && words(output).next().is_some() {
                true => refuse(message!("puzzle-magic-run-together"))
                    .help(message!("puzzle-magic-spaces-help")),
                false => unreadable(output, message!("puzzle-magic-wanted")),
            });
        };
        if numbers.len() != self.cells() {
            let message =
                message!("puzzle-magic-count", given = numbers.len(), n, needed = self.cells());
            return Some(refuse(message).help(message!("puzzle-magic-spaces-help")));
        }
        let Some(grid) = Grid::new(numbers) else {
            return Some(refuse(message!("puzzle-magic-range", most = self.cells())));
        };
        let verdict = magic::check(&grid);
        let message = message!("puzzle-magic-flaw", flaw = verdict.flaws.first()?);
        let others =
            verdict.flaws[1..].iter().take(5).map(|flaw| message!("puzzle-magic-other-flaw", flaw));
        let help = message!("puzzle-magic-flaw-help", most = self.cells(), sum = grid.magic_sum());
        let detail = (others.len() > 0).then(|| Message::joined(others, "\n").to_string());
        Some(Failure { detail, ..refuse(message).help(help) })
    }
}

impl Shown for Order {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn right_output(&self) -> Option<RightOutput> {
        let line =
            |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let square = magic::build(self.0 as usize).ok()?;
        Some(RightOutput::for_example(square.rows().map(line).collect::<String>()))
    }

    fn summary(&self) -> Message {
        message!("puzzle-size", n = self.0)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let grid = integers(output).filter(|all| all.len() == self.cells()).and_then(Grid::new);
        let picture = grid.and_then(|grid| magic::check(&grid).picture(&grid));
        let caption = |picture: Picture| {
            let title = message!("puzzle-magic-picture", is_marked = !picture.marks.is_empty());
            titled(signed(picture), title)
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

    fn read(&self, output: &str) -> Option<Reading> {
        Some(read::magic_square(output, self.0))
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
