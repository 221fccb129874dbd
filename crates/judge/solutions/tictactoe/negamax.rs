// Perfect play, by searching to the end. A set of squares is nine bits.
const LINES: [u32; 8] = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];

/// The value for the side to move, who holds `mine`, and a square that keeps it.
fn best(mine: u32, theirs: u32) -> (i32, usize) {
    if LINES.iter().any(|&line| theirs & line == line) {
        return (-1, 0);
    }
    let free = (0..9).filter(|square| (mine | theirs) >> square & 1 == 0);
    free.map(|square| (-best(theirs, mine | 1 << square).0, square)).max().unwrap_or((0, 0))
}

fn main() {
    let board = std::io::read_to_string(std::io::stdin()).unwrap().replace('\n', "");
    let [x, o] =
        ['X', 'O'].map(|mark| board.match_indices(mark).map(|(at, _)| 1 << at).sum::<u32>());
    let (_, square) = if x.count_ones() == o.count_ones() { best(x, o) } else { best(o, x) };
    println!("{}{}", ['a', 'b', 'c'][square % 3], 3 - square / 3);
}
