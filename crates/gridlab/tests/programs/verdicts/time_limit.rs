// gridlab: robot-square
fn main() {
    loop {}
}
