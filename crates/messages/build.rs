//! Cargo cannot see that `include_dir!` reads this folder.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
