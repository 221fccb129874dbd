// gridlab: queens
fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.parse().unwrap();
    println!("{n}");
}
