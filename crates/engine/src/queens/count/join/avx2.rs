//! The inner loops of a join, with AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{Lanes, SLACK};
use super::planes::{Plane, Swap};

/// For each set of four masks to keep, their halves in order.
static KEPT: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut set = 0;
    while set < 16 {
        let (mut kept, mut place) = (set as u32, 0);
        while kept != 0 {
            table[set][place] = 2 * kept.trailing_zeros();
            table[set][place + 1] = 2 * kept.trailing_zeros() + 1;
            (kept, place) = (kept & (kept - 1), place + 2);
        }
        set += 1;
    }
    table
};

/// Proof that this CPU has AVX2, BMI and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn new() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }
}

impl Swap for Avx2 {
    /// Left to itself, the compiler takes the words apart.
    #[inline(always)]
    fn swap<const SIZE: u32>(self, upper: Plane, lower: Plane) -> (Plane, Plane) {
        // SAFETY: the CPU has AVX2, and a plane is any 32 bytes, as a vector is.
        unsafe {
            let [upper, lower] = transmute::<[Plane; 2], [__m256i; 2]>([upper, lower]);
            let size = _mm_cvtsi32_si128(SIZE as i32);
            let low_runs = _mm256_set1_epi64x((u64::MAX / ((1 << SIZE) + 1)) as i64);
            let change = _mm256_xor_si256(_mm256_srl_epi64(upper, size), lower);
            let change = _mm256_and_si256(change, low_runs);
            let upper = _mm256_xor_si256(upper, _mm256_sll_epi64(change, size));
            transmute::<[__m256i; 2], [Plane; 2]>([upper, _mm256_xor_si256(lower, change)]).into()
        }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn count(self, planes: impl Iterator<Item = Plane>) -> u64 {
        // SAFETY: the CPU has AVX2, and a plane is any 32 bytes, as a vector is.
        unsafe {
            let in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let (nibble, zero) = (_mm256_set1_epi8(15), _mm256_setzero_si256());
            let mut sums = zero;
            for plane in planes {
                let bits = transmute::<Plane, __m256i>(plane);
                let low = _mm256_shuffle_epi8(in_nibble, _mm256_and_si256(bits, nibble));
                let high = _mm256_shuffle_epi8(
                    in_nibble,
                    _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble),
                );
                sums = _mm256_add_epi64(sums, _mm256_sad_epu8(_mm256_add_epi8(low, high), zero));
            }
            transmute::<__m256i, [u64; 4]>(sums).iter().sum()
        }
    }

    /// Two instructions, where the plain way takes four.
    #[inline(always)]
    fn look_up(self, values: &[Plane; 65], mask: &u64, byte: usize) -> Plane {
        assert!(byte < 8);
        // SAFETY: the byte is one of the mask's. Eight times any byte leaves a plane within `values`.
        unsafe {
            let value = std::ptr::from_ref(mask).cast::<u8>().add(byte).read();
            values.as_ptr().byte_add(8 * usize::from(value)).read_unaligned()
        }
    }

    #[inline(always)]
    fn combine(self, mask: u64, others: &[u64], into: &mut [u64]) -> usize {
        assert!(others.len().is_multiple_of(4) && into.len() >= others.len() + SLACK);
        let mut len = 0;
        // SAFETY: the CPU has AVX2. No more are kept than are read, so each store is within `into`.
        unsafe {
            let mask = _mm256_set1_epi64x(mask as i64);
            for four in others.as_chunks::<4>().0 {
                let four = _mm256_loadu_si256(four.as_ptr().cast());
                let apart =
                    _mm256_cmpeq_epi64(_mm256_and_si256(mask, four), _mm256_setzero_si256());
                let kept = _mm256_movemask_pd(_mm256_castsi256_pd(apart)) as usize;
                let order = _mm256_loadu_si256(KEPT[kept].as_ptr().cast());
                let packed = _mm256_permutevar8x32_epi32(_mm256_or_si256(mask, four), order);
                _mm256_storeu_si256(into.as_mut_ptr().add(len).cast(), packed);
                len += kept.count_ones() as usize;
            }
        }
        len
    }
}
