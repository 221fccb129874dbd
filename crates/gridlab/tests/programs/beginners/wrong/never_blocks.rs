// gridlab: tictactoe
use std::io;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn main() {
    let board: Vec<char> = io::stdin().lines().flat_map(|line| line.unwrap().chars().collect::<Vec<_>>()).collect();
    let empty: Vec<usize> = (0..9).filter(|&at| board[at] == '.').collect();
    let me = if empty.len() % 2 == 1 { 'X' } else { 'O' };
    let mut choice = empty[0];
    for &at in &empty {
        if LINES.iter().any(|line| line.contains(&at) && line.iter().all(|&i| i == at || board[i] == me)) {
            choice = at;
        }
    }
    println!("{}{}", ["a", "b", "c"][choice % 3], 3 - choice / 3);
}
