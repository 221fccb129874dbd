//! Attacks computed on whole sets, and the choice of kernel for a board and a processor.
//!
//! | Board | With AVX2 | Without |
//! |---|---|---|
//! | Up to 128 squares | `avx2`: a line of attack a lane | `scalar`: a `u64` or a `u128` |
//! | Many of those | `avx2_batch`: a board a lane | `scalar`, board by board |
//! | Larger | `rows`, as the compiler vectorises it | `rows` |
//!
//! On AArch64 the chessboard has `neon`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_batch;
mod lines;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
pub(super) mod rows;
pub mod scalar;

pub(super) use lines::{Word, whole_board};

use super::{Bitboards, Piece, Scope, SquareSet};
use crate::board::{Side, Size, Square};

/// Returns from the caller with a vector kernel's result, if the processor and the board allow.
macro_rules! try_vectors {
    ($fits:expr, $call:expr) => {
        #[cfg(target_arch = "x86_64")]
        if $fits && has_avx2() {
            #[allow(unsafe_code)]
            // SAFETY: the kernels need only the instructions that `has_avx2` has just found.
            return unsafe { $call };
        }
    };
}

#[cfg(target_arch = "x86_64")]
#[inline]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

/// Attacks on the chessboard.
#[inline(always)]
pub(super) fn chess(sets: &Bitboards<u64>) -> u64 {
    // The integer units are idle while the vector ones slide.
    try_vectors!(
        true,
        scalar::chess_steps(sets) | avx2::chess(sets.occupied, sets.straight, sets.diagonal)
    );
    chess_without_avx2(*sets)
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[inline(always)]
#[allow(unsafe_code)]
fn chess_without_avx2(sets: Bitboards<u64>) -> u64 {
    // SAFETY: the target has NEON.
    let others = unsafe {
        neon::chess(sets.occupied, sets.straight, sets.diagonal, sets.knights, sets.kings)
    };
    others | scalar::pawns(8, &sets)
}

#[cfg(not(all(target_arch = "aarch64", target_feature = "neon")))]
use scalar::chess as chess_without_avx2;

/// One side's attacks on the chessboard, given the planes of its pieces' codes.
#[inline(always)]
pub(super) fn chess_side(planes: &[u64; 4], occupied: &u64, side: Side) -> u64 {
    try_vectors!(true, avx2::chess_side(planes, occupied, side));
    chess_without_avx2(Bitboards::of_side(*planes, *occupied, Some(side)))
}

/// Attacks on a board of up to 128 squares, whose sets have no bits past it.
#[inline]
pub(super) fn small(size: Size, sets: &Bitboards<u128>) -> u128 {
    try_vectors!(avx2::fits(size), avx2::small(size, sets));
    scalar::small(size, sets)
}

/// Attacks on a board of any size. `word(n)` gives word `n` of every set.
pub(super) fn large(size: Size, word: impl Fn(usize) -> Bitboards<u64>) -> SquareSet {
    try_vectors!(true, avx2::large(size, word));
    rows::attacks(size, word)
}

/// The count for a list of pieces; `None` if the board is large or the list is invalid.
#[inline]
pub(super) fn count(size: Size, pieces: &[(Square, Piece)], scope: Scope) -> Option<u32> {
    try_vectors!(avx2::fits(size), avx2::count(size, pieces, scope));
    scalar::count(size, pieces, scope)
}

/// The counts for boards of up to 128 squares.
pub(super) fn count_batch(size: Size, boards: &[Bitboards<u128>], defended: bool) -> Vec<u32> {
    try_vectors!(avx2_batch::fits(size), avx2_batch::count(size, boards, defended));
    scalar::count_batch(size, boards, defended)
}
