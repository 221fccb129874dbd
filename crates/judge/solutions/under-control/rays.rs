// Walks each ray. In Topcoder's style, with a main for trying it by hand.
use std::collections::{HashMap, HashSet};

struct UnderControl;

impl UnderControl {
    fn how_many(&self, pieces: &[&str]) -> usize {
        let mut board: HashMap<(i32, i32), &str> = HashMap::new();
        for piece in pieces {
            let words: Vec<&str> = piece.split(' ').collect();
            board.insert((words[0].parse().unwrap(), words[1].parse().unwrap()), words[2]);
        }
        let is_free =
            |at: &(i32, i32)| at.0.min(at.1) >= 0 && at.0.max(at.1) < 11 && !board.contains_key(at);
        let mut controlled = HashSet::new();
        for (&(x, y), &kind) in &board {
            let (mut dx, mut dy) = (1, i32::from(kind == "Bishop"));
            for _ in 0..4 {
                controlled
                    .extend((1..).map(|far| (x + far * dx, y + far * dy)).take_while(is_free));
                (dx, dy) = (-dy, dx);
            }
        }
        controlled.len()
    }
}

fn main() {
    println!("{}", UnderControl.how_many(&["0 0 Rook"]));
}
