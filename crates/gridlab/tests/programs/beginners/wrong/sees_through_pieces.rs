// gridlab: under-control
use std::collections::HashSet;
use std::io;

fn main() {
    let mut taken = HashSet::new();
    let mut attacked = HashSet::new();
    for line in io::stdin().lines().skip(1) {
        let line = line.unwrap();
        let words: Vec<&str> = line.split(' ').collect();
        let x: i32 = words[0].parse().unwrap();
        let y: i32 = words[1].parse().unwrap();
        taken.insert((x, y));
        for a in 0..11 {
            for b in 0..11 {
                let straight = a == x || b == y;
                let slanted = (a - x).abs() == (b - y).abs();
                if (words[2] == "Rook" && straight) || (words[2] == "Bishop" && slanted) {
                    attacked.insert((a, b));
                }
            }
        }
    }
    println!("{}", attacked.difference(&taken).count());
}
