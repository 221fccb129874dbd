//! `queens`: any solution will do.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Figure, Picture, Side};
use gridlab_engine::queens::{self, Board, Placement};
use gridlab_text::counted;

use super::words::{expecting, integers, read_n, unreadable, words, wrong};
use super::{Found, Puzzle, Topic, finding, shared, titled};
use crate::Failure;
use crate::outcome::Shown;

pub(super) const TOPIC: Topic = Topic { read, sets: &[] };

const MAX_N: u32 = 100_000;
const MAX_DRAWN: u32 = 100;

#[derive(Debug)]
struct Queens(u32);

fn read(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    read_n(text, MAX_N).map(|n| shared(Queens(n)))
}

impl Queens {
    fn placement(&self, rows: &[i64]) -> Option<Placement> {
        let rows: Vec<u32> = rows.iter().map(|&row| row.try_into().ok()).collect::<Option<_>>()?;
        Placement::try_from(rows).ok().filter(|placement| placement.n() == self.0)
    }

    fn fault(&self, output: &str, solvable: bool) -> Option<Failure> {
        let n = self.0;
        if words(output).map(str::to_lowercase).eq(["none"]) {
            let message = format!("The program answered none, but n = {n} has a solution.");
            return solvable.then(|| wrong(message, "none").help("Only 2 and 3 have none."));
        }
        let Some(rows) = integers(output) else {
            return Some(unreadable(output, "the row of each column's queen, or `none`"));
        };
        let got = &rows[..rows.len().min(100)];
        if !solvable {
            let message = format!("n = {n} has no solution, but the program printed one.");
            return Some(wrong(message, got));
        }
        if rows.len() != n as usize {
            let (given, needed) = (counted(rows.len(), "number"), counted(n, "column"));
            let message = format!("The program printed {given}, but the board has {needed}.");
            return Some(wrong(message, got).help("Print one solution: a row for each column."));
        }
        if let Some(row) = rows.iter().find(|row| !(0..i64::from(n)).contains(row)) {
            let help = format!("Rows count from 0, so the last is {}.", n - 1);
            return Some(wrong(format!("Row {row} is off the board."), got).help(help));
        }
        let conflict = self.placement(&rows)?.conflict()?;
        Some(wrong(format!("Two queens attack each other: {conflict}."), got))
    }
}

impl Shown for Queens {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn summary(&self) -> String {
        format!("n = {}", self.0)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let Some(empty) = Board::empty(self.0).ok().filter(|_| self.0 <= MAX_DRAWN) else {
            return Vec::new();
        };
        let rows = integers(output).unwrap_or_default();
        if let Some(picture) = self.placement(&rows).and_then(|placement| placement.picture()) {
            let clash = if picture.paths.is_empty() { "" } else { ", and the line of attack" };
            return vec![titled(picture, format!("The program's queens{clash}"))];
        }
        let mut picture = empty.picture();
        let squares =
            (0..self.0).zip(rows).filter_map(|(x, y)| Some([x, y.try_into().ok()?].into()));
        let size = picture.size;
        let on_board = squares.filter(|&square| size.contains(square));
        picture.pieces.extend(on_board.map(|square| (square, Figure::Queen(Side::White))));
        Vec::from_iter((!picture.pieces.is_empty()).then(|| titled(picture, "The queens that fit")))
    }
}

impl Puzzle for Queens {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> u64 {
        self.0.into()
    }

    fn find(&self, output: &str) -> Found {
        finding::queens::find(output, self.0)
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let solvable = queens::find(self.0).is_ok_and(|solution| solution.is_some());
        let expected = if solvable { "any solution" } else { "none" };
        self.fault(output, solvable).map(|failure| expecting(expected, failure))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        (1..self.0.min(MAX_DRAWN)).map(|n| shared(Self(n))).collect()
    }
}
