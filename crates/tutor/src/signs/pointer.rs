//! The token that a compiler's message points at.

use gridlab_judge::Complaint;
use gridlab_syntax::{File, Node};
use gridlab_text::pattern;

/// The token that holds the place, or else the next one: compilers often point at a gap.
pub(super) fn pointed<'a>(complaint: &Complaint, file: &'a File, line: u32) -> Option<Node<'a>> {
    let bytes = file.line_bytes(line)?;
    let text = &file.text()[bytes.clone()];
    let by_column = || {
        let column = complaint.column?.saturating_sub(1) as usize;
        Some(text.char_indices().nth(column).map_or(text.len(), |(at, _)| at))
    };
    let at = bytes.start + by_caret(&complaint.text, text).or_else(by_column)?;
    file.tokens().find(|token| token.end() > at)
}

/// The byte of `line` that has a `^` under it in `message`. Compilers count columns each in their
/// own way, but all draw the line with its signs in order.
fn by_caret(message: &str, line: &str) -> Option<usize> {
    let is_sign = |sign: &char| !sign.is_whitespace();
    let rows: Vec<&str> = message.lines().collect();
    rows.windows(2).find_map(|pair| {
        let margin = pattern!(r"^ *\d+ \|").find(pair[0]).map_or(0, |margin| margin.end());
        let quoted = &pair[0][margin..];
        let caret = pair[1].get(margin..)?.find('^')?;
        if !quoted.chars().filter(is_sign).eq(line.chars().filter(is_sign)) {
            return None;
        }
        let before = quoted.chars().take(caret).filter(is_sign).count();
        let mut signs = line.char_indices().filter(|(_, sign)| is_sign(sign));
        Some(signs.nth(before).map_or(line.len(), |(at, _)| at))
    })
}

#[test]
fn a_caret_finds_its_sign_however_wide_a_tab_is() {
    let message = "a.c:2:13: error: no\n    2 |         é = n + ;\n      |                 ^\n";
    assert_eq!(by_caret(message, "\té = n + ;"), Some(10));
    assert_eq!(by_caret(message, "another line"), None);
}
