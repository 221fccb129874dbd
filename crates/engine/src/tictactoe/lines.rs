//! What one side can still make of the board.

use super::bits::{self, each, index};

/// The number of lines of two in a row on 8x8, which no other game exceeds.
const MAX_LINES: usize = 210;

/// A side's open lines: those without a mark of the other side. Each is kept as its empty cells.
pub(super) struct OpenLines {
    gaps: [u64; MAX_LINES],
    count: usize,
    /// Every cell of an open line, marked or not.
    pub span: u64,
    /// Cells that win at once.
    pub wins: u64,
    /// Cells that threaten to win with the next move.
    pub threats: u64,
}

/// Moves that make two threats at once.
pub(super) struct Forks {
    /// The moves themselves.
    pub cells: u64,
    /// Those, and the cells that they threaten.
    pub span: u64,
    /// Every cell that might spoil them all.
    pub answers: u64,
}

impl OpenLines {
    #[inline]
    pub fn new(lines: &[u64], own: u64, other: u64) -> Self {
        let mut open = Self { gaps: [0; MAX_LINES], count: 0, span: 0, wins: 0, threats: 0 };
        for &line in lines.iter().filter(|&line| line & other == 0) {
            let gap = line & !own;
            let rest = gap ^ bits::lowest(gap);
            open.gaps[open.count] = gap;
            open.count += 1;
            open.span |= line;
            open.wins |= if rest == 0 { gap } else { 0 };
            open.threats |= if bits::several(rest) { 0 } else { gap };
        }
        open
    }

    pub fn gaps(&self) -> &[u64] {
        &self.gaps[..self.count]
    }

    /// The side's forks, given that it has no win at once.
    pub fn forks(&self) -> Forks {
        let mut forks = Forks { cells: 0, span: 0, answers: !0 };
        if self.threats == 0 {
            return forks;
        }
        let mut partners = [0u64; 64];
        for &gap in self.gaps().iter().filter(|&&gap| !bits::several(gap ^ bits::lowest(gap))) {
            each(gap).for_each(|cell| partners[index(cell)] |= gap ^ cell);
        }
        for cell in each(self.threats).filter(|&cell| bits::several(partners[index(cell)])) {
            let partners = partners[index(cell)];
            forks.cells |= cell;
            forks.span |= cell | partners;
            // Taking one of three threatened cells still leaves two.
            forks.answers &= if partners.count_ones() == 2 { cell | partners } else { cell };
        }
        forks
    }

    /// `zone`, widened until it holds `least` cells of each line's gap, or all of a shorter gap.
    pub fn guard(&self, mut zone: u64, least: u32) -> u64 {
        for &gap in self.gaps() {
            for _ in (gap & zone).count_ones()..least {
                zone |= bits::lowest(gap & !zone);
            }
        }
        zone
    }

    /// Adds to each cell `scale` times the worth of the lines through it. Fuller lines are worth more.
    fn weigh(&self, weights: &mut [u32; 64], scale: u32) {
        for &gap in self.gaps() {
            let worth = scale * (256 >> gap.count_ones());
            each(gap).for_each(|cell| weights[index(cell)] += worth);
        }
    }
}

/// The cells of `moves`, those on the most and the fullest lines first. The attacker's count double.
pub(super) fn ranked(
    moves: u64,
    attack: &OpenLines,
    defence: &OpenLines,
) -> impl Iterator<Item = u64> + use<> {
    let mut weights = [0; 64];
    if bits::several(moves) {
        attack.weigh(&mut weights, 2);
        defence.weigh(&mut weights, 1);
    }
    // Most searches stop after a move or two, so sorting them all would be wasted.
    let mut left = moves;
    std::iter::from_fn(move || {
        let best = each(left).max_by_key(|&cell| weights[index(cell)])?;
        left ^= best;
        Some(best)
    })
}
