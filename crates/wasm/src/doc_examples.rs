//! The manual's pages that show Rust, as doc tests. They are here because this crate is never
//! packaged, and so may read files outside its folder.

#![doc = include_str!("../../../docs/checkers.md")]
#![doc = include_str!("../../../docs/control.md")]
#![doc = include_str!("../../../docs/queens.md")]
