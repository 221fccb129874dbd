/// board[1] to board[32] hold 'b' or 'w' for a man, 'B' or 'W' for a king, or '.'.
fn legal_moves(_board: [char; 33], _black_to_move: bool) -> Vec<String> {
    // TODO: add each move, such as "11-15" or "10x19x26".
    Vec::new()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut board = ['.'; 33];
    for part in input.trim().split(':').skip(1) {
        let side = part.chars().next().unwrap();
        for item in part[1..].split_terminator(',') {
            let square: usize = item.trim_start_matches('K').parse().unwrap();
            board[square] = if item.starts_with('K') { side } else { side.to_ascii_lowercase() };
        }
    }
    for text in legal_moves(board, input.starts_with('B')) {
        println!("{text}");
    }
}
