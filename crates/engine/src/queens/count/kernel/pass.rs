//! The inner loop, written once for every width of vector.

/// Defines `PASSES` from the lane operations of the module that calls it.
///
/// A macro rather than a trait, so that each copy carries its own `target_feature` and the
/// operations stay safe functions.
macro_rules! define_passes {
    ($(#[$features:meta])?) => {
        /// The pass that looks at `i + 1` columns, for each `i`.
        pub(super) const PASSES: [super::Pass; super::SIGHT] =
            [pass::<1>, pass::<2>, pass::<3>, pass::<4>, pass::<5>, pass::<6>, pass::<7>, pass::<8>];

        /// Tries one more row in each node of `level` from `start` on. Nodes with rows left to try
        /// stay, and children that survive a look at the next `AHEAD` columns move to `next`.
        $(#[$features])?
        fn pass<const AHEAD: usize>(level: &mut Level, start: usize, next: &mut Level) {
            let end = level.len;
            // Lanes past the end have nothing to try, so they leave no trace.
            level.untried[end..end + LANES].fill(0);
            let (mut stayed, mut moved) = (start, next.len);
            let sight = level.sight;
            for at in (start..end).step_by(LANES) {
                let [free, rising, falling, untried] = level.fields().map(|field| load(field, at));
                let rest = without_lowest(untried);
                let queen = xor(untried, rest);
                let (left, up, down) = (xor(free, queen), or(rising, queen), or(falling, queen));

                let mut alive = nonzero(untried);
                let mut reachable = splat(0);
                let mut child = [left; 4];
                for ahead in 0..AHEAD {
                    let distance = sight.distance[ahead];
                    let (up, down) = (shift_up(up, distance), shift_down(down, distance));
                    let open = and_not(and(left, splat(sight.open[ahead])), or(up, down));
                    alive = and_nonzero(alive, open);
                    reachable = or(reachable, open);
                    if ahead == 0 {
                        child = [left, up, down, open];
                    }
                }
                alive = and_zero(alive, and_not(and(left, splat(sight.due)), reachable));

                let parent = [free, rising, falling, rest];
                stayed += pack(level.fields_mut(), stayed, parent, nonzero(rest));
                moved += pack(next.fields_mut(), moved, child, alive);
            }
            (level.len, next.len) = (stayed, moved);
        }
    };
}

pub(super) use define_passes;
