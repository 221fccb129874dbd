// gridlab: robot-pyramid
// Measures the base. This is right, but a better way exists.
// moves: 4(h - 1)

fn walk(direction: char) -> u32 {
    let mut moves = 0;
    while robot::can_move(direction) {
        robot::move_robot(direction);
        moves += 1;
    }
    moves
}

fn main() {
    walk('S');
    walk('W');
    let height = walk('E') / 2 + 1;
    robot::display(format!("Total: {}", height * height));
}
