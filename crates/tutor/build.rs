//! Cargo cannot see that `include_dir!` reads these folders.

fn main() {
    for folder in ["rules", "languages"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
