// gridlab: robot-square
// It never takes more than h moves.
fn main() {
    let mut side = 1;
    while robot::can_move('E') {
        robot::move_robot('E');
        side += 1;
    }
    robot::display(format!("{} rooms ({side} x {side})", side * side));
    std::io::stdin().read_line(&mut String::new()).unwrap();
}
