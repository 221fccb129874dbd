// gridlab: magic-square
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    let mut square = vec![vec![0; n]; n];
    let (mut row, mut column) = (0, n / 2);
    for k in 1..=n * n {
        square[row][column] = k;
        if k % n == 0 {
            row += 1;
        } else {
            row = (row - 1) % n;
            column = (column + 1) % n;
        }
    }
    for line in square {
        for number in line {
            print!("{number} ");
        }
        println!();
    }
}
