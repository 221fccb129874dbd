//! `gridlab_engine::robot`

use std::fmt::Debug;
use std::hash::Hash;

use gridlab_engine::board;
use gridlab_engine::robot::{Family, Robot, World};
use serde::{Deserialize, Serialize};

use crate::Auto;

fn match_family(value: Family) {
    match value {
        Family::Square => {}
        Family::Rectangle => {}
        Family::Anywhere => {}
        Family::Pyramid => {}
        Family::Diamond => {}
        Family::Maze => {}
        _ => {}
    }
}
implements!(Family: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash);
const _: [Family; 6] = Family::ALL;
const _: fn(Family, u32) -> Option<u32> = Family::columns;
const _: fn(Family, u32, u32, u64) -> Option<World> = Family::world;
const _: fn(Family, &World) -> bool = Family::includes;
const _: fn(Family, &World) -> Vec<board::Square> = Family::starts;
const _: fn(Family, board::Size) -> Option<u64> = Family::least_moves;
fn family_count_rooms(this: Family, robot: &mut Robot<'_>) -> u64 {
    Family::count_rooms(this, robot)
}

implements!(Robot<'static>: Auto, Clone, Debug);
fn robot_picture(this: &Robot<'_>, hit: Option<board::Direction>) -> board::Picture {
    Robot::picture(this, hit)
}
fn robot_new<'a>(world: &'a World, start: board::Square) -> Robot<'a> {
    Robot::new(world, start)
}
fn robot_can_move<'a>(this: &Robot<'a>, direction: board::Direction) -> bool {
    Robot::can_move(this, direction)
}
fn robot_go<'a>(this: &mut Robot<'a>, direction: board::Direction) -> bool {
    Robot::go(this, direction)
}
fn robot_room<'a>(this: &Robot<'a>) -> board::Square {
    Robot::room(this)
}
fn robot_moves<'s, 'a>(this: &'s Robot<'a>) -> &'s [board::Direction] {
    Robot::moves(this)
}
fn robot_trail<'a>(this: &Robot<'a>) -> Vec<board::Square> {
    Robot::trail(this)
}

implements!(World: Auto, Clone, Debug, PartialEq, Eq);
const _: fn(&World) -> board::Picture = World::picture;
const _: fn(&str) -> Result<(World, board::Square), gridlab_engine::ParseError> = World::read;
const _: u32 = World::MAX_SIDE;
const _: usize = World::MAX_AREA;
const _: fn(board::Size) -> bool = World::fits;
const _: fn(&World) -> board::Size = World::size;
const _: fn(&World) -> usize = World::room_count;
const _: fn(&World, board::Square) -> bool = World::is_room;
fn world_rooms(this: &World) -> impl Iterator<Item = board::Square> {
    World::rooms(this)
}
const _: fn(&World) -> board::Square = World::first_room;
const _: fn(&World, board::Square, board::Direction) -> Option<board::Square> = World::through;
