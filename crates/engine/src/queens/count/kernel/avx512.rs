//! Sixteen nodes at a time.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::{Field, Level};

const LANES: usize = 16;

super::pass::define_passes!(#[target_feature(enable = "avx512f,popcnt")]);

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn splat(value: u32) -> __m512i {
    _mm512_set1_epi32(value as i32)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn load(field: &Field, at: usize) -> __m512i {
    let lanes = &field[at..at + LANES];
    // SAFETY: `lanes` is one vector long, and the load needs no alignment.
    unsafe { _mm512_loadu_si512(lanes.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn and(a: __m512i, b: __m512i) -> __m512i {
    _mm512_and_si512(a, b)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn and_not(a: __m512i, b: __m512i) -> __m512i {
    _mm512_andnot_si512(b, a)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn or(a: __m512i, b: __m512i) -> __m512i {
    _mm512_or_si512(a, b)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn xor(a: __m512i, b: __m512i) -> __m512i {
    _mm512_xor_si512(a, b)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn without_lowest(a: __m512i) -> __m512i {
    and(a, _mm512_sub_epi32(a, splat(1)))
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn shift_up(a: __m512i, by: u32) -> __m512i {
    _mm512_sllv_epi32(a, splat(by))
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn shift_down(a: __m512i, by: u32) -> __m512i {
    _mm512_srlv_epi32(a, splat(by))
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn nonzero(a: __m512i) -> __mmask16 {
    _mm512_test_epi32_mask(a, a)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn and_nonzero(mask: __mmask16, a: __m512i) -> __mmask16 {
    _mm512_mask_test_epi32_mask(mask, a, a)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn and_zero(mask: __mmask16, a: __m512i) -> __mmask16 {
    _mm512_mask_testn_epi32_mask(mask, a, a)
}

#[inline]
#[target_feature(enable = "avx512f,popcnt")]
fn pack(fields: [&mut Field; 4], at: usize, values: [__m512i; 4], keep: __mmask16) -> usize {
    for (field, value) in fields.into_iter().zip(values) {
        // Compressing straight to memory is microcoded, and far slower, on Zen 4.
        let packed = _mm512_mask_compress_epi32(value, keep, value);
        let lanes = &mut field[at..at + LANES];
        // SAFETY: `lanes` is one vector long, and the store needs no alignment.
        unsafe { _mm512_storeu_si512(lanes.as_mut_ptr().cast(), packed) };
    }
    keep.count_ones() as usize
}
