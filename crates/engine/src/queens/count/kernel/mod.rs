//! Counts the completions of a [`Rest`] by backtracking on many nodes at once.
//!
//! Each column has a stack of nodes, a node being four masks of rows. A pass takes a batch from one
//! stack, tries one row in every node, and packs what survives onto the same stack and the next.
//! No branch depends on a node, and the lanes stay full.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod pass;
mod portable;

use std::fmt;

use super::rest::Rest;
use crate::{Cancelled, Watch};

/// How many nodes a pass takes. The busy stacks should fit in the first-level cache together.
const BATCH: usize = 256;
/// How many columns a pass looks ahead.
const SIGHT: usize = 8;
/// Passes between two questions to the watch: a few milliseconds.
const PATIENCE: u32 = 4096;

/// One mask of every node of a stack: under two batches, and a vector's worth of slack.
type Field = [u32; 2 * BATCH + 16];
/// Unsafe to call only because it may need instructions that the CPU lacks.
type Pass = unsafe fn(&mut Level, usize, &mut Level);

/// The instructions that a count runs on. All give the same results.
#[derive(Clone, Copy)]
pub struct Kernel {
    name: &'static str,
    passes: &'static [Pass; SIGHT],
}

impl Kernel {
    const PORTABLE: Self = Self { name: "portable", passes: &portable::PASSES };

    /// Those that this CPU can run, fastest first. The last is the portable one.
    #[allow(clippy::vec_init_then_push, reason = "which pushes there are depends on the target")]
    pub fn available() -> Vec<Self> {
        let mut kernels = Vec::new();
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") {
            if is_x86_feature_detected!("avx512f") {
                kernels.push(Self { name: "avx512", passes: &avx512::PASSES });
            }
            if is_x86_feature_detected!("avx2") {
                kernels.push(Self { name: "avx2", passes: &avx2::PASSES });
            }
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
        kernels.push(Self { name: "neon", passes: &neon::PASSES });
        kernels.push(Self::PORTABLE);
        kernels
    }

    /// The fastest that this CPU can run.
    pub fn best() -> Self {
        Self::available()[0]
    }

    #[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
    pub(super) fn has_vectors(self) -> bool {
        self.name != Self::PORTABLE.name
    }

    #[cfg(target_arch = "x86_64")]
    pub(super) fn has_avx512(self) -> bool {
        self.name == "avx512"
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

impl Default for Kernel {
    fn default() -> Self {
        Self::best()
    }
}

impl fmt::Debug for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// What a column sees of those after it.
#[derive(Clone, Copy, Default)]
struct Sight {
    distance: [u32; SIGHT],
    open: [u32; SIGHT],
    /// Rows that no column out of sight can fill.
    due: u32,
}

/// The nodes that wait at one column.
#[derive(Clone)]
#[repr(C, align(64))]
struct Level {
    free: Field,
    rising: Field,
    falling: Field,
    untried: Field,
    len: usize,
    sight: Sight,
}

impl Level {
    fn new() -> Self {
        let field: Field = [0; _];
        let sight = Sight::default();
        Self { free: field, rising: field, falling: field, untried: field, len: 0, sight }
    }

    #[inline]
    fn fields(&self) -> [&Field; 4] {
        [&self.free, &self.rising, &self.falling, &self.untried]
    }

    #[inline]
    fn fields_mut(&mut self) -> [&mut Field; 4] {
        [&mut self.free, &mut self.rising, &mut self.falling, &mut self.untried]
    }
}

/// One thread's stacks, kept from one count to the next.
pub(super) struct Counter {
    kernel: Kernel,
    levels: Vec<Level>,
    passes: u32,
}

impl Counter {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, levels: Vec::new(), passes: 0 }
    }

    pub fn count(&mut self, rest: &Rest, watch: &dyn Watch) -> Result<u64, Cancelled> {
        let columns: Vec<(u32, u32)> = rest.columns().collect();
        if columns.iter().any(|&(_, open)| open == 0) {
            return Ok(0);
        }
        if columns.len() < 2 {
            return Ok(1);
        }
        self.prepare(&columns, rest.free_rows());
        let last = columns.len() - 1;
        // Stacks before `first` are empty for good. Only `first` runs with less than a batch.
        let (mut first, mut depth, mut count) = (0, 0, 0);
        while first < last {
            let [level, next] = &mut self.levels[depth..depth + 2] else { unreachable!() };
            if depth > first && level.len < BATCH {
                depth -= 1;
            } else if level.len == 0 {
                (first, depth) = (first + 1, first + 1);
            } else {
                let pass = self.kernel.passes[(last - depth).min(SIGHT) - 1];
                // SAFETY: a `Kernel` is made only for instructions that this CPU has.
                #[allow(unsafe_code)]
                unsafe {
                    pass(level, level.len.saturating_sub(BATCH), next);
                }
                if depth + 1 == last {
                    // One row is free, and the pass saw that it is open.
                    count += std::mem::take(&mut next.len) as u64;
                } else if next.len >= BATCH {
                    depth += 1;
                }
                self.passes = self.passes.wrapping_add(1);
                if self.passes.is_multiple_of(PATIENCE) && watch.cancelled() {
                    return Err(Cancelled);
                }
            }
        }
        Ok(count)
    }

    fn prepare(&mut self, columns: &[(u32, u32)], free_rows: u32) {
        self.levels.resize_with(self.levels.len().max(columns.len()), Level::new);
        for (depth, (level, &(x, _))) in self.levels.iter_mut().zip(columns).enumerate() {
            level.len = 0;
            level.sight.due = u32::MAX;
            for (ahead, &(later, open)) in columns[depth + 1..].iter().enumerate() {
                if ahead < SIGHT {
                    (level.sight.distance[ahead], level.sight.open[ahead]) = (later - x, open);
                } else {
                    level.sight.due &= !open;
                }
            }
        }
        let root = &mut self.levels[0];
        for (field, mask) in root.fields_mut().into_iter().zip([free_rows, 0, 0, columns[0].1]) {
            field[0] = mask;
        }
        root.len = 1;
    }
}
