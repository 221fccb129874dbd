/// The row of each column's queen, or nothing if there is no solution.
fn solve(n: usize) -> Vec<usize> {
    // TODO: these queens all stand on one diagonal.
    (0..n).collect()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<String> =
        solve(input.trim().parse().unwrap()).iter().map(usize::to_string).collect();
    println!("{}", if rows.is_empty() { "none".into() } else { rows.join(" ") });
}
