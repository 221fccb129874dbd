//! Eight nodes at a time. A mask is a vector whose chosen lanes are not zero.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Field, Level};

const LANES: usize = 8;

/// For each set of lanes to drop, the other lanes in order.
static KEPT: [[u32; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut dropped = 0;
    while dropped < 256 {
        let (mut kept, mut place) = (!dropped as u8, 0);
        while kept != 0 {
            table[dropped][place] = kept.trailing_zeros();
            (kept, place) = (kept & (kept - 1), place + 1);
        }
        dropped += 1;
    }
    table
};

super::pass::define_passes!(#[target_feature(enable = "avx2,popcnt")]);

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn splat(value: u32) -> __m256i {
    _mm256_set1_epi32(value as i32)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn load(field: &[u32], at: usize) -> __m256i {
    let lanes = &field[at..at + LANES];
    // SAFETY: `lanes` is one vector long, and the load needs no alignment.
    unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn and(a: __m256i, b: __m256i) -> __m256i {
    _mm256_and_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn and_not(a: __m256i, b: __m256i) -> __m256i {
    _mm256_andnot_si256(b, a)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn or(a: __m256i, b: __m256i) -> __m256i {
    _mm256_or_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn xor(a: __m256i, b: __m256i) -> __m256i {
    _mm256_xor_si256(a, b)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn without_lowest(a: __m256i) -> __m256i {
    and(a, _mm256_sub_epi32(a, splat(1)))
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn shift_up(a: __m256i, by: u32) -> __m256i {
    _mm256_sllv_epi32(a, splat(by))
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn shift_down(a: __m256i, by: u32) -> __m256i {
    _mm256_srlv_epi32(a, splat(by))
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn nonzero(a: __m256i) -> __m256i {
    a
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn and_nonzero(mask: __m256i, a: __m256i) -> __m256i {
    _mm256_min_epu32(mask, a)
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn and_zero(mask: __m256i, a: __m256i) -> __m256i {
    and(mask, _mm256_cmpeq_epi32(a, splat(0)))
}

#[inline]
#[target_feature(enable = "avx2,popcnt")]
fn pack(fields: [&mut Field; 4], at: usize, values: [__m256i; 4], keep: __m256i) -> usize {
    let dropped = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(keep, splat(0)))) as u8;
    let order = load(&KEPT[usize::from(dropped)], 0);
    for (field, value) in fields.into_iter().zip(values) {
        let packed = _mm256_permutevar8x32_epi32(value, order);
        let lanes = &mut field[at..at + LANES];
        // SAFETY: `lanes` is one vector long, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), packed) };
    }
    dropped.count_zeros() as usize
}
