//! An exercise's text as HTML. Its author can neither run a script nor load anything by it.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

pub(crate) fn render(text: &str) -> String {
    let text = gridlab_text::printable(text);
    let mut links_kept = Vec::new();
    // The page has headings of its own above these.
    let lower = |level| HeadingLevel::try_from(level as usize + 1).unwrap_or(HeadingLevel::H6);
    let events = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(raw) | Event::InlineHtml(raw) => Some(Event::Text(raw)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            let is_web = ["https://", "http://"].iter().any(|scheme| dest_url.starts_with(scheme));
            links_kept.push(is_web);
            is_web.then_some(event)
        }
        Event::End(TagEnd::Link) => links_kept.pop()?.then_some(event),
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Some(Event::Start(Tag::Heading { level: lower(level), id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(level)) => Some(Event::End(TagEnd::Heading(lower(level)))),
        _ => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

#[cfg(test)]
mod tests {
    use super::render;

    #[test]
    fn markdown_is_rendered_and_html_stays_text() {
        assert_eq!(render("# A *b*"), "<h2>A <em>b</em></h2>\n");
        assert_eq!(render("a vector<int>"), "<p>a vector&lt;int&gt;</p>\n");
        assert_eq!(render("<script>x</script>"), "<p>&lt;script&gt;x&lt;/script&gt;</p>\n");
    }

    #[test]
    fn only_links_to_the_web_are_kept() {
        assert_eq!(render("[a](javascript:x) ![b](c.png)"), "<p>a b</p>\n");
        assert!(render("[a](https://example.org)").contains(r#"<a href="https://example.org">"#));
    }
}
