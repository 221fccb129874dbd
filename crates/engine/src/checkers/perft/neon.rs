//! The count of the last ply, on two boards at a time with NEON. `batch.rs` has its plain twin.

#![allow(unsafe_code)]

use std::arch::aarch64::{
    uint64x2_t, vaddlvq_u16, vaddq_u8, vandq_u64 as and, vbicq_u64 as without, vceqzq_u64,
    vcntq_u8, vdupq_n_s64, vdupq_n_u16, vdupq_n_u64, vld1q_u64, vorrq_u64 as or, vpadalq_u8,
    vreinterpretq_u8_u64, vshlq_u64, vst1q_u64,
};

use crate::checkers::bits::{BOARD, Set};

/// Returns the moves of the boards that it can settle, and marks the others in `unsettled`.
#[target_feature(enable = "neon")]
pub(super) fn count<const BLACK: bool>(columns: [&[Set]; 3], unsettled: &mut [u64]) -> u64 {
    let ahead = |set, step: i64| vshlq_u64(set, vdupq_n_s64(if BLACK { step } else { -step }));
    let mut sums = vdupq_n_u16(0);
    for (index, unsettled) in unsettled.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        // SAFETY: each slice is one vector long.
        let [us, them, kings] =
            columns.map(|sets| unsafe { vld1q_u64(sets[2 * index..][..2].as_ptr()) });
        let (empty, kings) = (without(vdupq_n_u64(BOARD), or(us, them)), and(us, kings));
        let takeoffs = |step: i64| and(ahead(them, -step), ahead(empty, -2 * step));
        let (four, five) = (takeoffs(4), takeoffs(5));
        let land = |from| or(ahead(and(from, four), 8), ahead(and(from, five), 10));
        let king_jumpers = and(kings, or(or(four, five), or(takeoffs(-4), takeoffs(-5))));
        let open = or(king_jumpers, and(or(land(us), land(land(us))), and(four, five)));
        // SAFETY: it is one vector long.
        unsafe { vst1q_u64(unsettled.as_mut_ptr(), open) };

        let is_settled = vceqzq_u64(open);
        let is_quiet = vceqzq_u64(and(us, or(four, five)));
        let steps = |movers, step: i64| and(and(movers, is_quiet), ahead(empty, -step));
        let ones = |movers: uint64x2_t| vcntq_u8(vreinterpretq_u8_u64(and(movers, is_settled)));
        let forwards =
            vaddq_u8(ones(or(steps(us, 4), and(us, four))), ones(or(steps(us, 5), and(us, five))));
        let back = vaddq_u8(ones(steps(kings, -4)), ones(steps(kings, -5)));
        sums = vpadalq_u8(sums, vaddq_u8(forwards, back));
    }
    vaddlvq_u16(sums).into()
}
