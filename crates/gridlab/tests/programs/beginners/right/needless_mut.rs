// gridlab: robot-square
use robot::*;

fn main() {
    let mut Side = 1;
    let mut spare = 0;
    while (can_move('E')) {
        move_robot('E');
        Side = Side + 1;
    }
    display(format!("{} x {} = {} rooms", Side, Side, Side * Side));
}
