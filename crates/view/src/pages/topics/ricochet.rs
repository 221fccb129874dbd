//! A shot in the box, and the box unfolding.

use std::f64::consts::TAU;

use crate::terminal::grouped;
use gridlab_engine::board::{Path, Picture, Point, Stroke};
use gridlab_engine::ricochet::{Aim, Flight, Gun, fire};
use gridlab_messages::{Argument, message};
use serde_json::json;

use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

const MAX_BOUNCES: usize = 40;
/// A drag that begins lower in the box than this takes hold of the opening.
const FLOOR: f64 = 0.1;

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let mut angle = form.text("angle").unwrap_or("52").to_owned();
    let mut opening = form.text("opening").unwrap_or("0.2").to_owned();
    let mut flight = shoot(&angle, &opening)?;
    if let Some((grip, to)) = point(form, "grip")?.zip(point(form, "point")?) {
        let frame = Frame::of(&flight.panels(MAX_BOUNCES)[0]);
        let to = frame.within(to);
        if frame.within(grip).y < FLOOR {
            opening = rounded((2.0 * (to.x - 0.5).abs()).clamp(0.01, 1.0), 100.0);
        } else {
            let degrees = to.y.max(0.0).atan2(to.x - flight.gun.x).to_degrees();
            angle = rounded(degrees.clamp(1.0, 179.0), 2.0);
        }
        flight = shoot(&angle, &opening)?;
    }

    let bounces = flight.bounces.to_u64().filter(|&count| count <= MAX_BOUNCES as u64);
    let unfolded = form.number("unfolded", 0.0..=100.0)?.unwrap_or(100.0_f64);
    let stride = (6.0 / bounces.unwrap_or(1) as f64).max(0.4);
    let unfolded = match form.text("act") {
        Some("unfold") if form.has("still") => 100.0,
        Some("unfold") => 0.0,
        Some("tick") => (unfolded + stride).min(100.0),
        _ => unfolded,
    };
    let playing = (form.asks("unfold") || form.asks("tick")) && unfolded < 100.0;

    let [mut in_box, straight] = flight.panels(MAX_BOUNCES);
    let stepper =
        Stepper::new(form, |is_plain| code::ricochet::run(bounces.map(|_| &flight), is_plain))?;
    let unfolded = if stepper.look().is_some() { 100.0 } else { unfolded };
    let mut partly = flight.unfolding(unfolded / 100.0, MAX_BOUNCES);
    match (stepper.look(), &mut partly) {
        (Some(way), _) if stepper.is_plain => follow_in_box(&mut in_box, way),
        (Some(way), Some(picture)) => follow_line(picture, way),
        _ => {}
    }
    add_handles(&mut in_box, &flight);
    let rise: f64 = flight.rise.to_string().parse().unwrap_or(f64::MAX);
    let sight = Sight {
        address: Form::default()
            .with("angle", &angle)
            .with("opening", &opening)
            .with_some("unfolded", (unfolded < 100.0).then(|| rounded(unfolded, 100.0))),
        then: (playing && partly.is_some()).then_some(("tick", 16)),
        status: vec![message!(
            "ricochet-page-status",
            distance = decimal(flight.distance),
            bounces = flight
                .bounces
                .to_u64()
                .map_or_else(|| Argument::from(flight.bounces.to_string()), Argument::from)
        )],
        data: json!({
            "angle": angle, "opening": opening, "unfolded": unfolded, "is_whole": partly.is_some(),
            "degrees": rounded(rise.atan2(flight.run).to_degrees(), 2.0), "width": flight.opening,
            "rise": grouped(&flight.rise), "run": decimal(flight.run.abs()),
            "distance": decimal(flight.distance),
        }),
        ..Sight::default()
    };
    Ok(stepper.add_to(sight).with("box", in_box).with("unfolded", partly.unwrap_or(straight)))
}

fn shoot(angle: &str, opening: &str) -> Result<Flight, Problem> {
    let aim = Aim::angle(angle).map_err(Problem::in_field("angle"))?;
    Ok(fire(&opening.parse().map_err(Problem::in_field("opening"))?, &aim, &Gun::default()))
}

fn point(form: &Form, name: &str) -> Result<Option<Point>, Problem> {
    let part = |axis| form.number(&format!("{name}_{axis}"), -1e6..=1e6);
    Ok(part("x")?.zip(part("y")?).map(|(x, y)| Point { x, y }))
}

/// To the nearest of `parts` in a unit.
fn rounded(value: f64, parts: f64) -> String {
    ((value * parts).round() / parts).to_string()
}

fn decimal(value: f64) -> String {
    if value < 1e9 { rounded(value, 1e4) } else { format!("{value:.4e}") }
}

/// Where the box stands in its picture.
struct Frame {
    corner: Point,
    side: f64,
}

impl Frame {
    fn of(picture: &Picture) -> Self {
        let walls = picture.paths.iter().filter(|path| path.stroke == Stroke::Wall);
        let points = walls.flat_map(|path| &path.points);
        let left = points.clone().map(|point| point.x).fold(f64::MAX, f64::min);
        let right = points.clone().map(|point| point.x).fold(f64::MIN, f64::max);
        let bottom = points.map(|point| point.y).fold(f64::MAX, f64::min);
        Self { corner: Point { x: left, y: bottom }, side: right - left }
    }

    fn within(&self, at: Point) -> Point {
        Point { x: (at.x - self.corner.x) / self.side, y: (at.y - self.corner.y) / self.side }
    }
}

/// Rings that show what can be dragged: one on the first leg, and one on the opening's far edge.
fn add_handles(picture: &mut Picture, flight: &Flight) {
    let Frame { corner, side } = Frame::of(picture);
    let across = flight.run / flight.distance;
    let room = if across < 0.0 { flight.gun.x } else { 1.0 - flight.gun.x };
    let reach = (room / across.abs()).min(0.45);
    let aim = (flight.gun.x + reach * across, reach * (1.0 - across * across).max(0.0).sqrt());
    for (x, y) in [aim, (0.5 + flight.opening / 2.0, 0.0)] {
        let centre = Point { x: corner.x + x * side, y: corner.y + y * side };
        picture.paths.push(ring(centre, 0.018, Stroke::Conflict));
    }
}

fn ring(centre: Point, radius: f64, stroke: Stroke) -> Path {
    let rim = (0..=24).map(|part| (TAU * f64::from(part) / 24.0).sin_cos());
    Path::new(
        stroke,
        rim.map(|(dy, dx)| Point { x: centre.x + radius * dx, y: centre.y + radius * dy }),
    )
}

/// `way` is measured from the box's corner.
fn follow_in_box(picture: &mut Picture, way: &[Point]) {
    let Frame { corner, side } = Frame::of(picture);
    let placed = |at: &Point| Point { x: corner.x + at.x * side, y: corner.y + at.y * side };
    follow(picture, way.iter().map(placed).collect());
}

/// `way` is in shares of the picture's straight line, which is its last path.
fn follow_line(picture: &mut Picture, way: &[Point]) {
    let Some([from, .., to]) = picture.paths.last().map(|line| &line.points[..]) else { return };
    let placed = |at: &Point| Point {
        x: from.x + at.x * (to.x - from.x),
        y: from.y + at.y * (to.y - from.y),
    };
    let way = way.iter().map(placed).collect();
    follow(picture, way);
}

/// Draws only the `way` so far, with the bullet at its end.
fn follow(picture: &mut Picture, way: Vec<Point>) {
    picture.paths.retain(|path| path.stroke != Stroke::Trail);
    picture.paths.extend(way.last().map(|&bullet| ring(bullet, 0.012, Stroke::Trail)));
    picture.paths.push(Path::new(Stroke::Trail, way));
}
