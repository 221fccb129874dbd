//! Lists the halves of a [`Task`], each from two quarters, and counts the pairs that fit.

use std::sync::OnceLock;

use super::lanes::{Lanes, SLACK};
use super::pairs::Matcher;
use super::pieces::{Half, Pieces, Task};
use super::planes::bits;
use super::quarters::{Diagonals, Frame, Quarter, key};
use super::sliced::Sliced;

/// The quarters of a larger board take over 1 GB together, so each task makes its own four.
const MAX_KEPT_SIDE: u32 = 10;

pub struct Halves {
    pub pieces: Pieces,
    shared: Diagonals,
    /// The southern quarters and the northern, by their rows, if they are kept.
    kept: [Vec<OnceLock<Quarter>>; 2],
}

/// One thread's working space.
pub struct Workspace {
    /// The halves whose edge ranks lower than the north one, and those that tie with it.
    west: [Sliced; 2],
    east: [Sliced; 2],
    sifted: [Vec<Diagonals>; 2],
    matcher: Matcher,
}

impl Halves {
    pub fn new(frame: Frame) -> Self {
        let kept = if frame.side <= MAX_KEPT_SIDE { 1 << frame.side } else { 0 };
        Self {
            pieces: Pieces::new(frame),
            shared: frame.shared(),
            kept: [(); 2].map(|()| (0..kept).map(|_| OnceLock::new()).collect()),
        }
    }

    pub fn workspace(&self) -> Workspace {
        let matcher = Matcher::new(key(self.shared, self.shared, true));
        Workspace {
            west: Default::default(),
            east: Default::default(),
            sifted: Default::default(),
            matcher,
        }
    }

    /// The solutions that `task` stands for.
    #[inline(always)]
    pub fn count(&self, lanes: impl Lanes, task: &Task, space: &mut Workspace) -> u64 {
        for (half, lists, is_west) in
            [(task.west, &mut space.west, true), (task.east, &mut space.east, false)]
        {
            self.list(lanes, half, task.top_rank, &mut space.sifted, lists);
            if lists.iter().all(|list| list.len == 0) {
                return 0;
            }
            let shared = self.shared;
            for list in lists {
                list.slice(lanes, key(shared, shared, true), |diagonals| {
                    key(diagonals, shared, is_west)
                });
            }
        }

        let (mut dealt, mut others) = (&space.west, &space.east);
        // Dealing a mask costs more than looking one up.
        if dealt[0].len > others[0].len {
            (dealt, others) = (others, dealt);
        }
        // By how many of the east and west edges tie with the north. A solution's eight images are
        // shared among its tied edges. With three, the image whose south edge is lower takes all.
        let weights = if task.is_south_tied { [4, 0, 2] } else { [8, 4, 8] };
        let mut sum = 0;
        for (tied, dealt) in dealt.iter().enumerate() {
            let [lower, level] = space.matcher.count(lanes, dealt, [&others[0], &others[1]]);
            sum += lower * weights[tied] + level * weights[tied + 1];
        }
        sum
    }

    /// Makes the `lists` of the ways to fill `half`.
    #[inline(always)]
    fn list(
        &self,
        lanes: impl Lanes,
        half: Half,
        top_rank: Option<u32>,
        sifted: &mut [Vec<Diagonals>; 2],
        lists: &mut [Sliced; 2],
    ) {
        let frame = self.pieces.frame;
        let own = [OnceLock::new(), OnceLock::new()];
        let [south, north] = [(false, half.south), (true, half.north)].map(|(is_north, rows)| {
            let (place, barred) = match self.kept[usize::from(is_north)].get(rows as usize) {
                Some(kept) => (kept, 0),
                None => (&own[usize::from(is_north)], half.barred),
            };
            place.get_or_init(|| Quarter::new(frame, is_north, rows, barred))
        });
        (lists[0].len, lists[1].len) = (0, 0);
        let mut filler = Filler { pieces: &self.pieces, half, north, south, top_rank, sifted };
        let columns = frame.all() >> frame.inner << frame.inner;
        let Some(middle_columns) = half.middle_columns else {
            return filler.fill(lanes, columns, 0, lists);
        };
        for column in bits((middle_columns & columns).into()) {
            let queen = frame.queen(frame.distance(column as u32), 0);
            if queen & half.barred == 0 {
                filler.fill(lanes, columns ^ 1 << column, queen as Diagonals, lists);
            }
        }
    }
}

/// Makes the halves that have their queens in certain rows.
struct Filler<'a> {
    pieces: &'a Pieces,
    half: Half,
    north: &'a Quarter,
    south: &'a Quarter,
    /// The rank that their edge may not pass, if edges choose the image.
    top_rank: Option<u32>,
    sifted: &'a mut [Vec<Diagonals>; 2],
}

impl Filler<'_> {
    /// Adds those that fill these `columns`, beside a `queen` on the middle row.
    #[inline(always)]
    fn fill(&mut self, lanes: impl Lanes, columns: u32, queen: Diagonals, lists: &mut [Sliced; 2]) {
        let Self { pieces, half, north, south, .. } = *self;
        let barred = half.barred as Diagonals | queen;
        let [outer_room, inner_room] = &mut *self.sifted;
        let edges = pieces.masks_of(half.north.count_ones() + half.inner_edge.count_ones());
        for &edge in edges.iter().filter(|&edge| edge & !columns == half.inner_edge) {
            let rank = Some(pieces.frame.rank(edge));
            if self.top_rank.is_some() && rank > self.top_rank {
                break;
            }
            let mut outer = north.filling(edge >> pieces.frame.inner);
            let mut inner = south.filling((columns & !edge) >> pieces.frame.inner);
            if outer.len() > inner.len() {
                (outer, inner) = (inner, outer);
            }
            let outer = if barred == 0 { outer } else { allowed(outer, barred, 0, outer_room) };
            let len = allowed(inner, barred, queen, inner_room).len();
            // Whole vectors, whose last lanes fit nothing.
            inner_room[len..len + 4].fill(u64::MAX);
            let inner = &inner_room[..len.next_multiple_of(4)];

            let list = &mut lists[usize::from(rank == self.top_rank)];
            let room = list.len + outer.len() * inner.len() + SLACK;
            if list.masks.len() < room {
                list.masks.resize(2 * room, 0);
            }
            let mut len = list.len;
            for &placement in outer {
                len += lanes.combine(placement, inner, &mut list.masks[len..]);
            }
            list.len = len;
        }
    }
}

/// The `placements` that keep off the `barred` diagonals, each with `queen`. Four places stay spare.
#[inline(always)]
fn allowed<'a>(
    placements: &[Diagonals],
    barred: Diagonals,
    queen: Diagonals,
    room: &'a mut Vec<Diagonals>,
) -> &'a [Diagonals] {
    if room.len() < placements.len() + 4 {
        room.resize(2 * placements.len() + 4, 0);
    }
    let mut len = 0;
    if barred == 0 {
        len = placements.len();
        room[..len].copy_from_slice(placements);
    } else {
        for &placement in placements {
            room[len] = placement | queen;
            len += usize::from(placement & barred == 0);
        }
    }
    &room[..len]
}
