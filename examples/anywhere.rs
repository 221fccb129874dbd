// gridlab: robot-anywhere
// Measures each side from wall to wall.
// moves: 2h + 2w - 4

fn rooms_between(one_end: char, other_end: char) -> u32 {
    while robot::can_move(one_end) {
        robot::move_robot(one_end);
    }
    let mut rooms = 1;
    while robot::can_move(other_end) {
        robot::move_robot(other_end);
        rooms += 1;
    }
    rooms
}

fn main() {
    robot::display(rooms_between('N', 'S') * rooms_between('W', 'E'));
}
