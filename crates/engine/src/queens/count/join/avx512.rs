//! The inner loops of a join, with the instructions of AVX-512 that count bits and pack lanes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::avx2::Avx2;
use super::lanes::{Lanes, SLACK};
use super::places::Room;
use super::planes::{Plane, Swap};

/// Proof that this CPU has AVX-512 with VL, BW, VBMI2 and VPOPCNTDQ.
#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn new() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::new().filter(|_| has_all).map(Self)
    }
}

impl Swap for Avx512 {
    #[inline(always)]
    fn swap<const SIZE: u32>(self, upper: Plane, lower: Plane) -> (Plane, Plane) {
        self.0.swap::<SIZE>(upper, lower)
    }
}

impl Lanes for Avx512 {
    #[inline(always)]
    fn count(self, planes: impl Iterator<Item = Plane>) -> u64 {
        // SAFETY: the CPU has these instructions, and a plane is any 32 bytes, as a vector is.
        unsafe {
            let mut sums = _mm256_setzero_si256();
            for plane in planes {
                let counts = _mm256_popcnt_epi64(transmute::<Plane, __m256i>(plane));
                sums = _mm256_add_epi64(sums, counts);
            }
            transmute::<__m256i, [u64; 4]>(sums).iter().sum()
        }
    }

    #[inline(always)]
    fn look_up(self, values: &[Plane; 65], mask: &u64, byte: usize) -> Plane {
        self.0.look_up(values, mask, byte)
    }

    #[inline(always)]
    fn combine(self, mask: u64, others: &[u64], into: &mut [u64]) -> usize {
        assert!(others.len().is_multiple_of(4) && into.len() >= others.len() + SLACK);
        let mut len = 0;
        // SAFETY: the CPU has these instructions. Only lanes of `others` are loaded, and no more
        // are kept than are read, so each store is within `into`.
        unsafe {
            let mask = _mm512_set1_epi64(mask as i64);
            for eight in others.chunks(8) {
                let present = if eight.len() == 8 { 0xff } else { 0x0f };
                let eight = _mm512_maskz_loadu_epi64(present, eight.as_ptr().cast());
                let kept = _mm512_mask_testn_epi64_mask(present, mask, eight);
                let packed = _mm512_maskz_compress_epi64(kept, _mm512_or_si512(mask, eight));
                _mm512_storeu_si512(into.as_mut_ptr().add(len).cast(), packed);
                len += kept.count_ones() as usize;
            }
        }
        len
    }

    #[inline(always)]
    fn list_word(self, bits: u64, first: u32, _are_few: bool, room: &mut Room) -> usize {
        let count = bits.count_ones() as usize;
        // SAFETY: the CPU has these instructions, and every array is as large as its vector.
        unsafe {
            let offsets = transmute::<[u8; 64], __m512i>(from_fn(|bit| 4 * bit as u8));
            let mut packed = _mm512_maskz_compress_epi8(bits, offsets);
            for (index, sixteen) in room.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                let offsets = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(packed));
                let places = _mm512_add_epi32(offsets, _mm512_set1_epi32(first as i32));
                *sixteen = transmute::<__m512i, [u32; 16]>(places);
                if count <= 16 * (index + 1) {
                    break;
                }
                packed = _mm512_alignr_epi32::<4>(packed, packed);
            }
        }
        count
    }
}
