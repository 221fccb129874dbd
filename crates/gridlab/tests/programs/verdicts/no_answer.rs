// gridlab: robot-square
fn main() {
    let mut side = 1;
    while robot::can_move('E') {
        robot::move_robot('E');
        side += 1;
    }
    println!("{}", side * side);
}
