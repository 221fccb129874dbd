// gridlab: robot-square
use robot::{can_move, display, move_robot};

fn main() {
    let mut side = 1;
    loop {
        move_robot('E');
        side += 1;
        if !can_move('E') {
            break;
        }
    }
    display(side * side);
}
