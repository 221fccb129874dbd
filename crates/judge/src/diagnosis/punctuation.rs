//! Where a brace or a semicolon is missing. Compilers often notice only lines later.

use crate::language::{Line, Listing};

/// The brace that is missing or spare, as far as the indents show it.
pub(super) fn unmatched_brace(listing: &Listing) -> Option<String> {
    let count = |brace| -> usize {
        listing.lines.iter().map(|line| line.code.matches(brace).count()).sum()
    };
    let (opened, closed) = (count('{'), count('}'));
    if opened == closed {
        return None;
    }
    let unclosed =
        |line: &Line| format!("The `{{` on line {} has no `}}` to close it.", line.number);
    let spare = |line: &Line| {
        format!("The `}}` on line {} has no `{{`. Remove it, or add the `{{` above.", line.number)
    };
    let mut open: Vec<&Line> = Vec::new();
    for line in &listing.lines {
        for (at, brace) in line.code.match_indices(['{', '}']) {
            if brace == "{" {
                open.push(line);
                continue;
            }
            let Some(opener) = open.pop() else { return Some(spare(line)) };
            let indent = line.margin().len();
            if at == indent && indent < opener.margin().len() && opened > closed {
                return Some(unclosed(opener));
            }
            if at == indent && indent > opener.margin().len() && opened < closed {
                return Some(spare(line));
            }
        }
    }
    open.pop().map(unclosed)
}

/// The line that lacks its semicolon, if the compiler's `cause` at `line` asks for one.
pub(super) fn missing_semicolon(cause: &str, line: u32, listing: &Listing) -> Option<String> {
    pattern!(r"expected.*;|;.*expected|expected initializer").find(cause)?;
    let lacks_one = |line: &&Line| {
        let code = line.plain.trim();
        let is_head = pattern!(r"^(#|(if|else|while|for)\b[^;]*\)$|else$)").is_match(code);
        !is_head && !code.ends_with([';', '{', '}', ','])
    };
    let near = listing.lines.iter().rev().skip_while(|near| near.number > line);
    let lacking = near.take(2).find(lacks_one)?;
    Some(format!("A `;` is missing at the end of line {}.", lacking.number))
}
