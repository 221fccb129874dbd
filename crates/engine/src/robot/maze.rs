use oorandom::Rand32;

use super::World;
use crate::board::{Direction, Size, Square};

/// A maze that spans `size`, with holes, loops and missing doors where there is room for them.
pub(super) fn generate(size: Size, seed: u64) -> World {
    let mut random =
        Rand32::new_inc(seed, u64::from(size.width()) << 16 | u64::from(size.height()));
    let mut world = World::walled(size, rooms(size, &mut random));

    // Doors that join two parts make a spanning tree; a third of the others make loops.
    let sides = |room| [(room, Direction::North), (room, Direction::East)];
    let mut walls: Vec<_> = world.rooms().flat_map(sides).collect();
    for last in (1..walls.len()).rev() {
        walls.swap(last, random.rand_range(0..last as u32 + 1) as usize);
    }
    let mut parts: Vec<usize> = (0..size.area()).collect();
    for (room, side) in walls {
        let Some(other) = size.step(room, side.offset()).filter(|&to| world.is_room(to)) else {
            continue;
        };
        let [ours, theirs] = [room, other].map(|square| part(&mut parts, size.index(square)));
        if ours != theirs || random.rand_range(0..3) == 0 {
            parts[ours] = theirs;
            world.add_door(room, side);
        }
    }
    world
}

fn part(parts: &mut [usize], mut index: usize) -> usize {
    while parts[index] != index {
        parts[index] = parts[parts[index]];
        index = parts[index];
    }
    index
}

/// Digs holes that never touch, even at a corner, so the rooms stay connected around them.
fn rooms(size: Size, random: &mut Rand32) -> impl Fn(Square) -> bool + use<> {
    let mut holes = vec![false; size.area()];
    let thin = size.width().min(size.height()) == 1;
    for _ in 0..if thin { 0 } else { size.area() / 4 } {
        let at =
            Square::new(random.rand_range(0..size.width()), random.rand_range(0..size.height()));
        let around = (-1..=1).flat_map(|dx| (-1..=1).filter_map(move |dy| size.step(at, (dx, dy))));
        if around.into_iter().all(|near| !holes[size.index(near)]) {
            holes[size.index(at)] = true;
        }
    }
    move |square| !holes[size.index(square)]
}
