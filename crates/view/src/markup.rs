/// `text` as it must be written inside an element or a quoted attribute of HTML or SVG.
pub(crate) fn escape(text: &str) -> String {
    // XML forbids most control characters even as references.
    gridlab_text::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}
