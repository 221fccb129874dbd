//! The fills of `scalar` for the chessboard, with two lines of attack in each NEON vector.

use std::arch::aarch64::{
    int64x2_t, uint64x2_t, vaddq_s64, vandq_u64 as and, vbicq_u64 as without, vcombine_u64,
    vcreate_u64, vdupq_n_u64 as splat, vgetq_lane_u64, vnegq_s64, vorrq_u64 as or,
    vreinterpretq_s64_u64, vshlq_u64 as up,
};

use super::lines::{Line, jumps, lines};

/// The attacks of all but the pawns.
#[target_feature(enable = "neon")]
#[inline]
pub fn chess(occupied: u64, straight: u64, diagonal: u64, knights: u64, kings: u64) -> u64 {
    let ([east, north, north_east, north_west], [a, b, c, d]) = const { (lines(8), jumps(8)) };
    let (occupied, knights, kings) = (splat(occupied), splat(knights), splat(kings));
    let slides = or(
        slide(splat(straight), kings, occupied, [east, north]),
        slide(splat(diagonal), kings, occupied, [north_east, north_west]),
    );
    let attacks = or(slides, or(step(knights, knights, [a, b]), step(knights, knights, [c, d])));
    vgetq_lane_u64::<0>(attacks) | vgetq_lane_u64::<1>(attacks)
}

/// Both ways along two lines, on which `kings` take one step.
#[target_feature(enable = "neon")]
#[inline]
fn slide(
    sliders: uint64x2_t,
    kings: uint64x2_t,
    occupied: uint64x2_t,
    lines: [Line; 2],
) -> uint64x2_t {
    let (mut by, lands) = lanes(lines);
    let mut open = without(lands, occupied);
    let (mut forwards, mut back) = (sliders, down(and(sliders, lands), by));
    for _ in 0..3 {
        forwards = or(forwards, and(up(forwards, by), open));
        back = or(back, down(and(back, open), by));
        open = and(open, up(open, by));
        by = vaddq_s64(by, by);
    }
    or(step(or(forwards, kings), kings, lines), back)
}

#[target_feature(enable = "neon")]
#[inline]
fn step(forwards: uint64x2_t, back: uint64x2_t, lines: [Line; 2]) -> uint64x2_t {
    let (by, lands) = lanes(lines);
    or(and(up(forwards, by), lands), down(and(back, lands), by))
}

#[target_feature(enable = "neon")]
#[inline]
fn down(sets: uint64x2_t, by: int64x2_t) -> uint64x2_t {
    up(sets, vnegq_s64(by))
}

/// Their steps, and where those may land.
#[target_feature(enable = "neon")]
#[inline]
fn lanes([first, second]: [Line; 2]) -> (int64x2_t, uint64x2_t) {
    let pair = |low: u64, high: u64| vcombine_u64(vcreate_u64(low), vcreate_u64(high));
    let steps = pair(first.step.into(), second.step.into());
    (vreinterpretq_s64_u64(steps), pair(first.lands as u64, second.lands as u64))
}
