use std::collections::BTreeMap;
use std::io::{self, Read};
struct P { x: i32 }
static mut CALLS: u32 = 0;
fn eat(v: Vec<usize>) -> usize { v.len() }
fn solve(rows: &mut Vec<usize>, n: usize) -> bool {
    unsafe { CALLS += 1; }
    if rows.len() == n { return true; }
    for c in 0..n {
        rows.push(c);
        if solve(rows, n) { return true; }
    }
    false
}
fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let mut rows = Vec::new();
    solve(&mut rows, n - 1);
    let first = &mut rows[0];
    *first += 1;
    *first += 1;
    rows.push(7);
    let mut board = vec![vec!['.'; 2]; 2];
    for row in board.iter_mut() {
        row[0] = 'Q';
    }
    let late;
    if n > 1 { late = P { x: 1 }; } else { late = P { x: 2 }; }
    let count = eat(rows);
    let mut map = BTreeMap::new();
    let add = |a: usize| { a + count };
    map.insert("k", add(1));
    match map.get("k") {
        Some(v) if *v > 0 => println!("{v} {}", late.x),
        _ => {}
    }
    while let Some(row) = board.pop() {
        println!("{}", row[0])
    }
}
