//! Proofs without search that an attacker, who is to move, can never fill a line.
//!
//! Each takes the empty cells of the attacker's open lines, and gives the cells that the defence uses.

use super::bits::{each, index};

/// Erdős and Selfridge: count 2^-n for each line that lacks n marks. If the total is below 1/2,
/// a defender who always takes the cell that lowers it most keeps it below 1, a full line's worth.
pub(super) fn by_potential(gaps: &[u64]) -> Option<u64> {
    let potential: u32 = gaps.iter().map(|gap| 256 >> gap.count_ones()).sum();
    (potential < 128).then(|| gaps.iter().fold(0, |zone, gap| zone | gap))
}

/// What it costs to take a cell from a line that has this many left to find its pair among.
const HARM: [i32; 9] = [0, 0, 4096, 96, 40, 24, 16, 12, 8];

/// A cell that might go into a pair, with the lines through it that still need one.
#[derive(Clone, Copy, Default)]
struct Candidate {
    cell: u64,
    lines: u64,
    harm: i32,
}

/// Disjoint pairs of cells, such that every line holds a pair: the defender answers a move on
/// one cell of a pair with the other. The search is greedy, so it may miss a pairing that exists.
pub(super) fn by_pairs(gaps: &[u64]) -> Option<u64> {
    if gaps.len() > 64 {
        return None;
    }
    // Lines are numbered by their place in `gaps`, and sets of them are bits too.
    let mut through = [0u64; 64];
    let mut with_room = [0u64; 9];
    let mut unpaired = 0;
    for (number, &gap) in gaps.iter().enumerate() {
        each(gap).for_each(|cell| through[index(cell)] |= 1 << number);
        with_room[gap.count_ones() as usize] |= 1 << number;
        unpaired |= 1 << number;
    }
    let mut zone = 0;
    while let Some(room) = with_room.iter().position(|lines| lines & unpaired != 0) {
        let free = gaps[index(with_room[room] & unpaired)] & !zone;
        let harm = |lines: u64| -> i32 {
            each(lines).map(|line| HARM[(gaps[index(line)] & !zone).count_ones() as usize]).sum()
        };
        let mut cells = [Candidate::default(); 8];
        for (slot, cell) in cells.iter_mut().zip(each(free)) {
            let lines = through[index(cell)] & unpaired;
            *slot = Candidate { cell, lines, harm: harm(lines) };
        }
        let pairs = (0..room).flat_map(|a| (0..a).map(move |b| (cells[a], cells[b])));
        // A line that holds both cells is served by the pair instead of harmed.
        let (a, b) = pairs.min_by_key(|(a, b)| a.harm + b.harm - 2 * harm(a.lines & b.lines))?;
        zone |= a.cell | b.cell;
        unpaired &= !(a.lines & b.lines);
        let harmed = (a.lines | b.lines) & unpaired;
        for room in 1..with_room.len() {
            with_room[room - 1] |= with_room[room] & harmed;
            with_room[room] &= !harmed;
        }
    }
    Some(zone)
}
