//! The usual mistakes in counting the squares that rooks and bishops control.

use std::collections::HashSet;

use super::{Pattern, Sample, reproduced};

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

#[rustfmt::skip]
const USUAL: &[(Mistake, &str, &str)] = &[
    (Mistake::Through, "rays pass through pieces", "Stop each ray at the first piece in its way."),
    (Mistake::Twice, "a square is counted once for each piece that attacks it", "Mark the squares first, and count each marked one once."),
    (Mistake::Attacked, "attacked pieces are counted too", "Only empty squares count: stop a ray before it marks a piece's square."),
    (Mistake::Own, "the pieces' own squares are counted too", "Only empty squares count."),
    (Mistake::StopsAtAttacked, "a ray stops at a square that is already marked", "Only a piece stops a ray. Keep the pieces and the marks apart."),
    (Mistake::OnlyEarlierBlock, "a ray is stopped only by the pieces that were read before it", "Put all the pieces on the board first, and follow their rays afterwards."),
    (Mistake::Board(0, 9), "the board ends at 9, not at 10", "It has 11 rows and columns, from 0 to 10."),
    (Mistake::Board(1, 10), "the board begins at 1, not at 0", "Row 0 and column 0 are on the board too."),
    (Mistake::Board(1, 9), "the rays never reach the board's edge", "0 and 10 are both on the board."),
    (Mistake::Board(0, 11), "the board ends at 11, not at 10", "It has 11 rows and columns, from 0 to 10."),
    (Mistake::Board(0, 7), "the board is 8x8", "It has 11 rows and columns, from 0 to 10."),
    (Mistake::Board(i32::MIN, 10), "a ray goes on below 0, from the far side", "Stop it when x or y is below 0."),
    (Mistake::AllRooks, "every piece moves as a rook", "Check the test of a piece's name, which is `Rook` or `Bishop`."),
    (Mistake::AllBishops, "every piece moves as a bishop", "Check the test of a piece's name, which is `Rook` or `Bishop`."),
    (Mistake::Swapped, "rooks move as bishops, and bishops as rooks", "A rook goes along rows and columns."),
    (Mistake::OneStep, "each ray is one square long", "A ray goes on to the edge, or to a piece."),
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
    if let Some((_, mistake, remedy)) = USUAL.iter().find(|usual| fits(usual.0)) {
        return Some(reproduced(boards.len(), mistake, remedy));
    }
    let (dx, dy) = STRAIGHT.into_iter().chain(SLANTED).find(|&way| fits(Mistake::Without(way)))?;
    let mistake = format!("no ray goes in the direction ({dx}, {dy})");
    Some(reproduced(boards.len(), &mistake, "Each piece has four different directions."))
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
