//! An exercise's Markdown, with its pictures and its mathematics. Its author can neither run a
//! script nor load anything by it.

mod dollars;
mod math;
mod picture;
mod terminal;
#[cfg(test)]
mod tests;
mod world;

use gridlab_judge::Exercise;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use pulldown_latex::config::DisplayMode;

pub use self::picture::picture_files;
pub use self::terminal::for_terminal;

/// `text` as HTML, where it has no folder of pictures.
pub fn render(text: &str) -> String {
    html(text, None)
}

/// `text` as HTML, with the pictures of `exercise` inside it.
pub fn render_in(text: &str, exercise: &Exercise) -> String {
    html(text, Some(exercise))
}

fn html(text: &str, exercise: Option<&Exercise>) -> String {
    let text = dollars::with_prices_escaped(&gridlab_text::printable(text));
    let mut links_kept = Vec::new();
    // The page has headings of its own above these.
    let lower = |level| HeadingLevel::try_from(level as usize + 1).unwrap_or(HeadingLevel::H6);
    let markup = |html: String| Event::InlineHtml(html.into());
    let mut events = dollars::parser(&text);
    let mut kept = Vec::new();
    while let Some(event) = events.next() {
        kept.push(match event {
            Event::Html(raw) | Event::InlineHtml(raw) => Event::Text(raw),
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
            Event::InlineMath(tex) => markup(math::html(&tex, DisplayMode::Inline)),
            Event::DisplayMath(tex) => markup(math::html(&tex, DisplayMode::Block)),
            Event::Start(Tag::Image { dest_url, .. }) => {
                markup(picture::html(&dest_url, &picture::description(&mut events), exercise))
            }
            Event::Start(Tag::Link { ref dest_url, .. }) => {
                let is_web = picture::is_on_the_web(dest_url);
                links_kept.push(is_web);
                if is_web { event } else { continue }
            }
            Event::End(TagEnd::Link) if links_kept.pop() != Some(true) => continue,
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })
            }
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lower(level))),
            _ => event,
        });
        world::draw_last_block(&mut kept);
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, kept.into_iter());
    html
}
