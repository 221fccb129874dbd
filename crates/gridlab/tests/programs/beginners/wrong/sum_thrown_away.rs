// gridlab: robot-square
use robot::{can_move, display, move_robot};

fn main() {
    let mut side = 1;
    while can_move('S') {
        move_robot('S');
        side + 1;
    }
    display(side * side);
}
