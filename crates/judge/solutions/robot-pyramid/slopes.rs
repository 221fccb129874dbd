// Goes north to a slope, across to the other, and south to the floor.
// moves: 2h - 2
use robot::{can_move, display, move_robot};

fn walk(direction: char) -> u32 {
    let mut moves = 0;
    while can_move(direction) {
        move_robot(direction);
        moves += 1;
    }
    moves
}

fn main() {
    walk('N');
    let rows_above = walk(if can_move('W') { 'W' } else { 'E' }) / 2;
    let height = rows_above + 1 + walk('S');
    display(height * height);
}
