use oorandom::Rand32;

use super::Search;
use crate::board::Square;
use crate::queens::Line;

/// Local search. A queen enters an empty column or row on the square where she does least harm, and
/// drives off those that she attacks. A line weighs more each time that it has to be filled again,
/// so that the awkward ones come to be left alone.
pub(super) struct Repair {
    n: u32,
    /// For each free column and row, by slot, where along it the open squares are.
    open: Vec<Vec<u16>>,
    /// The queen on each line, by slot.
    holder: Vec<Option<Square>>,
    /// What it costs to drive off the queen on each line, or 0.
    price: Vec<u32>,
    weight: Vec<u32>,
    /// The slots of the columns and rows without a queen.
    empty: Vec<usize>,
    random: Rand32,
}

impl Repair {
    /// Every free line of `search` must have an open square.
    pub fn new(search: &Search, seed: u64) -> Self {
        let n = search.n();
        let slots = search.columns().iter().copied().chain(search.rows().iter().map(|y| n + y));
        let empty: Vec<usize> = slots.map(|slot| slot as usize).collect();
        let mut open = vec![Vec::new(); 2 * n as usize];
        for square in search.columns().iter().flat_map(|&x| search.open_in(x as usize)) {
            open[square.x as usize].push(square.y as u16);
            open[(n + square.y) as usize].push(square.x as u16);
        }
        let (holder, price) = (vec![None; 6 * n as usize], vec![0; 6 * n as usize]);
        let weight = vec![1; 2 * n as usize];
        Self { n, open, holder, price, weight, empty, random: Rand32::new(seed) }
    }

    /// Moves up to `steps` queens, and says whether every column has one.
    pub fn run(&mut self, steps: u32) -> bool {
        for _ in 0..steps {
            if self.empty.is_empty() {
                break;
            }
            let slot = self.empty[self.random.rand_range(0..self.empty.len() as u32) as usize];
            self.weight[slot] += 1;
            if self.weight[slot] == 1 << 20 {
                self.weight.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
            }
            let queen = self.cheapest(slot);
            self.enter(queen);
        }
        self.empty.is_empty()
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.holder[..self.n as usize].iter().flatten().copied()
    }

    fn cheapest(&mut self, slot: usize) -> Square {
        let row = (slot as u32).checked_sub(self.n);
        let mut best = (u32::MAX, Square::new(0, 0));
        let mut ties = 0;
        for at in self.open[slot].iter().map(|&at| u32::from(at)) {
            let square = row.map_or(Square::new(slot as u32, at), |y| Square::new(at, y));
            let price = Line::slots(square, self.n).iter().map(|&line| self.price[line]).sum();
            if price <= best.0 {
                ties = if price < best.0 { 1 } else { ties + 1 };
                if ties == 1 || self.random.rand_range(0..ties) == 0 {
                    best = (price, square);
                }
            }
        }
        best.1
    }

    fn enter(&mut self, queen: Square) {
        let slots = Line::slots(queen, self.n);
        for slot in slots {
            if let Some(attacked) = self.holder[slot] {
                let freed = Line::slots(attacked, self.n);
                freed.iter().for_each(|&line| (self.holder[line], self.price[line]) = (None, 0));
                self.empty.extend(&freed[..2]);
            }
        }
        let price = self.weight[slots[0]] + self.weight[slots[1]];
        slots.iter().for_each(|&line| (self.holder[line], self.price[line]) = (Some(queen), price));
        self.empty.retain(|line| !slots[..2].contains(line));
    }
}
