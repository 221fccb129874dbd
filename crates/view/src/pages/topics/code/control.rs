//! The empty squares that sliding pieces attack: ray by ray, or all at once on a padded bitboard.

use std::collections::BTreeSet;

use gridlab_engine::board::{Mark, Side, Size, Square};
use gridlab_engine::control::{Board, Kind, Piece};

use super::run::{Marks, Run, list, marked, pair, set};

const RAYS: &str = include_str!("../../../../listings/control_rays.py");
const BITS: &str = include_str!("../../../../listings/control_bits.py");
const ROOK: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const BISHOP: [(i32, i32); 4] = [(1, 1), (-1, -1), (-1, 1), (1, -1)];
const MAX_SIDE: u32 = 16;

/// The numbers of the bits that are 1. A board has more of them than any integer here.
type Bits = BTreeSet<i32>;

/// For the rooks, bishops and queens of `side`, or of both sides. Other pieces only block.
pub fn run(board: &Board, side: Option<Side>, is_plain: bool) -> Run<Marks> {
    if board.size().width().max(board.size().height()) > MAX_SIDE {
        return Run::idle(if is_plain { RAYS } else { BITS });
    }
    let moving_as = |kind: Kind| {
        let sides = || Side::ALL.into_iter().filter(|&own| side.is_none_or(|side| side == own));
        let slides = |piece: Piece| {
            sides()
                .any(|side| [kind, Kind::Queen].map(|kind| Piece::new(kind, side)).contains(&piece))
        };
        board.pieces().filter(|&(_, piece)| slides(piece)).map(|(square, _)| square).collect()
    };
    let [rooks, bishops]: [Vec<Square>; 2] = [Kind::Rook, Kind::Bishop].map(moving_as);
    if is_plain { by_rays(board, &rooks, &bishops) } else { by_bits(board, &rooks, &bishops) }
}

fn by_rays(board: &Board, rooks: &[Square], bishops: &[Square]) -> Run<Marks> {
    let size = board.size();
    let straight = rooks.iter().map(|&square| (square, "ROOK", ROOK));
    let sliders = straight.chain(bishops.iter().map(|&square| (square, "BISHOP", BISHOP)));
    let written =
        list(sliders.clone().map(|(Square { x, y }, name, _)| format!("({x}, {y}, {name})")));
    let taken = set(board.occupied().iter().map(|square| pair((square.x, square.y))));
    let mut run = Run::new(
        RAYS,
        format!("controlled({written}, {taken}, {}, {})", size.width(), size.height()),
    );
    let mut seen = BTreeSet::new();
    for (from, _, ways) in sliders {
        let look = |seen: &BTreeSet<Square>, tip: Marks| {
            [marked(seen.iter().copied(), Mark::Reached), tip, vec![(from, Mark::Focus)]].concat()
        };
        for way in ways {
            run.step(
                "for dx",
                &[("x, y", &pair((from.x, from.y))), ("dx, dy", &pair(way))],
                look(&seen, Vec::new()),
            );
            for at in std::iter::successors(size.step(from, way), |&at| size.step(at, way)) {
                let place = pair((at.x, at.y));
                if board.piece_at(at).is_some() {
                    run.step("break", &[("u, v", &place)], look(&seen, vec![(at, Mark::Bad)]));
                    break;
                }
                seen.insert(at);
                run.step(
                    "seen.add",
                    &[("u, v", &place), ("len(seen)", &seen.len())],
                    look(&seen, vec![(at, Mark::Good)]),
                );
            }
        }
    }
    run.returning("return len", seen.len(), marked(seen, Mark::Reached))
}

/// A row has one bit more than squares. That bit is never empty, so no ray wraps round an edge.
pub fn bit(size: Size, square: Square) -> i32 {
    (square.y * (size.width() + 1) + square.x) as i32
}

fn by_bits(board: &Board, rooks: &[Square], bishops: &[Square]) -> Run<Marks> {
    let size = board.size();
    let up = size.width() as i32 + 1;
    let bits = |squares: &[Square]| squares.iter().map(|&square| bit(size, square)).collect();
    let empty: Vec<Square> = size.squares().filter(|&at| board.piece_at(at).is_none()).collect();
    let [rooks, bishops, empty]: [Bits; 3] = [rooks, bishops, &empty].map(bits);
    let look = |bits: &Bits, mark| {
        marked(bits.iter().map(|bit| Square::new((bit % up) as u32, (bit / up) as u32)), mark)
    };
    let call = format!("controlled({}, {}, {}, {up})", hex(&rooks), hex(&bishops), hex(&empty));
    let mut run = Run::new(BITS, call);
    let mut all = Bits::new();
    for (line, pieces, by) in [
        ("seen = slide", &rooks, 1),
        ("seen |= slide(rooks", &rooks, up),
        ("seen |= slide(bishops, up +", &bishops, up + 1),
        ("seen |= slide(bishops, up -", &bishops, up - 1),
    ] {
        let mut seen = Bits::new();
        for way in [by, -by] {
            let mut ray = pieces.clone();
            run.step(
                "ray = pieces",
                &[("way", &way), ("ray", &hex(&ray))],
                [look(&seen, Mark::Reached), look(&ray, Mark::Focus)].concat(),
            );
            loop {
                ray = ray.iter().map(|bit| bit + way).filter(|bit| empty.contains(bit)).collect();
                if ray.is_empty() {
                    break;
                }
                seen.extend(&ray);
                run.step(
                    "seen |= ray",
                    &[("way", &way), ("ray", &hex(&ray))],
                    [look(&(&seen - &ray), Mark::Reached), look(&ray, Mark::Good)].concat(),
                );
            }
        }
        all.extend(seen);
        run.step(line, &[("seen", &hex(&all))], look(&all, Mark::Reached));
    }
    run.returning("return bin", all.len(), look(&all, Mark::Reached))
}

fn hex(bits: &Bits) -> String {
    let digit = |place: i32| {
        let value: u32 = bits.range(4 * place..4 * place + 4).map(|bit| 1 << (bit % 4)).sum();
        format!("{value:x}")
    };
    let digits: String = (0..=bits.last().map_or(0, |top| top / 4)).rev().map(digit).collect();
    format!("0x{digits}")
}
