// gridlab: queens
use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: i32 = line.trim().parse().unwrap();
    let mut rows = vec![0; n as usize];
    for column in 0..n {
        rows[column] = (2 * column + 1) % n;
    }
    println!("{:?}", rows);
}
