//! `ricochet`: the distance, to a relative error, in shots that doubles can follow.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Path, Picture, Point, Stroke};
use gridlab_engine::ricochet::{Aim, Flight, Gun, fire};
use gridlab_text::counted;
use oorandom::Rand32;

use super::words::{expecting, unreadable, wrong};
use super::{Found, Puzzle, Topic, finding, shared};
use crate::Failure;
use crate::outcome::Shown;

pub(super) const TOPIC: Topic = Topic {
    read,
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

fn read(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    let parts = text.split(|c: char| c.is_whitespace() || ",;@".contains(c));
    let numbers: Option<Vec<f64>> =
        parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[opening, degrees]) => Shot::new(opening, degrees).map(shared),
        _ => Err(ParseError::new("a case is the opening's width, then the angle in degrees")
            .help("write two numbers with decimal points, such as: 0.2 50")),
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
            ParseError::new("this bullet flies too far for a loop in doubles")
                .help("widen the opening, or choose a steeper angle")
        })?;
        let grazes = |visit: u64| {
            let x = (flight.run * visit as f64 / visits as f64).rem_euclid(1.0);
            [0.0, opening, 1.0].iter().any(|edge| (x - edge).abs() < CLEARANCE)
        };
        if (1..=visits).any(grazes) {
            return Err(ParseError::new("this bullet meets the opening's very edge")
                .help("rounding would decide the answer; change the angle a little"));
        }
        Ok(Self { opening, degrees, flight })
    }
}

impl Shown for Shot {
    fn input(&self) -> String {
        format!("{} {}\n", self.opening, self.degrees)
    }

    fn summary(&self) -> String {
        format!("an opening of {}, at {} degrees", self.opening, self.degrees)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let [folded, mut unfolded] = self.flight.panels(MAX_DRAWN as usize);
        let share = read_distance(output).map(|got| got / self.flight.distance);
        if let Some(share) = share.filter(|share| (share - 1.0).abs() > TOLERANCE) {
            let line = unfolded.paths.iter().rfind(|path| path.stroke == Stroke::Trail);
            let is_on_line = self.size() <= MAX_DRAWN && (0.0..1.0).contains(&share);
            let mark = line.filter(|_| is_on_line).and_then(|line| cross(line, share));
            unfolded.title += match mark {
                Some(_) => "; the answer stops at the cross",
                None if share < 1.0 => "; the answer is too short",
                None => "; the answer is too long",
            };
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

    fn find(&self, output: &str) -> Found {
        finding::single::find(output, &self.input(), &finding::vocabulary::RICOCHET)
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let Flight { distance, rise, run, .. } = &self.flight;
        let Some(got) = read_distance(output) else {
            return Some(expecting(*distance, unreadable(output, "one number, the distance")));
        };
        let error = (got - distance).abs() / distance;
        if error <= TOLERANCE {
            return None;
        }
        let help = match error {
            ..0.005 => "That is close, but may be off by only one part in 100,000.".into(),
            _ => format!("Unfolded, its path goes {rise} up and {:.4} across.", run.abs()),
        };
        let bounces = counted(self.size(), "bounce");
        let message = format!(
            "The bullet travels {distance:.6}, with {bounces}, but the program answered {got:?}."
        );
        Some(expecting(*distance, wrong(message, got).help(help)))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        let wider =
            [0.9, 0.5, 0.2, 0.1, 0.01, 0.001].map(|opening| Self::new(opening, self.degrees));
        wider.into_iter().flatten().filter(|shot| shot.size() < self.size()).map(shared).collect()
    }
}
