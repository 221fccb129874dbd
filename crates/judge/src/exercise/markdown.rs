//! Takes out of Markdown what its author wrote not to be seen.

use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

/// `text` without its HTML comments, and without the comments that are written as definitions of
/// links that nothing uses, such as `[//]: # (note)`. Code keeps both.
pub fn without_comments(text: &str) -> String {
    let mut text = without(text, html_comments(text));
    // The parser tells only of a label's first definition.
    loop {
        let unused = unused_definitions(&text);
        if unused.is_empty() {
            return text;
        }
        text = without(&text, unused);
    }
}

/// Unlike the parser's, these may hold blank lines wherever they begin.
fn html_comments(text: &str) -> Vec<Range<usize>> {
    let events = Parser::new(text).into_offset_iter();
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code: Vec<_> = events.filter(|(event, _)| is_code(event)).map(|(_, span)| span).collect();
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices("<!--") {
        let next_code = code.get(code.partition_point(|span| span.end <= start));
        if comments.last().into_iter().chain(next_code).all(|span| !span.contains(&start)) {
            let length = text[start + 2..].find("-->");
            comments.push(start..length.map_or(text.len(), |length| start + length + 5));
        }
    }
    comments
}

fn unused_definitions(text: &str) -> Vec<Range<usize>> {
    let parser = Parser::new(text);
    let definitions = parser.reference_definitions();
    let mut unused: Vec<_> = definitions.iter().map(|(_, link)| link.span.clone()).collect();
    for event in Parser::new(text) {
        if let Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) = event
            && let Some(used) = definitions.get(&id)
        {
            unused.retain(|span| *span != used.span);
        }
    }
    unused.sort_by_key(|span| span.start);
    unused
}

fn without(text: &str, spans: Vec<Range<usize>>) -> String {
    let mut kept = String::new();
    let mut from = 0;
    for span in spans {
        kept += &text[from..span.start];
        from = span.end;
    }
    kept + &text[from..]
}

#[test]
fn comments_go_and_code_and_links_stay() {
    for (text, shown) in [
        ("A <!-- 42 --> b<!---->.", "A  b."),
        ("A <!-- 4\n\n```\n2\n```\n--> b", "A  b"),
        ("A\n\n<!-- never closed\n\n42", "A\n\n"),
        ("[//]: # (4)\n[//]: # (2)\n\n[a]\n\n[A]: b.html", "\n\n\n[a]\n\n[A]: b.html"),
        ("`<!-- a -->`\n```\n<!-- b -->\n```", "`<!-- a -->`\n```\n<!-- b -->\n```"),
    ] {
        assert_eq!(without_comments(text), shown);
    }
}
