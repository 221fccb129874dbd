fn build(n: usize) -> Vec<Vec<usize>> {
    let mut square = vec![vec![0; n]; n];
    // TODO: these are the right numbers, in the wrong places.
    for i in 0..n * n {
        square[i / n][i % n] = i + 1;
    }
    square
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for row in build(input.trim().parse().unwrap()) {
        let numbers: Vec<String> = row.iter().map(usize::to_string).collect();
        println!("{}", numbers.join(" "));
    }
}
