// gridlab: robot-square
fn main() {
    while robot::can_move('E') {
        robot::move_robot('S');
        robot::move_robot('S');
    }
    robot::display(1);
}
