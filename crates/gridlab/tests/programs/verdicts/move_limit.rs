// gridlab: robot-square
fn main() {
    while robot::can_move('E') {
        robot::move_robot('E');
        robot::move_robot('W');
    }
    robot::display(1);
}
