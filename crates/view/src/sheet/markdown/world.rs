//! A robot's world that a statement draws in text, as a picture.

use gridlab_engine::board::{Mark, Square};
use gridlab_engine::robot::World;
use pulldown_cmark::{Event, Tag};

use crate::svg;

/// A room is this many characters wide, and two lines high.
const ROOM_WIDTH: usize = 4;

/// If `events` end with a block of code that is a world, puts its picture in that block's place.
pub(super) fn draw_last_block(events: &mut Vec<Event>) {
    let [.., Event::Start(Tag::CodeBlock(_)), Event::Text(code), Event::End(_)] = &events[..]
    else {
        return;
    };
    if let Some(picture) = html(code) {
        events.truncate(events.len() - 3);
        events.push(Event::InlineHtml(picture.into()));
    }
}

/// None unless `text` is a world with one robot, `@`, and nothing else but a goal, `G`. The picture
/// keeps those two signs, since the statement speaks of them.
fn html(text: &str) -> Option<String> {
    if text.matches('@').count() != 1 || !text.chars().all(|sign| "+-|.#@G \n".contains(sign)) {
        return None;
    }
    let (world, start) = World::read(&text.replace('@', "S").replace('G', ".")).ok()?;
    let mut picture = world.picture();
    let mut put = |room: Square, mark: Mark, sign: &str| {
        picture.marks.push((room, mark));
        picture.labels.push((room, sign.into()));
    };
    put(start, Mark::Focus, "@");
    if text.contains('G') {
        let ([left, top], [column, line]) = (place(text, '@')?, place(text, 'G')?);
        let x = (start.x + column).checked_sub(left)?;
        put(Square::new(x, (start.y + top).checked_sub(line)?), Mark::Good, "G");
    }
    Some(format!(r#"<div class="drawn-world">{}</div>"#, svg::element(&picture)))
}

/// Where a sign is, in rooms from the top left.
fn place(text: &str, sign: char) -> Option<[u32; 2]> {
    let (line, column) =
        text.lines().enumerate().find_map(|(at, line)| Some((at, line.find(sign)?)))?;
    Some([(column / ROOM_WIDTH) as u32, (line / 2) as u32])
}

#[cfg(test)]
mod tests {
    use gridlab_judge::Exercise;

    use crate::sheet::markdown::render;

    #[test]
    fn every_built_in_world_is_drawn_and_other_text_is_left() {
        for name in Exercise::BUILT_IN {
            let exercise = Exercise::built_in(name).unwrap();
            let html = render(&exercise.statement().unwrap());
            assert_eq!(html.contains("drawn-world"), exercise.family().is_some(), "{name}");
        }
        assert!(render("```\n+---+\n| @ | north\n+---+\n```").contains("<pre>"));
    }
}
