// gridlab: magic-square
use std::io::{self, BufRead};

fn main() {
    let mut lines = io::stdin().lock().lines();
    println!("n?");
    let n: usize = lines.next().unwrap().unwrap().trim().parse().unwrap();
    let cell = |row: usize, col: usize| (row + col + (n + 1) / 2) % n * n + (row + 2 * col + 1) % n + 1;
    let square: Vec<Vec<usize>> = (0..n).map(|row| (0..n).map(|col| cell(row, col)).collect()).collect();
    println!("square = {square:?}");
    lines.next().unwrap().unwrap();
}
