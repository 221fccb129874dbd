//! The batch loops, compiled once for each instruction set and chosen at run time.

use super::batch::{Batch, Work};

/// A build of perft's inner loops that this processor can run. The default is the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Build);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Build {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Kernel {
    /// Those that this processor runs, fastest first. The last is the portable one.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512vl") && has!("avx512vpopcntdq");
            [avx512.then_some(Build::Avx512), avx2.then_some(Build::Avx2)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let vector: [Option<Build>; 0] = [];
        vector.into_iter().flatten().chain([Build::Portable]).map(Self).collect()
    }

    /// The fastest that this processor runs.
    pub fn best() -> Self {
        Self::available()[0]
    }

    /// `avx512`, `avx2` or `portable`, which uses the vectors that every such processor has.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Build::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Build::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Build::Avx512 => "avx512",
        }
    }

    #[allow(unsafe_code)]
    pub(super) fn run<const BLACK: bool>(self, batch: &mut Batch, work: Work) -> u64 {
        match self.0 {
            Build::Portable => batch.run::<BLACK>(work),
            // SAFETY: only `available` makes this build, after detecting each feature that it needs.
            #[cfg(target_arch = "x86_64")]
            Build::Avx2 => unsafe { avx2::<BLACK>(batch, work) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Build::Avx512 => unsafe { avx512::<BLACK>(batch, work) },
        }
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::best()
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2<const BLACK: bool>(batch: &mut Batch, work: Work) -> u64 {
    batch.run::<BLACK>(work)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl,avx512vpopcntdq")]
fn avx512<const BLACK: bool>(batch: &mut Batch, work: Work) -> u64 {
    batch.run::<BLACK>(work)
}
