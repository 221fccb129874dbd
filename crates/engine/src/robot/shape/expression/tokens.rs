//! The words, numbers and signs of an expression.

use std::ops::Range;

const PAIRS: [&str; 9] = ["<=", ">=", "==", "!=", "&&", "||", "**", "//", "<>"];

/// Where each lies in `text`.
pub(super) fn split(text: &str) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let run =
            |belongs: fn(char) -> bool| rest.find(|sign| !belongs(sign)).unwrap_or(rest.len());
        let length = if first.is_ascii_digit() {
            run(|sign| sign.is_ascii_digit())
        } else if first.is_ascii_alphabetic() {
            run(|sign| sign.is_ascii_alphanumeric() || sign == '_')
        } else if PAIRS.iter().any(|pair| rest.starts_with(pair)) {
            2
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            spans.push(start..start + length);
        }
        start += length;
    }
    spans
}

/// What to write in place of a sign that other languages, or word processors, have.
pub(super) fn instead_of(token: &str) -> Option<&'static str> {
    Some(match token {
        "=" => "==",
        "&&" | "&" | "AND" => "and",
        "||" | "|" | "OR" => "or",
        "!" | "NOT" => "not",
        "<>" | "≠" => "!=",
        "≤" => "<=",
        "≥" => ">=",
        "**" => "^",
        "//" | "÷" => "/",
        "×" | "·" => "*",
        "−" | "–" => "-",
        "[" | "{" => "(",
        "]" | "}" => ")",
        "mod" => "%",
        _ => return None,
    })
}
