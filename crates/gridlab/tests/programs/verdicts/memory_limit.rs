// gridlab: robot-square
fn main() {
    let seen = vec![1u8; 2_000_000_000];
    robot::display(format!("{:p}", seen.as_ptr()));
}
