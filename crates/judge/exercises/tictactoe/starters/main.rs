/// Squares are numbered from 0 at the top left to 8 at the bottom right.
fn choose(board: &[char], _me: char) -> usize {
    // TODO: this takes the first free square.
    board.iter().position(|&mark| mark == '.').unwrap()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let board: Vec<char> = input.chars().filter(|mark| !mark.is_whitespace()).collect();
    let me = if input.matches('.').count() % 2 == 1 { 'X' } else { 'O' };
    let square = choose(&board, me);
    println!("{}{}", ['a', 'b', 'c'][square % 3], 3 - square / 3);
}
