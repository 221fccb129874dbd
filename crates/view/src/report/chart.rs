//! Moves against size, as SVG. `assets/report.css` colours it.

use gridlab_judge::{Cost, SizeCost, Yardstick};
use gridlab_messages::{Message, message};

use super::words;
use crate::markup::escape;

const LEFT: f64 = 48.0;
const TOP: f64 = 34.0;
const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 190.0;

type Measure = fn(&SizeCost) -> u64;

pub(crate) fn chart(cost: &Cost) -> String {
    let mut sizes = words::telling_sizes(cost);
    let names = words::size_names(cost).map(|names| Message::verbatim(names.join(" = ")));
    let is_one_line = sizes.iter().all(|size| words::sides(size)[0] == words::sides(size)[1]);
    let (axis, size_of): (Message, Measure) = match (names, cost.yardstick) {
        (Some(names), _) if is_one_line => (names, |size| words::sides(size)[0].into()),
        (None, Yardstick::LeastPossible) if words::has_two_sides(cost) => {
            (message!("report-chart-side"), |size| size.h.into())
        }
        (None, Yardstick::LeastPossible) => (message!("report-chart-rows"), |size| size.h.into()),
        _ => (message!("report-chart-rooms"), |size| size.rooms),
    };
    sizes.sort_by_key(|size| size_of(size));
    let across = ticks(sizes.iter().map(|size| size_of(size)).max().unwrap_or(1), 10);
    let up = ticks(sizes.iter().map(|size| size.worst.max(size.best)).max().unwrap_or(1), 5);
    let x = |size: u64| LEFT + WIDTH * size as f64 / across[across.len() - 1] as f64;
    let y = |moves: u64| TOP + HEIGHT * (1.0 - moves as f64 / up[up.len() - 1] as f64);

    let mut body = String::new();
    for &moves in &up {
        let y = y(moves);
        body += &format!(r#"<path class="rule" d="M{LEFT} {y:.1}h{WIDTH}"/>"#);
        body += &format!(
            r#"<text x="{}" y="{:.1}" text-anchor="end">{moves}</text>"#,
            LEFT - 8.0,
            y + 4.0
        );
    }
    for &size in &across {
        body += &format!(
            r#"<text x="{:.1}" y="{}" text-anchor="middle">{size}</text>"#,
            x(size),
            TOP + HEIGHT + 18.0
        );
    }
    let series: [(&str, Message, Measure); 2] = [
        ("best", words::yardstick(cost), |size| size.best),
        ("own", message!("report-worst-start"), |size| size.worst),
    ];
    for (index, (class, name, moves)) in series.into_iter().enumerate() {
        let points: Vec<(f64, f64)> =
            sizes.iter().map(|size| (x(size_of(size)), y(moves(size)))).collect();
        let line: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        let dot = |(x, y): &(f64, f64)| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5"/>"#);
        let dots: String = points.iter().filter(|_| class == "own").map(dot).collect();
        let key = LEFT + 250.0 - 180.0 * index as f64;
        body += &format!(
            r#"<g class="{class}"><polyline points="{line}"/>{dots}<path d="M{key} 12h24"/></g>"#
        );
        body += &format!(r#"<text x="{}" y="16">{}</text>"#, key + 30.0, escape(&name.to_string()));
    }
    let label = message!("report-chart-label", cost = words::cost(cost));
    let [label, unit, axis] =
        [label, message!("report-chart-moves"), axis].map(|text| escape(&text.to_string()));
    format!(
        r#"<svg class="chart" viewBox="0 0 500 268" role="img" aria-label="{label}"><text x="4" y="16">{unit}</text>{body}<text x="{}" y="262" text-anchor="middle">{axis}</text></svg>"#,
        LEFT + WIDTH / 2.0
    )
}

/// Round numbers from 0 to at least `most`, in at most `steps` steps.
fn ticks(most: u64, steps: u64) -> Vec<u64> {
    let mut round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = round.find(|step| step * steps >= most).unwrap_or(most);
    (0..=most.max(1).div_ceil(step)).map(|count| count * step).collect()
}
