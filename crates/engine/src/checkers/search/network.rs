//! A small neural network, for what the features and the patterns miss.
//!
//! It has an input for each kind of piece on each square, as the side to move sees them, and one
//! hidden layer.

use crate::checkers::bits;
use crate::checkers::generate::Board;

pub(super) const HIDDEN: usize = 128;
/// After the rows of the inputs come the hidden layer's biases, and then the output's weights.
pub(super) const BIASES: usize = 4 * 32;
pub(super) const OUTPUTS: usize = BIASES + 1;
pub(super) const ROWS: usize = OUTPUTS + 1;
/// What 1 is in the hidden layer, and in the output's weights.
pub(super) const HIDDEN_UNIT: i32 = 256;
pub(super) const OUTPUT_UNIT: i32 = 64;

/// So many sums fit the registers of any processor with vectors.
const AT_ONCE: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

pub(super) struct Network(Box<[Row; ROWS]>);

impl Network {
    /// From its rows of weights, each in two bytes with the low one first.
    pub fn new(bytes: &[u8]) -> Self {
        let mut rows = Box::new([Row([0; HIDDEN]); ROWS]);
        let weights = rows.iter_mut().flat_map(|row| &mut row.0);
        for (weight, &bytes) in weights.zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        Self(rows)
    }

    /// For a `board` whose side to move goes Black's way.
    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    pub fn score(&self, board: Board) -> i32 {
        let mut score = 0;
        for part in 0..HIDDEN / AT_ONCE {
            let row = |index: usize| &self.0[index].0.as_chunks::<AT_ONCE>().0[part];
            let mut sums = *row(BIASES);
            for input in inputs(board) {
                for (sum, weight) in sums.iter_mut().zip(row(input)) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for (&sum, &weight) in sums.iter().zip(row(OUTPUTS)) {
                score = (i32::from(sum.max(0)) * i32::from(weight)).wrapping_add(score);
            }
        }
        score / (HIDDEN_UNIT * OUTPUT_UNIT)
    }

    /// The same for a browser, whose build is kept small and so vectorises no loop by itself.
    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    pub fn score(&self, board: Board) -> i32 {
        use std::arch::wasm32::*;

        let mut scores = i32x4_splat(0);
        for part in 0..HIDDEN / AT_ONCE {
            let row = |index: usize| -> [v128; AT_ONCE / 8] {
                #[allow(unsafe_code)]
                // SAFETY: both types are plain integers, and the compiler checks their sizes.
                unsafe {
                    std::mem::transmute(self.0[index].0.as_chunks::<AT_ONCE>().0[part])
                }
            };
            let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = row(BIASES);
            for input in inputs(board) {
                // Spelt out, since no loop is unrolled either.
                let more = row(input);
                (a, b) = (i16x8_add(a, more[0]), i16x8_add(b, more[1]));
                (c, d) = (i16x8_add(c, more[2]), i16x8_add(d, more[3]));
                (e, f) = (i16x8_add(e, more[4]), i16x8_add(f, more[5]));
                (g, h) = (i16x8_add(g, more[6]), i16x8_add(h, more[7]));
            }
            for (sum, weights) in [a, b, c, d, e, f, g, h].into_iter().zip(row(OUTPUTS)) {
                scores =
                    i32x4_add(scores, i32x4_dot_i16x8(i16x8_max(sum, i16x8_splat(0)), weights));
            }
        }
        let pairs = i32x4_add(scores, i32x4_shuffle::<2, 3, 0, 1>(scores, scores));
        let score = i32x4_extract_lane::<0>(pairs).wrapping_add(i32x4_extract_lane::<1>(pairs));
        score / (HIDDEN_UNIT * OUTPUT_UNIT)
    }
}

#[inline(always)]
pub(super) fn inputs(board: Board) -> impl Iterator<Item = usize> {
    bits::each(board.us | board.them).map(move |bit| {
        let kind = (board.them >> bit & 1) * 2 + (board.kings >> bit & 1);
        (32 * kind as usize + bits::unpadded(bit) as usize) % BIASES
    })
}
