// gridlab: robot-square
fn main() {
    let seen = std::hint::black_box(vec![1u8; 2_000_000_000]);
    robot::display(seen.len());
}
