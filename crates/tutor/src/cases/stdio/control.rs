//! The usual mistakes in counting the squares that rooks and bishops control.

use std::collections::HashSet;

use super::sample::Sample;
use crate::cases::pattern::Pattern;
use crate::finding::Hit;

type Offset = (i32, i32);

const STRAIGHT: [Offset; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const SLANTED: [Offset; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const LAST: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    Through,
    Twice,
    Attacked,
    Own,
    StopsAtAttacked,
    OnlyEarlierBlock,
    /// The least and the greatest x and y that a ray reaches.
    Board(i32, i32),
    AllRooks,
    AllBishops,
    Swapped,
    OneStep,
    Without(Offset),
}

/// Each with the name of its sign in the rule.
const USUAL: &[(Mistake, &str)] = &[
    (Mistake::Through, "through"),
    (Mistake::Twice, "twice"),
    (Mistake::Attacked, "attacked"),
    (Mistake::Own, "own"),
    (Mistake::StopsAtAttacked, "stops-at-attacked"),
    (Mistake::OnlyEarlierBlock, "only-earlier-block"),
    (Mistake::Board(0, 9), "ends-at-9"),
    (Mistake::Board(1, 10), "begins-at-1"),
    (Mistake::Board(1, 9), "no-edges"),
    (Mistake::Board(0, 11), "ends-at-11"),
    (Mistake::Board(0, 7), "chessboard"),
    (Mistake::Board(i32::MIN, 10), "below-zero"),
    (Mistake::AllRooks, "all-rooks"),
    (Mistake::AllBishops, "all-bishops"),
    (Mistake::Swapped, "swapped"),
    (Mistake::OneStep, "one-step"),
];

struct Piece {
    at: Offset,
    is_rook: bool,
}

pub(super) fn pattern(samples: &[Sample]) -> Option<Pattern> {
    let read = |sample: &Sample| {
        let pieces = pieces(&sample.input)?;
        let answer = match sample.failure {
            Some(_) => sample.got()?.as_u64()? as usize,
            None => count(&pieces, Mistake::None),
        };
        Some((pieces, answer))
    };
    let boards: Vec<_> = samples.iter().map(read).collect::<Option<_>>()?;
    let fits = |mistake| boards.iter().all(|(pieces, answer)| count(pieces, mistake) == *answer);
    let reproduced = |name, hit| Pattern::reproduced("controlled-squares", name, boards.len(), hit);
    if let Some((_, name)) = USUAL.iter().find(|usual| fits(usual.0)) {
        return Some(reproduced(name, Hit::default()));
    }
    let (dx, dy) = STRAIGHT.into_iter().chain(SLANTED).find(|&way| fits(Mistake::Without(way)))?;
    Some(reproduced("direction", Hit::default().with("dx", dx).with("dy", dy)))
}

fn pieces(input: &str) -> Option<Vec<Piece>> {
    let piece = |line: &str| {
        let mut words = line.split(' ');
        let at = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        Some(Piece { at, is_rook: words.next()? == "Rook" })
    };
    input.lines().skip(1).map(piece).collect()
}

fn count(pieces: &[Piece], mistake: Mistake) -> usize {
    let (low, high) = if let Mistake::Board(low, high) = mistake { (low, high) } else { (0, LAST) };
    // As an index below 0 does in Python.
    let wrapped = |place: i32| if place < 0 { place + LAST + 1 } else { place };
    let taken: Vec<Offset> = pieces.iter().map(|piece| piece.at).collect();
    let mut marked = HashSet::new();
    let mut hits = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let blockers = match mistake {
            Mistake::Through => &[],
            Mistake::OnlyEarlierBlock => &taken[..index],
            _ => &taken[..],
        };
        for (dx, dy) in directions(piece, mistake) {
            for distance in 1..=if mistake == Mistake::OneStep { 1 } else { LAST + 1 } {
                let (x, y) = (piece.at.0 + distance * dx, piece.at.1 + distance * dy);
                let square = (wrapped(x), wrapped(y));
                if x.min(y) < low || x.max(y) > high {
                    break;
                }
                if blockers.contains(&square) {
                    marked.insert(square);
                    break;
                }
                hits += 1;
                if !marked.insert(square) && mistake == Mistake::StopsAtAttacked {
                    break;
                }
            }
        }
    }
    let empty = marked.iter().filter(|square| !taken.contains(square)).count();
    match mistake {
        Mistake::Twice => hits,
        Mistake::Attacked => marked.len(),
        Mistake::Own => empty + taken.len(),
        _ => empty,
    }
}

fn directions(piece: &Piece, mistake: Mistake) -> impl Iterator<Item = Offset> {
    let is_straight = match mistake {
        Mistake::AllRooks => true,
        Mistake::AllBishops => false,
        Mistake::Swapped => !piece.is_rook,
        _ => piece.is_rook,
    };
    let directions = if is_straight { STRAIGHT } else { SLANTED };
    directions.into_iter().filter(move |&way| mistake != Mistake::Without(way))
}

#[test]
fn each_mistake_gives_its_own_count() {
    let board = pieces("2\n0 0 Rook\n0 2 Bishop\n").unwrap();
    assert_eq!(count(&board, Mistake::None), 20);
    assert_eq!(count(&board, Mistake::Twice), 21);
    assert_eq!(count(&board, Mistake::Attacked), 21);
    assert_eq!(count(&board, Mistake::Own), 22);
    assert_eq!(count(&board, Mistake::Through), 28);
    assert_eq!(count(&board, Mistake::OneStep), 4);
}
