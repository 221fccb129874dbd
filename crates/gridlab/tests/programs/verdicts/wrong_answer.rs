// gridlab: under-control
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let pieces: usize = line.trim().parse().unwrap();
    println!("{}", 20 * pieces);
}
