//! Text as HTML and SVG take it.

use gridlab_text::pattern;

/// `text` as it must be written inside an element or a quoted attribute of HTML or SVG.
pub(crate) fn escape(text: &str) -> String {
    // XML forbids most control characters even as references.
    html_escape::encode_quoted_attribute(&gridlab_text::printable(text)).into_owned()
}

/// A message as HTML. What it has between backticks on one line is code, and all of it stays text.
pub fn marked(message: &str) -> String {
    pattern!("`([^`\n]+)`").replace_all(&escape(message), "<code>$1</code>").into_owned()
}

/// With a full stop, unless it ends as a sentence already.
pub(crate) fn stopped(message: &str) -> String {
    let message = message.trim_end();
    let is_ended = message.trim_end_matches(['"', ')']).ends_with(['.', '?', '!', ':', '…']);
    if is_ended || message.is_empty() { message.into() } else { format!("{message}.") }
}

#[cfg(test)]
mod tests {
    use super::{marked, stopped};

    #[test]
    fn code_is_marked_and_stays_text() {
        assert_eq!(marked("`<b>` & `$1`"), "<code>&lt;b&gt;</code> &amp; <code>$1</code>");
        assert_eq!(marked("to `main'\nor `x'"), "to `main&#x27;\nor `x&#x27;");
    }

    #[test]
    fn a_sentence_gets_one_stop() {
        assert_eq!(["a", "a.", "a?", "f(x)", ""].map(stopped), ["a.", "a.", "a?", "f(x).", ""]);
    }
}
