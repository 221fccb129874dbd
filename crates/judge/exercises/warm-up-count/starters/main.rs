use robot::{can_move, display, move_robot};

fn main() {
    // display(number) gives the answer.
    let mut rooms = 0;
    while can_move('E') {
        move_robot('E');
        // TODO: count the rooms.
    }
    display(rooms);
}
