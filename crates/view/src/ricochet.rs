//! A bullet's flight as terminal text.

use gridlab_engine::ricochet::Flight;

use crate::terminal::style::{FAINT, STRONG, paint};
use crate::terminal::{beside, draw, grouped, indent};

/// More than this many bounces blur together in braille dots.
const MAX_BOUNCES: usize = 12;

/// The path in the box and unfolded, then the distance, the bounces and the exit.
pub fn flight(flight: &Flight) -> String {
    let panels = flight.panels(MAX_BOUNCES);
    let panels = panels.map(|panel| format!("{}\n{}", paint(FAINT, &panel.title), draw(&panel)));
    let side = if flight.run < 0.0 { "left" } else { "right" };
    let unfolded =
        format!("{} up and {} to the {side}", grouped(&flight.rise), decimal(flight.run.abs()));
    let corners = match flight.corners.to_u64() {
        Some(0) => String::new(),
        _ => format!(" ({} in a corner)", grouped(&flight.corners)),
    };
    let place = match flight.exit_share {
        0.0 => "the opening's left edge".into(),
        1.0 => "the opening's right edge".into(),
        share => format!("{} of the way across the opening", decimal(share)),
    };
    let facts = [
        ("Distance", paint(STRONG, decimal(flight.distance))),
        ("Bounces", grouped(&flight.bounces) + &corners),
        ("Exit", format!("x = {}, {place}", decimal(flight.exit.x))),
        ("Unfolded", unfolded),
    ];
    let facts: String = facts.iter().map(|(name, fact)| format!("{name:<10}{fact}\n")).collect();
    format!("{}\n{facts}", indent(&beside(&panels)))
}

/// Twelve significant digits, without needless zeros.
fn decimal(value: f64) -> String {
    let rounded: f64 = format!("{value:.11e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..1e12).contains(&rounded) {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}
