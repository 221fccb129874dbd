// gridlab: robot-square
// moves: h - 1
fn main() {
    let mut side = 1;
    while robot::can_move('E') {
        robot::move_robot('E');
        std::thread::sleep(std::time::Duration::from_millis(400));
        side += 1;
    }
    robot::display(side * side);
}
