//! `ricochet`: the distance, to a relative error, in shots that doubles can follow.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Path, Picture, Point, Stroke};
use gridlab_engine::ricochet::{Aim, Flight, Gun, fire};
use gridlab_messages::{Message, message};
use oorandom::Rand32;

use super::words::{expecting, unreadable, wrong};
use super::{Puzzle, Topic, shared, titled};
use crate::Failure;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

pub(super) const TOPIC: Topic = Topic {
    read: parse,
    sets: &[("wide", |random| shots(random, 100.0)), ("narrow", |random| shots(random, 1e5))],
};

const TOLERANCE: f64 = 1e-5;
/// How far from the opening's edges the bullet must always meet the floor. Rounding in a loop of
/// [`MAX_VISITS`] rounds stays far below this.
const CLEARANCE: f64 = 1e-6;
const MAX_VISITS: u64 = 100_000;
const MAX_RUN: f64 = 1e6;
/// With more bounces than this, only the ends of the path are drawn.
const MAX_DRAWN: u64 = 12;

#[derive(Debug)]
struct Shot {
    opening: f64,
    degrees: f64,
    flight: Flight,
}

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;@".contains(c));
    let numbers: Option<Vec<f64>> =
        parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[opening, degrees]) => Shot::new(opening, degrees).map(shared),
        _ => Err(ParseError::new(message!("puzzle-ricochet-input"))
            .help(message!("puzzle-ricochet-input-help"))),
    }
}

/// Shots whose openings are from 5 to 90 parts in `parts`.
fn shots(random: &mut Rand32, parts: f64) -> Vec<Arc<dyn Puzzle>> {
    let mut any = |range| f64::from(random.rand_range(range));
    let tries = std::iter::repeat_with(|| Shot::new(any(5..91) / parts, any(500..8501) / 100.0));
    tries.flatten().take(60).map(shared).collect()
}

fn read_distance(output: &str) -> Option<f64> {
    output.trim().parse().ok().filter(|distance: &f64| distance.is_finite())
}

/// Two strokes that cross at `share` of the way along a straight `line`.
fn cross(line: &Path, share: f64) -> Option<[Path; 2]> {
    const ARM: f64 = 0.05;
    let (from, to) = (line.points.first()?, line.points.last()?);
    let (x, y) = (from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    let end = |dx: f64, dy: f64| Point { x: (x + dx).clamp(0.0, 1.0), y: (y + dy).clamp(0.0, 1.0) };
    Some([ARM, -ARM].map(|dy| Path::new(Stroke::Conflict, [end(-ARM, -dy), end(ARM, dy)])))
}

impl Shot {
    fn new(opening: f64, degrees: f64) -> Result<Self, ParseError> {
        let aim = Aim::angle(&degrees.to_string())?;
        let flight = fire(&opening.to_string().parse()?, &aim, &Gun::default());
        let visits = flight.rise.to_u64().map(|rise| rise / 2);
        let visits = visits.filter(|&visits| visits <= MAX_VISITS && flight.run.abs() <= MAX_RUN);
        let visits = visits.ok_or_else(|| {
            ParseError::new(message!("puzzle-ricochet-far"))
                .help(message!("puzzle-ricochet-far-help"))
        })?;
        let grazes = |visit: u64| {
            let x = (flight.run * visit as f64 / visits as f64).rem_euclid(1.0);
            [0.0, opening, 1.0].iter().any(|edge| (x - edge).abs() < CLEARANCE)
        };
        if (1..=visits).any(grazes) {
            return Err(ParseError::new(message!("puzzle-ricochet-edge"))
                .help(message!("puzzle-ricochet-edge-help")));
        }
        Ok(Self { opening, degrees, flight })
    }
}

impl Shown for Shot {
    fn input(&self) -> String {
        format!("{} {}\n", self.opening, self.degrees)
    }

    fn right_output(&self) -> Option<RightOutput> {
        Some(RightOutput::only(format!("{:.6}", self.flight.distance)))
    }

    fn summary(&self) -> Message {
        message!(
            "puzzle-ricochet-summary",
            opening = self.opening.to_string(),
            degrees = self.degrees.to_string()
        )
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let [folded, mut unfolded] = self.flight.panels(MAX_DRAWN as usize);
        let share = read_distance(output).map(|got| got / self.flight.distance);
        if let Some(share) = share.filter(|share| (share - 1.0).abs() > TOLERANCE) {
            let line = unfolded.paths.iter().rfind(|path| path.stroke == Stroke::Trail);
            let is_on_line = self.size() <= MAX_DRAWN && (0.0..1.0).contains(&share);
            let mark = line.filter(|_| is_on_line).and_then(|line| cross(line, share));
            let title = unfolded.title.clone();
            let title = match mark {
                Some(_) => message!("puzzle-ricochet-picture-cross", title),
                None if share < 1.0 => message!("puzzle-ricochet-picture-short", title),
                None => message!("puzzle-ricochet-picture-long", title),
            };
            unfolded = titled(unfolded, title);
            unfolded.paths.extend(mark.into_iter().flatten());
        }
        vec![folded, unfolded]
    }
}

impl Puzzle for Shot {
    fn id(&self) -> String {
        format!("{}@{}", self.opening, self.degrees)
    }

    fn size(&self) -> u64 {
        self.flight.bounces.to_u64().unwrap_or(u64::MAX)
    }

    fn read(&self, output: &str) -> Option<Reading> {
        let Flight { distance, rise, run, .. } = &self.flight;
        let rise = rise.to_u64().unwrap_or_default() as f64;
        let radians = self.degrees.to_radians();
        let bounces = self.size() as f64;
        let known = vec![
            self.opening,
            self.degrees,
            radians,
            radians.tan(),
            rise,
            rise / 2.0,
            rise - 1.0,
            run.abs(),
            bounces,
            bounces + 1.0,
        ];
        let quantity =
            read::Quantity { right: *distance, margin: TOLERANCE * distance, known, extent: 0.0 };
        Some(read::number(&read::ends(output), &quantity))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let Flight { distance, rise, run, .. } = &self.flight;
        let Some(got) = read_distance(output) else {
            return Some(expecting(
                *distance,
                unreadable(output, message!("puzzle-ricochet-wanted")),
            ));
        };
        let error = (got - distance).abs() / distance;
        if error <= TOLERANCE {
            return None;
        }
        let help = match error {
            ..0.005 => message!("puzzle-ricochet-close-help"),
            _ => message!(
                "puzzle-ricochet-wrong-help",
                rise = rise.to_string(),
                run = format!("{:.4}", run.abs())
            ),
        };
        let message = message!(
            "puzzle-ricochet-wrong",
            right = format!("{distance:.6}"),
            bounces = self.size(),
            got = format!("{got:?}")
        );
        Some(expecting(*distance, wrong(message, got).help(help)))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        let wider =
            [0.9, 0.5, 0.2, 0.1, 0.01, 0.001].map(|opening| Self::new(opening, self.degrees));
        wider.into_iter().flatten().filter(|shot| shot.size() < self.size()).map(shared).collect()
    }
}
