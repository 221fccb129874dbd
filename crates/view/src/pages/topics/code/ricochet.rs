//! A bullet's distance: bounce by bounce, or along a straight line through mirror images.

use gridlab_engine::board::Point;
use gridlab_engine::ricochet::Flight;

use super::run::{Run, boolean};

const BOUNCES: &str = include_str!("../../../../listings/ricochet_bounces.py");
const MIRRORS: &str = include_str!("../../../../listings/ricochet_mirrors.py");
/// The listings' allowance for rounding at the opening's edges.
const SLACK: f64 = 1e-9;
const MAX_STEPS: usize = 250;

/// The bullet's way so far. It is measured in the box for the plain listing, and for the other as
/// shares of the whole straight line.
pub type Way = Vec<Point>;

/// It has no steps without a `flight`, or if doubles would not find it as the engine does.
pub fn run(flight: Option<&Flight>, is_plain: bool) -> Run<Way> {
    let idle = Run::idle(if is_plain { BOUNCES } else { MIRRORS });
    let Some(flight) = flight else { return idle };
    let Some(rise) = flight.rise.to_u64().map(|rise| rise as f64) else { return idle };
    let degrees = rounded(rise.atan2(flight.run).to_degrees(), 1e11);
    let run = Run::new(idle.listing, format!("distance({}, {degrees})", flight.opening));
    let angle = degrees.to_radians();
    let found = match is_plain {
        true => bounces(run, flight.opening, angle),
        false => mirrors(run, flight.opening, angle, rise),
    };
    let is_right = |(_, distance): &(_, f64)| (distance - flight.distance).abs() < 1e-6;
    found.filter(is_right).map_or(idle, |(run, _)| run)
}

fn bounces(mut run: Run<Way>, opening: f64, angle: f64) -> Option<(Run<Way>, f64)> {
    let (mut dy, mut dx) = angle.sin_cos();
    let mut at = Point { x: (1.0 - opening) / 2.0, y: 0.0 };
    let mut total = 0.0;
    let mut way = vec![at];
    run.step(
        "x, y, total = (",
        &[("x", &short(at.x)), ("dx", &short(dx)), ("dy", &short(dy))],
        way.clone(),
    );
    while run.steps.len() < MAX_STEPS {
        let side = (f64::from(dx > 0.0) - at.x) / dx;
        let end = (f64::from(dy > 0.0) - at.y) / dy;
        let t = side.min(end);
        run.step("t = ", &[("t", &short(t)), ("side < end", &boolean(side < end))], way.clone());
        at = Point { x: at.x + t * dx, y: at.y + t * dy };
        total += t;
        way.push(at);
        run.step(
            "x, y, total = x",
            &[("x", &short(at.x)), ("y", &short(at.y)), ("total", &short(total))],
            way.clone(),
        );
        if side < end {
            dx = -dx;
            run.step("dx = -", &[("dx", &short(dx))], way.clone());
        } else if dy > 0.0 || (at.x - 0.5).abs() > opening / 2.0 + SLACK {
            dy = -dy;
            run.step("dy = -", &[("dy", &short(dy))], way.clone());
        } else {
            return Some((run.returning("return", short(total), way), total));
        }
    }
    None
}

fn mirrors(mut run: Run<Way>, opening: f64, angle: f64, rise: f64) -> Option<(Run<Way>, f64)> {
    let slope = angle.tan();
    let way = |y: f64| vec![Point { x: 0.0, y: 0.0 }, Point { x: y / rise, y: y / rise }];
    let mut y = 2.0;
    run.step("slope", &[("slope", &short(slope))], way(0.0));
    run.step("y = 2", &[("y", &y)], way(y));
    while run.steps.len() < MAX_STEPS {
        let along = (y / slope + SLACK).rem_euclid(1.0);
        run.step(
            "while",
            &[("(y / slope + 1e-9) % 1", &short(along)), ("opening", &opening)],
            way(y),
        );
        if along <= opening + 2.0 * SLACK {
            let distance = (y / slope).hypot(y);
            return Some((run.returning("return", short(distance), way(y)), distance));
        }
        y += 2.0;
        run.step("y += 2", &[("y", &y)], way(y));
    }
    None
}

/// Adding 0 turns -0 into 0.
fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts + 0.0
}

fn short(value: f64) -> f64 {
    rounded(value, 1e4)
}
