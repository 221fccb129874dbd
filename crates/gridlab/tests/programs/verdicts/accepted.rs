// gridlab: magic-square
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    for row in 0..n {
        for column in 0..n {
            let high = (row + column + 1 + n / 2) % n;
            let low = (row + 2 * column + 1) % n;
            print!("{} ", n * high + low + 1);
        }
        println!();
    }
}
