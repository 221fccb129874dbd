//! The inner loops of a join, with NEON, which every AArch64 processor has.

#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::lanes::Lanes;
use super::planes::{Plane, Swap};

#[derive(Clone, Copy)]
pub struct Neon;

impl Swap for Neon {}

impl Lanes for Neon {
    #[inline(always)]
    fn count(self, planes: impl Iterator<Item = Plane>) -> u64 {
        // SAFETY: the target has NEON, and a plane is any 32 bytes, as two vectors are.
        unsafe {
            let mut sums = vdupq_n_u32(0);
            for plane in planes {
                let [low, high] = std::mem::transmute::<Plane, [uint8x16_t; 2]>(plane);
                sums = vpadalq_u16(sums, vpaddlq_u8(vaddq_u8(vcntq_u8(low), vcntq_u8(high))));
            }
            vaddlvq_u32(sums)
        }
    }
}
