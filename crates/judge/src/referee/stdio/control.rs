//! `under-control`: how many empty squares of the 11x11 board some rooks and bishops attack.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Picture, Side, Square};
use gridlab_engine::control::{Board, DEFAULT_SIZE, Kind, Piece, Scope};
use gridlab_messages::{Message, message};
use oorandom::Rand32;

use super::words::{brief, expecting, integers, unreadable, wrong};
use super::{Puzzle, Topic, draw, shared, signed, titled};
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};
use crate::{Failure, Verdict};

pub(super) const TOPIC: Topic = Topic {
    read: parse,
    sets: &[
        ("single", |_| single()),
        ("sparse", |random| boards(random, 2..=10, 16)),
        ("crowded", |random| boards(random, 11..=50, 2)),
    ],
};

/// What is printed before the answer of a program that is only the method `howMany`.
const RETURNED: &str = "howMany returned";

const ROOK: Piece = Piece::new(Kind::Rook, Side::White);
const BISHOP: Piece = Piece::new(Kind::Bishop, Side::White);
/// With no more pieces than this, shrinking tries every subset of them.
const MAX_EXHAUSTED: usize = 9;

/// In the order of the input, on which a faulty program may depend.
#[derive(Debug)]
struct Pieces(Vec<(Square, Piece)>);

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    let spelled = pattern!(r"(?i)^([RB]\d+\.\d+-?)+$").is_match(text).then(|| {
        let parts = text.to_uppercase().replace('.', " ").replace('-', "\n");
        let lines = pattern!(r"([RB])(\d+ \d+)").replace_all(&parts, "$2 $1");
        lines.replace('R', "Rook").replace('B', "Bishop")
    });
    let text = spelled.as_deref().unwrap_or(text);
    // The count is blanked, not cut, so that errors keep their lines.
    let count = pattern!(r"^\s*(\d+)[ \t]*\n").captures(text).and_then(|found| found.get(1));
    let list = count.map_or(text.into(), |count| text.replacen(count.as_str(), "", 1));
    let mut pieces: Vec<_> = Board::read(&list, Some(DEFAULT_SIZE))?.pieces().collect();
    if pieces.is_empty() || pieces.iter().any(|(_, piece)| ![ROOK, BISHOP].contains(piece)) {
        return Err(ParseError::new(message!("puzzle-control-pieces"))
            .help(message!("puzzle-control-pieces-help")));
    }
    if let Some(count) = count.filter(|count| count.as_str().parse() != Ok(pieces.len())) {
        return Err(ParseError::new(message!(
            "puzzle-control-count",
            count = count.as_str(),
            found = pieces.len()
        )));
    }
    let written = pattern!(r"(\d+)[ \t,]+(\d+)").captures_iter(&list);
    let order: Vec<_> = written
        .filter_map(|found| Some(Square::new(found[1].parse().ok()?, found[2].parse().ok()?)))
        .collect();
    pieces.sort_by_key(|piece| order.iter().position(|&square| square == piece.0));
    Ok(shared(Pieces(pieces)))
}

fn single() -> Vec<Arc<dyn Puzzle>> {
    let each = |piece| DEFAULT_SIZE.squares().map(move |at| shared(Pieces(vec![(at, piece)])));
    each(ROOK).chain(each(BISHOP)).collect()
}

/// `each` random boards for each number of pieces.
fn boards(
    random: &mut Rand32,
    counts: std::ops::RangeInclusive<u32>,
    each: usize,
) -> Vec<Arc<dyn Puzzle>> {
    let side = DEFAULT_SIZE.width();
    let board = |count| {
        let squares = draw(random, count, side * side).into_iter();
        let mut piece = || [ROOK, BISHOP][random.rand_range(0..2) as usize];
        shared(Pieces(squares.map(|at| (Square::new(at % side, at / side), piece())).collect()))
    };
    counts.flat_map(|count| std::iter::repeat_n(count, each)).map(board).collect()
}

/// What a class returned. It may print what it likes besides.
fn returned(output: &str) -> Option<&str> {
    output.rsplit_once(RETURNED)?.1.lines().next()
}

fn read_answer(output: &str) -> Option<i64> {
    integers(returned(output).unwrap_or(output)).filter(|all| all.len() == 1).map(|all| all[0])
}

impl Pieces {
    fn board(&self) -> Board {
        Board::from_pieces(DEFAULT_SIZE, self.0.iter().copied()).expect("a case's pieces fit")
    }
}

impl Shown for Pieces {
    fn input(&self) -> String {
        let name = |piece| if piece == ROOK { "Rook" } else { "Bishop" };
        let lines =
            self.0.iter().map(|(at, piece)| format!("{} {} {}\n", at.x, at.y, name(*piece)));
        format!("{}\n{}", self.0.len(), lines.collect::<String>())
    }

    fn right_output(&self) -> Option<RightOutput> {
        Some(RightOutput::only(self.board().controlled(Scope::default()).len()))
    }

    fn summary(&self) -> Message {
        message!("puzzle-control-summary", count = self.0.len())
    }

    fn pictures(&self, _output: &str) -> Vec<Picture> {
        let picture = self.board().picture(Scope::default());
        let title = message!("puzzle-control-picture", count = picture.marks.len());
        vec![titled(signed(picture), title)]
    }
}

impl Puzzle for Pieces {
    fn id(&self) -> String {
        let part =
            |(at, piece): &(Square, Piece)| format!("{}{}.{}", piece.figure().letter(), at.x, at.y);
        self.0.iter().map(part).collect::<Vec<_>>().join("-")
    }

    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn read(&self, output: &str) -> Option<Reading> {
        let right = self.board().controlled(Scope::default()).len() as f64;
        let [squares, pieces] = [DEFAULT_SIZE.area(), self.0.len()].map(|count| count as f64);
        let rooks = self.0.iter().filter(|(_, piece)| *piece == ROOK).count() as f64;
        let empty = squares - pieces;
        let known = vec![
            pieces,
            rooks,
            pieces - rooks,
            squares,
            empty,
            squares - right,
            empty - right,
            100.0 * right / squares,
            100.0 * right / empty,
        ];
        let quantity = read::Quantity {
            right,
            known,
            extent: f64::from(DEFAULT_SIZE.width()) + 1.0,
            margin: 0.0,
        };
        returned(output).is_none().then(|| read::number(&read::ends(output), &quantity))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let right = self.board().controlled(Scope::default()).len();
        let Some(got) = read_answer(output) else {
            let failure = match returned(output).map(brief) {
                Some(value) => {
                    Failure::new(Verdict::NoAnswer, message!("puzzle-control-returned", value))
                        .help(message!("puzzle-control-returned-help"))
                }
                None => unreadable(output, message!("puzzle-control-wanted")),
            };
            return Some(expecting(right, failure));
        };
        if got == right as i64 {
            return None;
        }
        let message = message!("puzzle-control-wrong", right, got);
        Some(expecting(right, wrong(message, got)))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        let count = self.0.len();
        let keeping = |keep: &dyn Fn(usize) -> bool| {
            shared(Self((0..count).filter(|&at| keep(at)).map(|at| self.0[at]).collect()))
        };
        if count <= MAX_EXHAUSTED {
            let mut subsets: Vec<u32> = (1..(1 << count) - 1).collect();
            subsets.sort_by_key(|subset| subset.count_ones());
            return subsets.iter().map(|subset| keeping(&|at| subset >> at & 1 == 1)).collect();
        }
        let runs = [count.div_ceil(2), count.div_ceil(4), 1].into_iter();
        let cuts = runs.flat_map(|run| (0..count.div_ceil(run)).map(move |cut| (run, cut)));
        cuts.map(|(run, cut)| keeping(&|at| at / run != cut)).collect()
    }
}
