//! A bullet's flight as terminal text.

use gridlab_engine::ricochet::Flight;
use gridlab_messages::message;

use crate::terminal::style::{FAINT, STRONG, paint};
use crate::terminal::{beside, draw, grouped, indent};

/// More than this many bounces blur together in braille dots.
const MAX_BOUNCES: usize = 12;

/// The path in the box and unfolded, then the distance, the bounces and the exit.
pub fn flight(flight: &Flight) -> String {
    let panels = flight.panels(MAX_BOUNCES);
    let panels = panels.map(|panel| format!("{}\n{}", paint(FAINT, &panel.title), draw(&panel)));
    let unfolded = message!(
        "ricochet-unfolded",
        rise = grouped(&flight.rise),
        run = decimal(flight.run.abs()),
        is_left = flight.run < 0.0
    );
    let bounces = grouped(&flight.bounces);
    let bounces = match flight.corners.to_u64() {
        Some(0) => bounces,
        _ => message!("ricochet-bounces-with-corners", bounces, corners = grouped(&flight.corners))
            .to_string(),
    };
    let x = decimal(flight.exit.x);
    let exit = match flight.exit_share {
        0.0 => message!("ricochet-exit-left", x),
        1.0 => message!("ricochet-exit-right", x),
        share => message!("ricochet-exit-across", x, share = decimal(share)),
    };
    let facts = [
        (message!("ricochet-distance-label"), paint(STRONG, decimal(flight.distance))),
        (message!("ricochet-bounces-label"), bounces),
        (message!("ricochet-exit-label"), exit.to_string()),
        (message!("ricochet-unfolded-label"), unfolded.to_string()),
    ];
    let facts: String = facts.iter().map(|(name, fact)| format!("{name:<9} {fact}\n")).collect();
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
