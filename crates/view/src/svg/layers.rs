//! The parts of a picture, from the ground up. SVG's `y` runs downwards, the board's upwards.

use std::collections::{BTreeMap, HashSet};

use gridlab_engine::board::{Direction, Figure, Ground, Mark, Picture, Point, Square, Stroke};

use super::figures;
use crate::{axes, markup::escape};

/// On a longer side than this, the signs of marks would be too small to see.
const MAX_SIGNED_SIDE: u32 = 64;
/// With more pieces than this, the blockers are one shape, which is a tenth of the size.
const MAX_SEPARATE_PIECES: usize = 20_000;

pub(super) fn all(picture: &Picture) -> String {
    let layers = [ground, marks, signs, walls, paths, pieces, labels, axis_names];
    layers.map(|layer| layer(picture)).concat()
}

/// How many squares lie between labels on an axis.
pub(super) fn axis_scale(picture: &Picture) -> f64 {
    picture.size.width().max(picture.size.height()).div_ceil(32).into()
}

fn top(picture: &Picture, square: Square) -> i64 {
    i64::from(picture.size.height()) - 1 - i64::from(square.y)
}

/// Path data that covers `squares`, neighbours in a row as one rectangle.
fn cover(picture: &Picture, mut squares: Vec<Square>) -> String {
    squares.sort_by_key(|square| (square.y, square.x));
    let runs = squares.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x);
    runs.map(|run| format!("M{} {}h{n}v1h-{n}z", run[0].x, top(picture, run[0]), n = run.len()))
        .collect()
}

fn ground(picture: &Picture) -> String {
    let (width, height) = (picture.size.width(), picture.size.height());
    let board = format!(r#"<rect class="light" width="{width}" height="{height}"/>"#);
    let pattern = match picture.ground {
        Ground::Plane => return String::new(),
        Ground::Chequered => {
            // Stripes both ways cancel where they cross, which leaves the dark squares.
            let columns = (0..width).step_by(2).map(|x| format!("M{x} 0h1v{height}h-1z"));
            let rows = (height % 2..height).step_by(2).map(|y| format!("M0 {y}h{width}v1H0z"));
            let stripes: String = columns.chain(rows).collect();
            format!(r#"<path class="dark" fill-rule="evenodd" d="{stripes}"/>"#)
        }
        _ => {
            let columns = (0..=width).map(|x| format!("M{x} 0v{height}"));
            let rules: String =
                columns.chain((0..=height).map(|y| format!("M0 {y}h{width}"))).collect();
            format!(r#"<path class="rule" d="{rules}"/>"#)
        }
    };
    // The stroke hides the rules along a hole's rim.
    let holes = cover(picture, picture.holes.clone());
    format!(r#"{board}{pattern}<path class="hole" stroke-width=".07" d="{holes}"/>"#)
}

/// The last mark of each square.
fn shown_marks(picture: &Picture) -> impl Iterator<Item = (Square, Mark)> {
    let mut seen = HashSet::new();
    picture.marks.iter().rev().copied().filter(move |entry| seen.insert(entry.0))
}

fn marks(picture: &Picture) -> String {
    let mut by_mark: BTreeMap<Mark, Vec<Square>> = BTreeMap::new();
    for (square, mark) in shown_marks(picture) {
        by_mark.entry(mark).or_default().push(square);
    }
    let draw = |(mark, squares)| {
        let look = match mark {
            Mark::Focus => r#"class="mark focus""#.into(),
            Mark::Good => r#"class="mark good""#.into(),
            Mark::Bad => r#"class="mark bad""#.into(),
            Mark::Heat(heat) => {
                let strength = 0.1 + 0.7 * f64::from(heat) / f64::from(Mark::HOTTEST);
                format!(r#"class="heat" fill-opacity="{strength:.2}""#)
            }
            _ => r#"class="mark reached""#.into(),
        };
        format!(r#"<path {look} d="{}"/>"#, cover(picture, squares))
    };
    by_mark.into_iter().map(draw).collect()
}

/// A shape for each kind of mark, so that none is told by its colour alone.
fn signs(picture: &Picture) -> String {
    if picture.size.width().max(picture.size.height()) > MAX_SIGNED_SIDE {
        return String::new();
    }
    let labelled = picture.labels.iter().map(|label| label.0);
    let filled: HashSet<Square> =
        labelled.chain(picture.pieces.iter().map(|&(square, _)| square)).collect();
    let sign = |(square, mark)| {
        let shape = match mark {
            // A square outline would be taken for walls.
            Mark::Focus if picture.ground == Ground::Rooms => "m.5 .31a.19 .19 0 1 0 .001 0",
            Mark::Focus => "m.07 .07h.86v.86h-.86z",
            Mark::Good => "m.72 .17l.06 .06l.1-.12",
            Mark::Bad => "m.76 .11l.12 .12m0-.12l-.12 .12",
            Mark::Reached if filled.contains(&square) => "m.3 .8h.4",
            Mark::Reached => "m.5 .43a.07 .07 0 1 0 .001 0",
            _ => return None,
        };
        Some(format!("M{} {}{shape}", square.x, top(picture, square)))
    };
    let signs: String = shown_marks(picture).filter_map(sign).collect();
    format!(r#"<path class="line sign" d="{signs}"/>"#)
}

fn walls(picture: &Picture) -> String {
    let wall = |&(square, side): &(Square, Direction)| {
        let (x, y) = (square.x, top(picture, square));
        match side {
            Direction::North => format!("M{x} {y}h1"),
            Direction::South => format!("M{x} {}h1", y + 1),
            Direction::East => format!("M{} {y}v1", x + 1),
            Direction::West => format!("M{x} {y}v1"),
        }
    };
    let walls: String = picture.walls.iter().map(wall).collect();
    format!(r#"<path class="line wall" stroke-width=".08" d="{walls}"/>"#)
}

fn paths(picture: &Picture) -> String {
    let (width, height) = (f64::from(picture.size.width()), f64::from(picture.size.height()));
    let unit = if picture.ground == Ground::Plane { width.max(height) / 240.0 } else { 0.1 };
    let round = |value: f64| (value * 1e4).round() / 1e4;
    let point = |point: &Point| format!("{},{} ", round(point.x), round(height - point.y));
    let mut text = String::new();
    for path in &picture.paths {
        let (class, thickness) = match path.stroke {
            Stroke::Conflict => ("conflict", 1.3),
            Stroke::Guide => ("guide", 0.5),
            Stroke::Wall => ("wall", 1.6),
            _ => ("trail", 1.0),
        };
        text += &format!(
            r#"<polyline class="line {class}" stroke-width="{}" points="{}"/>"#,
            round(unit * thickness),
            path.points.iter().map(point).collect::<String>().trim_end(),
        );
    }
    text
}

fn pieces(picture: &Picture) -> String {
    let piece = |&(square, figure): &(Square, _)| {
        let (shape, class) = figures::drawing(figure);
        let (x, y, letter) = (square.x, top(picture, square), Figure::letter(figure));
        // The page's board tells by these what has moved.
        let identity = format!(r#"data-figure="{letter}" data-at="{x},{y}""#);
        let place = format!("translate({x} {y}) scale(.01)");
        format!(r#"<g class="piece {class}" {identity} transform="{place}">{shape}</g>"#)
    };
    if picture.pieces.len() <= MAX_SEPARATE_PIECES {
        return picture.pieces.iter().map(piece).collect();
    }
    let is_blocker = |piece: &&(Square, Figure)| piece.1 == Figure::Blocker;
    let blockers = cover(
        picture,
        picture.pieces.iter().filter(is_blocker).map(|&(square, _)| square).collect(),
    );
    let others: String =
        picture.pieces.iter().filter(|piece| !is_blocker(piece)).map(piece).collect();
    format!(r#"<path class="blocker" d="{blockers}"/>{others}"#)
}

/// Browsers round tiny font sizes, so text is set large and scaled down.
fn text(class: &str, x: f64, y: f64, size: f64, content: &str) -> String {
    let place = format!("translate({x:.2} {y:.2}) scale({:.4})", size / 20.0);
    format!(
        r#"<text class="{class}" font-size="20" dy=".35em" transform="{place}">{}</text>"#,
        escape(content)
    )
}

fn labels(picture: &Picture) -> String {
    let occupied: HashSet<Square> = picture.pieces.iter().map(|piece| piece.0).collect();
    let longest = picture.labels.iter().map(|label| label.1.chars().count()).max().unwrap_or(1);
    let size = (1.4 / longest as f64).min(0.42);
    let has_trail = picture.paths.iter().any(|path| path.stroke == Stroke::Trail);
    let label = |(square, label): &(Square, String)| {
        let x = f64::from(square.x);
        let y = top(picture, *square) as f64;
        let (class, x, y, size) = if occupied.contains(square) {
            ("corner", x + 0.15, y + 0.13, size / 2.0)
        } else {
            ("label", x + 0.5, y + 0.5, size)
        };
        // A copy with a thick outline keeps the trail from crossing it out.
        let halo = has_trail.then(|| text(&format!("{class} halo"), x, y, size, label));
        halo.unwrap_or_default() + &text(class, x, y, size, label)
    };
    picture.labels.iter().map(label).collect()
}

fn axis_names(picture: &Picture) -> String {
    let (scale, height) = (axis_scale(picture), f64::from(picture.size.height()));
    let (size, gap) = (0.32 * scale, 0.4 * scale);
    let columns = (0..picture.size.width()).step_by(scale as usize).filter_map(|x| {
        Some(text("axis", f64::from(x) + 0.5, height + gap, size, &axes::column(picture.axes, x)?))
    });
    let rows = (0..picture.size.height()).step_by(scale as usize).filter_map(|y| {
        Some(text("axis", -gap, height - f64::from(y) - 0.5, size, &axes::row(picture.axes, y)?))
    });
    columns.chain(rows).collect()
}
