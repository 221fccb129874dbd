// Describe your method here.
use robot::{can_move, display, move_robot};

// can_move('N')    whether this room has a door to the 'N', 'S', 'E' or 'W'
// move_robot('N')  goes through that door
// display(number)  gives the answer
fn main() {
    let mut rooms = 1;
    // TODO: this finds two rooms at most.
    if can_move('E') {
        move_robot('E');
        rooms += 1;
    }
    display(rooms);
}
