//! Where the pieces arrive in one direction: piece by piece, or all at once by a shift.

use gridlab_engine::board::{Mark, Square};
use gridlab_engine::checkers::{Explanation, Shift, SquareNumber};

use super::run::{Run, boolean, list, pair, set};

const SQUARES: &str = include_str!("../../../../listings/checkers_squares.py");
const BITS: &str = include_str!("../../../../listings/checkers_bits.py");

/// Sets of bits, each with the mark of its squares.
pub type Sets = Vec<(u64, Mark)>;
/// A column and a row, which may be off the board.
type Place = (i32, i32);

/// There is no `shift` if the side to move has no piece.
pub fn run(sets: &Explanation, shift: Option<&Shift>, is_plain: bool) -> Run<Sets> {
    match (shift, is_plain) {
        (Some(shift), true) => by_squares(sets, shift),
        (Some(shift), false) => by_bits(sets, shift),
        (None, _) => Run::idle(if is_plain { SQUARES } else { BITS }),
    }
}

fn own(sets: &Explanation) -> u64 {
    sets.board & !(sets.empty | sets.enemies)
}

pub fn squares(bits: u64) -> impl Iterator<Item = Square> {
    SquareNumber::all()
        .filter(move |number| bits >> number.bit() & 1 == 1)
        .map(SquareNumber::square)
}

pub(super) fn places(bits: u64) -> impl Iterator<Item = Place> {
    squares(bits).map(|square| (square.x as i32, square.y as i32))
}

/// 0 for a place off the board.
fn bit(place: Place) -> u64 {
    let mut all = SquareNumber::all().map(|number| 1 << number.bit());
    all.find(|&bit| places(bit).eq([place])).unwrap_or(0)
}

fn by_squares(sets: &Explanation, shift: &Shift) -> Run<Sets> {
    // Bits count from the top left, so 4 bits on is down and to the left, and 5 down and to the right.
    let dy = -shift.by.signum();
    let dx = if shift.by.abs() == 4 { dy } else { -dy };
    let written = |bits| set(places(bits).map(pair));
    let movers = list(places(shift.movers).map(pair));
    let call = format!(
        "arrivals({movers}, {}, {}, {dx}, {dy})",
        written(own(sets)),
        written(sets.enemies)
    );
    let mut run = Run::new(SQUARES, call);
    let (mut steps, mut jumps) = (0, 0);
    for (x, y) in places(shift.movers) {
        let near = (x + dx, y + dy);
        let far = (x + 2 * dx, y + 2 * dy);
        let look = |found: u64, tried: Place| {
            vec![
                (bit(tried) & !found, Mark::Reached),
                (found, Mark::Good),
                (bit((x, y)), Mark::Focus),
            ]
        };
        run.step(
            "if inside",
            &[("x, y", &pair((x, y))), ("near", &pair(near))],
            look(steps | jumps, near),
        );
        if bit(near) & sets.empty != 0 {
            steps |= bit(near);
            run.step("steps.add", &[("steps", &written(steps))], look(steps | jumps, near));
        }
        let is_enemy = bit(near) & sets.enemies != 0;
        let can_land = bit(far) & sets.empty != 0;
        run.step(
            "if near in",
            &[("near in enemy", &boolean(is_enemy)), ("can_land", &boolean(can_land))],
            look(steps | jumps, far),
        );
        if is_enemy && can_land {
            jumps |= bit(far);
            run.step("jumps.add", &[("jumps", &written(jumps))], look(steps | jumps, far));
        }
    }
    run.returning(
        "return steps",
        pair((written(steps), written(jumps))),
        vec![(steps | jumps, Mark::Good)],
    )
}

fn by_bits(sets: &Explanation, shift: &Shift) -> Run<Sets> {
    let Shift { by, movers, .. } = *shift;
    let shifted = |bits: u64| if by > 0 { bits << by } else { bits >> -by };
    let hex = |bits: u64| format!("{bits:#011x}");
    let call =
        format!("arrivals({}, {}, {}, {by})", hex(movers), hex(own(sets)), hex(sets.enemies));
    let mut run = Run::new(BITS, call);
    run.step("empty =", &[("empty", &hex(sets.empty))], vec![(sets.empty, Mark::Reached)]);
    let near = shifted(movers);
    run.step(
        "near =",
        &[("by", &by), ("movers", &hex(movers)), ("near", &hex(near))],
        vec![(near, Mark::Reached), (movers & !near, Mark::Focus)],
    );
    let steps = near & sets.empty;
    run.step("steps =", &[("steps", &hex(steps))], vec![(steps, Mark::Good)]);
    let victims = near & sets.enemies;
    let jumps = shifted(victims) & sets.empty;
    run.step(
        "jumps =",
        &[("near & enemy", &hex(victims)), ("jumps", &hex(jumps))],
        vec![(victims, Mark::Reached), (jumps, Mark::Good)],
    );
    run.returning("return steps", pair((hex(steps), hex(jumps))), vec![(steps | jumps, Mark::Good)])
}
