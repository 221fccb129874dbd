//! Where a formula begins and ends among words.

use std::ops::Range;

use crate::scoring::expression::{Expression, is_term};

/// A word, a number or a sign.
struct Piece {
    range: Range<usize>,
    /// Whether it can be part of a formula.
    is_math: bool,
}

fn pieces(text: &str) -> Vec<Piece> {
    let is_math = |piece: &str| match piece.chars().next() {
        Some(first) if first.is_ascii_alphabetic() => is_term(&piece.to_lowercase()),
        _ => piece
            .starts_with(|sign: char| sign.is_ascii_digit() || "+-−–*×·⋅/%^²³()[],".contains(sign)),
    };
    let found = pattern!(r"\d+(?:\.\d+)?|[A-Za-zÀ-Öà-ö']+|\S").find_iter(text);
    // "Length" is a side only next to a sign; in "a walk of length h + w" it is prose.
    let is_prose = |piece: &regex_lite::Match| {
        let signs = ['+', '-', '−', '*', '×', '/', '^', '²'];
        ["length", "largo"].iter().any(|word| piece.as_str().eq_ignore_ascii_case(word))
            && !text[..piece.start()].trim_end().ends_with(signs)
            && !text[piece.end()..].trim_start().starts_with(signs)
    };
    found
        .map(|piece| Piece {
            range: piece.range(),
            is_math: is_math(piece.as_str()) && !is_prose(&piece),
        })
        .collect()
}

/// Whether a lone letter is likelier a word: "a", "I", or the Spanish "y".
fn is_word(text: &str) -> bool {
    pattern!(r"^[aAIy](?:$|\s+[\w(])|\s[aAIy]$|[\d)]\s+y\s+[\w(]").is_match(text)
        && !pattern!(r"[-+*/]\s*[aAIy]$").is_match(text)
}

fn is_formula(text: &str) -> bool {
    !is_word(text) && Expression::read(text).is_some()
}

/// The formula that `text` opens with, unless what follows would change its meaning.
pub(super) fn formula_at_start(text: &str) -> Option<&str> {
    let text = &text[pattern!(r"^(?:[A-Za-z](?:\([a-z, ]+\))?\s*=\s*)?").find(text)?.end()..];
    let pieces = pieces(text);
    let run = pieces.iter().take(Expression::MAX_BYTES).take_while(|piece| piece.is_math).count();
    let formula = pieces[..run]
        .iter()
        .rev()
        .map(|piece| &text[..piece.range.end])
        .find(|part| is_formula(part))?;
    let changes = pattern!(
        r"(?i)^(?:\w|\(\(|\s*(?:[-+*/^×(!]\s*(?:\d|\w+\s*[-+*/)]|$)|[+*/^×]|(?:times|plus|minus|squared|per|for each|log|sqrt)\b))"
    );
    (!changes.is_match(&text[formula.len()..])).then_some(formula)
}

/// The formula that `text` ends with, unless what comes before would change its meaning.
pub(super) fn formula_at_end(text: &str) -> Option<&str> {
    let pieces = pieces(text);
    let run =
        pieces.iter().rev().take(Expression::MAX_BYTES).take_while(|piece| piece.is_math).count();
    let mut tails = pieces[pieces.len() - run..].iter().map(|piece| &text[piece.range.start..]);
    let formula = tails.find(|part| is_formula(part))?;
    let changes = pattern!(
        r"(?i)(?:\w|(?:[-+*/^×]|\b(?:times|plus|minus|twice|half|log|sqrt)(?: the)?)\s*)$"
    );
    let before = &text[..text.len() - formula.len()];
    (!changes.is_match(before) && !formula.starts_with('-')).then_some(formula)
}
