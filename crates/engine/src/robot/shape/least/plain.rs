//! The plain twin of the search: minimax over single moves, against every rival at once.

use std::collections::BTreeMap;

use crate::board::{Direction, Square};
use crate::robot::shape::Survey;

/// A world that is still possible, by its index, and the robot's room in it.
type Possibility = (usize, Square);

impl Survey {
    /// The bound of the size with this index. Its time grows fourfold with each move.
    pub fn plain_bound(&self, size: usize) -> u32 {
        let mut limits = vec![None; self.size_count];
        let is_enough = |&moves: &u32| {
            limits[size] = Some(moves);
            self.plain_keeps_within(&limits)
        };
        (0..u32::MAX).find(is_enough).expect("a robot can map the whole world")
    }

    /// Whether one strategy keeps each size that has a limit within it.
    pub fn plain_keeps_within(&self, limits: &[Option<u32>]) -> bool {
        let members = self.members.iter().enumerate();
        let starts = members
            .flat_map(|(index, member)| member.starts.iter().map(move |&start| (index, start)));
        self.plain_wins(starts.collect(), limits, 0)
    }

    fn plain_wins(&self, possible: Vec<Possibility>, limits: &[Option<u32>], moves: u32) -> bool {
        let mut by_doors: BTreeMap<u8, Vec<Possibility>> = BTreeMap::new();
        for (index, room) in possible {
            by_doors.entry(self.members[index].world.doors(room)).or_default().push((index, room));
        }
        by_doors.values().all(|alike| {
            let answer = self.members[alike[0].0].answer;
            let is_decided = alike.iter().all(|&(index, _)| self.members[index].answer == answer);
            let tightest = alike.iter().filter_map(|&(index, _)| *limits.get(index)?).min();
            let wins_by = |way: Direction| {
                let moved = alike.iter().map(|&(index, room)| {
                    Some((index, self.members[index].world.through(room, way)?))
                });
                let moved: Option<Vec<_>> = moved.collect();
                moved.is_some_and(|moved| self.plain_wins(moved, limits, moves + 1))
            };
            is_decided
                || tightest
                    .is_none_or(|limit| moves < limit && Direction::ALL.into_iter().any(wins_by))
        })
    }
}
