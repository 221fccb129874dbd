//! Cargo cannot see that `include_dir!` reads these folders.

fn main() {
    println!("cargo::rerun-if-changed=page");
    println!("cargo::rerun-if-changed=templates");
}
