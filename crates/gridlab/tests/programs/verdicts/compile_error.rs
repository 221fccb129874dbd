// gridlab: robot-square
fn main() {
    let side = 1;
    side += 1;
    robot::display(side);
}
