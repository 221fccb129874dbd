//! Four nodes at a time. A mask is a vector whose chosen lanes are not zero.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::{Field, Level};

const LANES: usize = 4;

/// For each set of lanes to keep, their bytes in order.
static KEPT: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut set = 0;
    while set < 16 {
        let (mut byte, mut place) = (0, 0);
        while byte < 16 {
            table[set][place] = byte;
            place += set >> (byte / 4) & 1;
            byte += 1;
        }
        set += 1;
    }
    table
};

super::pass::define_passes!(#[target_feature(enable = "neon")]);

#[inline]
#[target_feature(enable = "neon")]
fn splat(value: u32) -> uint32x4_t {
    vdupq_n_u32(value)
}

#[inline]
#[target_feature(enable = "neon")]
fn load(field: &[u32], at: usize) -> uint32x4_t {
    let lanes = &field[at..at + LANES];
    // SAFETY: `lanes` is one vector long.
    unsafe { vld1q_u32(lanes.as_ptr()) }
}

#[inline]
#[target_feature(enable = "neon")]
fn and(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
    vandq_u32(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn and_not(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
    vbicq_u32(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn or(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
    vorrq_u32(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn xor(a: uint32x4_t, b: uint32x4_t) -> uint32x4_t {
    veorq_u32(a, b)
}

#[inline]
#[target_feature(enable = "neon")]
fn without_lowest(a: uint32x4_t) -> uint32x4_t {
    and(a, vsubq_u32(a, splat(1)))
}

#[inline]
#[target_feature(enable = "neon")]
fn shift_up(a: uint32x4_t, by: u32) -> uint32x4_t {
    vshlq_u32(a, vdupq_n_s32(by as i32))
}

#[inline]
#[target_feature(enable = "neon")]
fn shift_down(a: uint32x4_t, by: u32) -> uint32x4_t {
    vshlq_u32(a, vdupq_n_s32(-(by as i32)))
}

#[inline]
#[target_feature(enable = "neon")]
fn nonzero(a: uint32x4_t) -> uint32x4_t {
    a
}

#[inline]
#[target_feature(enable = "neon")]
fn and_nonzero(mask: uint32x4_t, a: uint32x4_t) -> uint32x4_t {
    vminq_u32(mask, a)
}

#[inline]
#[target_feature(enable = "neon")]
fn and_zero(mask: uint32x4_t, a: uint32x4_t) -> uint32x4_t {
    and(mask, vceqzq_u32(a))
}

#[inline]
#[target_feature(enable = "neon")]
fn pack(fields: [&mut Field; 4], at: usize, values: [uint32x4_t; 4], keep: uint32x4_t) -> usize {
    let kept = vaddvq_u32(and(vtstq_u32(keep, keep), load(&[1, 2, 4, 8], 0)));
    // SAFETY: each row of the table is one vector long.
    let order = unsafe { vld1q_u8(KEPT[kept as usize % 16].as_ptr()) };
    for (field, value) in fields.into_iter().zip(values) {
        let packed = vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(value), order));
        let lanes = &mut field[at..at + LANES];
        // SAFETY: `lanes` is one vector long.
        unsafe { vst1q_u32(lanes.as_mut_ptr(), packed) };
    }
    kept.count_ones() as usize
}
