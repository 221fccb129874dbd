//! A program that was typed into a course site's editor, which stores HTML.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Canvas sets the typed text in a page of its own, under a heading.
const UNSEEN: [&str; 5] = ["head", "title", "script", "style", "h1"];
const BLOCKS: [&str; 11] =
    ["p", "div", "li", "pre", "tr", "blockquote", "h2", "h3", "h4", "h5", "h6"];

/// What a browser would show of `html`, line for line. Indents stay, as a program needs them.
pub(crate) fn from_html(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut unseen = None;
    // A line break in the markup straight after a line's end only sets the markup out.
    let mut has_just_ended = false;
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (String::from_utf8_lossy(&tag.name), true),
            Token::EndTag(tag) => (String::from_utf8_lossy(&tag.name), false),
            Token::String(words) if unseen.is_none() => {
                let words = String::from_utf8_lossy(words);
                let rest = words.strip_prefix('\n').filter(|_| has_just_ended);
                text += rest.unwrap_or(&words);
                has_just_ended = false;
                continue;
            }
            _ => continue,
        };
        if unseen.is_some() {
            unseen.take_if(|unseen| !opens && *unseen == name);
        } else if opens && UNSEEN.contains(&&*name) {
            unseen = Some(name.into_owned());
        } else if name == "br" || BLOCKS.contains(&&*name) {
            if name == "br" || !text.ends_with('\n') {
                text.push('\n');
            }
            has_just_ended = true;
        }
    }
    text.replace('\u{a0}', " ").trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::from_html;

    #[test]
    fn typed_code_keeps_its_lines_and_indents() {
        let html = "<body><p>if a &lt; b:<br>&nbsp; go()</p>\n<p><b>end</b>()</p></body>";
        assert_eq!(from_html(html), "if a < b:\n  go()\nend()\n");
    }

    #[test]
    fn only_what_a_browser_shows_is_kept() {
        let html = "<head><style>p > b {}</style></head><h1>Lab 3</h1><!-- a > b -->\
                    x = 1<div title='a > b'>y = x < 2</div><pre>if y:\n\n    go()</pre>";
        assert_eq!(from_html(html), "x = 1\ny = x < 2\nif y:\n\n    go()\n");
    }
}
