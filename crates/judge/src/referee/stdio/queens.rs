//! `queens`: any solution will do.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Figure, Picture, Side};
use gridlab_engine::queens::{self, Board, Placement};
use gridlab_messages::{Message, message};

use super::words::{expecting, integers, read_n, unreadable, words, wrong};
use super::{Puzzle, Topic, shared, titled};
use crate::Failure;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

pub(super) const TOPIC: Topic = Topic { read: parse, sets: &[] };

const MAX_N: u32 = 100_000;
const MAX_DRAWN: u32 = 100;

#[derive(Debug)]
struct Queens(u32);

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    read_n(text, MAX_N).map(|n| shared(Queens(n)))
}

impl Queens {
    fn is_solvable(&self) -> bool {
        !matches!(self.0, 2 | 3)
    }

    fn placement(&self, rows: &[i64]) -> Option<Placement> {
        let rows: Vec<u32> = rows.iter().map(|&row| row.try_into().ok()).collect::<Option<_>>()?;
        Placement::try_from(rows).ok().filter(|placement| placement.n() == self.0)
    }

    fn fault(&self, output: &str, solvable: bool) -> Option<Failure> {
        let n = self.0;
        if words(output).map(str::to_lowercase).eq(["none"]) {
            let message = message!("puzzle-queens-none", n);
            return solvable
                .then(|| wrong(message, "none").help(message!("puzzle-queens-none-help")));
        }
        let Some(rows) = integers(output) else {
            return Some(unreadable(output, message!("puzzle-queens-wanted")));
        };
        let got = &rows[..rows.len().min(100)];
        if !solvable {
            let message = message!("puzzle-queens-impossible", n);
            return Some(wrong(message, got));
        }
        if rows.len() != n as usize {
            let message = message!("puzzle-queens-count", given = rows.len(), n);
            return Some(wrong(message, got).help(message!("puzzle-queens-count-help")));
        }
        if let Some(row) = rows.iter().find(|row| !(0..i64::from(n)).contains(row)) {
            let help = message!("puzzle-queens-row-help", last = n - 1);
            return Some(wrong(message!("puzzle-queens-row", row), got).help(help));
        }
        let conflict = self.placement(&rows)?.conflict()?;
        Some(wrong(message!("puzzle-queens-conflict", conflict), got))
    }
}

impl Shown for Queens {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn right_output(&self) -> Option<RightOutput> {
        let found = queens::find(self.0).ok()?;
        Some(found.map_or(RightOutput::only("none"), RightOutput::for_example))
    }

    fn summary(&self) -> Message {
        message!("puzzle-size", n = self.0)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let Some(empty) = Board::empty(self.0).ok().filter(|_| self.0 <= MAX_DRAWN) else {
            return Vec::new();
        };
        let rows = integers(output).unwrap_or_default();
        if let Some(picture) = self.placement(&rows).and_then(|placement| placement.picture()) {
            let title = message!("puzzle-queens-picture", has_conflict = !picture.paths.is_empty());
            return vec![titled(picture, title)];
        }
        let mut picture = empty.picture();
        let squares =
            (0..self.0).zip(rows).filter_map(|(x, y)| Some([x, y.try_into().ok()?].into()));
        let size = picture.size;
        let on_board = squares.filter(|&square| size.contains(square));
        picture.pieces.extend(on_board.map(|square| (square, Figure::Queen(Side::White))));
        Vec::from_iter(
            (!picture.pieces.is_empty())
                .then(|| titled(picture, message!("puzzle-queens-picture-fitting"))),
        )
    }
}

impl Puzzle for Queens {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> u64 {
        self.0.into()
    }

    fn read(&self, output: &str) -> Option<Reading> {
        Some(read::queens(output, self.0, self.is_solvable()))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let solvable = self.is_solvable();
        let expected = if solvable { "any solution" } else { "none" };
        self.fault(output, solvable).map(|failure| expecting(expected, failure))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        // The tiny boards fail for reasons of their own.
        (4..self.0.min(MAX_DRAWN)).map(|n| shared(Self(n))).collect()
    }
}
