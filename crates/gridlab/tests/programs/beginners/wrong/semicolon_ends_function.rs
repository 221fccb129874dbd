// gridlab: robot-square
use robot::{can_move, display, move_robot};

fn side() -> u32 {
    let mut rooms = 1;
    while can_move('E') {
        move_robot('E');
        rooms += 1;
    }
    rooms;
}

fn main() {
    let n = side();
    display(n * n);
}
