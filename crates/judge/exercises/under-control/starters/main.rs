/// Each piece is x, y, and "Rook" or "Bishop".
fn controlled(pieces: &[(i32, i32, &str)]) -> usize {
    // TODO: count the empty squares that some piece attacks.
    pieces.len()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut pieces = Vec::new();
    for line in input.lines().skip(1) {
        let words: Vec<&str> = line.split_whitespace().collect();
        pieces.push((words[0].parse().unwrap(), words[1].parse().unwrap(), words[2]));
    }
    println!("{}", controlled(&pieces));
}
