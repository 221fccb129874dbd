// gridlab: queens
fn main() {
    loop {
        println!("{}", ".".repeat(60));
    }
}
