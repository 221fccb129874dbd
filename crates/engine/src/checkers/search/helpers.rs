//! Searching on several threads. The helpers search the same position, at other depths, and serve
//! the main search through what they leave in the shared memory.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::{Analysis, Engine};
use crate::Watch;
use crate::checkers::Game;

/// Set when the main search has ended.
struct Ended(AtomicBool);

impl Watch for Ended {
    fn cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Engine {
    pub(super) fn deepen_together(&self, game: &Game, limit: u32, watch: &dyn Watch) -> Analysis {
        let (ended, helped) = (Ended(false.into()), Mutex::new(Vec::new()));
        let mut best = rayon::in_place_scope(|scope| {
            for helper in 1..self.threads as u32 {
                let (ended, helped) = (&ended, &helped);
                scope.spawn(move |_| {
                    let depths =
                        (1..=limit).filter(|depth| *depth == 1 || (depth + helper) % 2 == 1);
                    let analysis = self.deepen(game, depths, ended);
                    helped.lock().unwrap_or_else(PoisonError::into_inner).push(analysis);
                });
            }
            let analysis = self.deepen(game, 1..=limit, watch);
            ended.0.store(true, Relaxed);
            analysis
        });
        for analysis in helped.into_inner().unwrap_or_else(PoisonError::into_inner) {
            let nodes = best.nodes + analysis.nodes;
            if best.proved.is_none() && analysis.depth > best.depth {
                best = analysis;
            }
            best.nodes = nodes;
        }
        best
    }
}
