//! Comments as words, numbers and signs.

use std::ops::Range;

/// A word, a number, a sign or a line's end.
pub(super) struct Token {
    pub bytes: Range<usize>,
    /// In lower case, with a word processor's signs made plain.
    pub text: String,
    /// Whether it follows the one before with no space.
    pub is_attached: bool,
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
    }

    pub fn is_number(&self) -> bool {
        self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// Whether it is among `choices`, which are separated by spaces.
    pub fn is_in(&self, choices: &str) -> bool {
        choices.split(' ').any(|choice| choice == self.text)
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let length = match pattern!(r"^(?:\d+(?:\.\d+)?|\*\*|//|<=)").find(rest) {
            Some(found) => found.len(),
            None if first.is_alphabetic() => {
                rest.find(|sign: char| !sign.is_alphabetic()).unwrap_or(rest.len())
            }
            None => first.len_utf8(),
        };
        let plain = match &rest[..length] {
            "−" | "–" => "-",
            "×" | "·" | "⋅" => "*",
            "**" => "^",
            "[" => "(",
            "]" => ")",
            "≤" => "<=",
            "’" => "'",
            other => other,
        };
        // Markdown and TeX put these two around a formula.
        if first == '\n' || !(first.is_whitespace() || "`$".contains(first)) {
            let is_attached = tokens.last().is_some_and(|last| last.bytes.end == start);
            let bytes = start..start + length;
            tokens.push(Token { bytes, text: plain.to_lowercase(), is_attached });
        }
        start += length;
    }
    tokens
}
