//! Pictures as SVG. One unit is one square, and colours come from CSS, in light and dark.

mod figures;
mod layers;

use gridlab_engine::board::{Axes, Ground, Picture};

use crate::markup::escape;

/// The styles that [`element`] needs in the page around it.
pub const STYLE: &str = include_str!("board.css");

/// The picture as a file of its own.
pub fn document(picture: &Picture) -> String {
    render(picture, &format!("<style>{STYLE}</style>")) + "\n"
}

/// The picture as an element of a page that includes [`STYLE`].
pub fn element(picture: &Picture) -> String {
    render(picture, "")
}

fn render(picture: &Picture, style: &str) -> String {
    let (width, height) = (f64::from(picture.size.width()), f64::from(picture.size.height()));
    let longest = width.max(height);
    let edge = if picture.ground == Ground::Plane { longest / 30.0 } else { 0.15 };
    let margin = if picture.axes == Axes::None { edge } else { layers::axis_scale(picture) * 0.8 };
    let (across, down) = (width + margin + edge, height + margin + edge);
    let pixels = match picture.ground {
        Ground::Plane => 640.0 / longest,
        _ => (900.0 / longest).clamp(1.0, 56.0),
    };
    let title = escape(&picture.title);
    let frame =
        format!(r#"x="-{margin:.3}" y="-{edge:.3}" width="{across:.3}" height="{down:.3}""#);
    format!(
        concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" "#,
            r#"viewBox="-{:.3} -{:.3} {:.3} {:.3}" width="{:.0}" height="{:.0}">"#,
            r#"<title>{}</title>{}<rect class="paper" {}/>{}</svg>"#,
        ),
        margin,
        edge,
        across,
        down,
        across * pixels,
        down * pixels,
        title,
        style,
        frame,
        layers::all(picture),
    )
}
