//! Cargo cannot see that `include_dir!` reads these folders.

fn main() {
    println!("cargo::rerun-if-changed=exercises");
    println!("cargo::rerun-if-changed=src/language");
}
