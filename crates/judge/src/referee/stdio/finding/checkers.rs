//! Finds the moves that an output lists.

use super::lines::{has_letters, lines, numbers};
use super::{Found, Way};

/// No position's moves take this much room.
const MAX_BYTES: usize = 1 << 16;

/// Every move in the output counts, whatever is said of it.
pub(in crate::referee::stdio) fn find(output: &str, fen: &str) -> Found {
    let is_plain = output.bytes().all(|byte| byte.is_ascii_digit() || b"-x\n".contains(&byte));
    if is_plain || output.len() > MAX_BYTES {
        return Found::Nothing;
    }
    let written = pattern!(r"(?i)\b\d+(?:(?:-|\s?(?:x|->|→|to|a)\s?| - )\d+)+\b");
    let mut moves = Vec::new();
    let mut has_words = false;
    for line in lines(&output.replace(fen, "")) {
        // "1 - 9-13" numbers a move, and "8x8 board" is none.
        let line = pattern!(r"^\s*\d+ - (\d+[-x])|\b8 ?x ?8\b").replace(&line, "$1");
        let before = moves.len();
        for found in written.find_iter(&line) {
            let squares: Vec<String> =
                numbers(found.as_str()).iter().map(|number| number.abs().to_string()).collect();
            moves.push(squares.join(if found.as_str().contains(['x', 'X']) { "x" } else { "-" }));
        }
        has_words |= moves.len() == before && has_letters(&line);
    }
    let says_none = pattern!(
        r"(?i)\b(?:no|none|0|zero|cannot|sin|ning\w*|moves|movimientos|jugadas)\b|\[\s*\]"
    );
    let is_only_prompt = !has_words && !output.contains(|sign: char| sign.is_ascii_digit());
    if moves.is_empty()
        && !is_only_prompt
        && !says_none.is_match(output)
        && !output.contains([':', '?'])
    {
        return Found::Nothing;
    }
    Found::plain(Way::Text, if moves.is_empty() { "none".into() } else { moves.join("\n") })
}
