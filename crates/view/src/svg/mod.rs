//! Pictures as SVG. One unit is one square, and in a page the colours come from CSS.

mod figures;
mod layers;
mod paint;
mod window;

use gridlab_engine::board::{Axes, Ground, Picture};
use gridlab_messages::message;

use self::window::Window;
use crate::markup::escape;

/// The styles that [`element`] needs in the page around it.
pub const STYLE: &str = include_str!("board.css");

/// The picture as a file of its own, in the light theme. It needs no CSS.
pub fn document(picture: &Picture) -> String {
    paint::painted(&render(picture, paint::ROOT)) + "\n"
}

/// The picture as an element of a page that includes [`STYLE`].
pub fn element(picture: &Picture) -> String {
    render(picture, "")
}

fn render(picture: &Picture, root_attributes: &str) -> String {
    let width = picture.size.width();
    let height = picture.size.height();
    let mut title = escape(&picture.title.to_string());
    let mut attributes = root_attributes.to_owned();
    let part = Window::round_robot(picture);
    if part.is_some() {
        title = escape(&message!("picture-cropped", title = &picture.title).to_string());
        // By this the page's board moves the part along with the robot.
        attributes += &format!(r#" data-whole="{width} {height}""#);
    }
    let window = part.unwrap_or(Window::whole(picture));

    let longest = f64::from(window.width.max(window.height));
    let edge = if picture.ground == Ground::Plane { longest / 30.0 } else { 0.15 };
    let margin = if picture.axes == Axes::None { edge } else { layers::axis_scale(picture) * 0.8 };
    let pixels = match picture.ground {
        Ground::Plane => 640.0 / longest,
        _ => (900.0 / longest).clamp(1.0, 56.0),
    };
    let framed = |squares: u32| f64::from(squares) + margin + edge;
    let left = f64::from(window.left) - margin;
    let top = f64::from(window.top) - edge;
    let across = framed(window.width);
    let down = framed(window.height);
    let view = format!(
        r#"viewBox="{left:.3} {top:.3} {across:.3} {down:.3}" width="{:.0}" height="{:.0}""#,
        across * pixels,
        down * pixels,
    );
    let paper = format!(
        r#"<rect class="paper" x="-{margin:.3}" y="-{edge:.3}" width="{:.3}" height="{:.3}"/>"#,
        framed(width),
        framed(height),
    );
    let layers = layers::all(picture);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" {view}{attributes}><title>{title}</title>{paper}{layers}</svg>"#
    )
}
