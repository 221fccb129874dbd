//! Formulas as people write them, such as `4(h-1)`, `m x n` or `n²`, put in the engine's syntax.

use gridlab_engine::robot::shape::Formula;

use super::names::Worlds;
use super::tokens::Token;

/// The longest formula that is read.
pub(super) const MAX_BYTES: usize = 200;

const FUNCTIONS: &str = "min max abs pow floor ceil";
/// Letters that are also words of English or Spanish.
pub(super) const WORD_LETTERS: &str = "a i y e u";

/// A formula in the engine's syntax.
#[derive(Clone, Default)]
pub(super) struct Written {
    pub text: String,
    pub names: Vec<String>,
}

impl Written {
    /// `template` with each `#` replaced by the next of `parts`.
    pub fn made_of<'a>(template: &str, parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut whole = Self { text: template.into(), names: Vec::new() };
        for part in parts {
            whole.text = whole.text.replacen('#', &format!("({})", part.text), 1);
            whole.add_names(&part.names);
        }
        whole
    }

    pub fn formula(&self) -> Option<Formula> {
        Formula::read(&self.text, &self.names.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Whether it has both a name and something done to it.
    pub fn is_compound(&self) -> bool {
        !self.names.is_empty() && self.text.contains(['+', '-', '*', '/', '%', '^', ','])
    }

    fn add_names(&mut self, names: &[String]) {
        self.names.extend_from_slice(names);
        self.names.sort();
        self.names.dedup();
    }

    /// Adds a number or a name, if `token` is one.
    fn add_value(&mut self, token: &Token, worlds: Worlds) -> bool {
        if let Some(factors) = worlds.factors(&token.text) {
            self.text += &factors.join("*");
            self.add_names(&factors);
        } else if !token.is_number() {
            return false;
        } else if let Some((whole, decimals)) = token.text.split_once('.') {
            // With no division, which might be taken to round down.
            self.text += &format!("({whole}{decimals}*10^-{})", decimals.len());
        } else {
            self.text += &token.text;
        }
        true
    }
}

/// Each formula that `tokens` begins with, shortest first, and how many tokens it takes.
pub(super) fn formulas_at_start(tokens: &[Token], worlds: Worlds) -> Vec<(usize, Written)> {
    let mut found = Vec::new();
    let mut written = Written::default();
    let mut depth = 0;
    let mut wants_value = true;
    for (at, token) in tokens.iter().enumerate().take(MAX_BYTES + 2) {
        let ahead = &tokens[at + 1..];
        let is_call = token.is_in(FUNCTIONS) && ahead.first().is_some_and(|next| next.text == "(");
        let operand = ahead.iter().take(2).find(|next| next.text != "(");
        let is_times = token.text == "x"
            && operand.is_some_and(|next| worlds.is_value(next) && next.text != "x");
        if !wants_value {
            let sign = match &*token.text {
                "+" | "-" | "*" | "/" | "%" | "^" => &*token.text,
                "//" => "/",
                "²" => "^2",
                "³" => "^3",
                ")" | "," if depth > 0 => &*token.text,
                _ if is_times => "*",
                _ if token.text == "(" || is_call => "",
                _ if worlds.is_value(token) && is_factor(&tokens[at - 1], token) => "",
                _ => break,
            };
            written.text += if sign.is_empty() { "*" } else { sign };
            depth -= usize::from(sign == ")");
            wants_value = !matches!(sign, ")" | "^2" | "^3");
            if !sign.is_empty() {
                found.extend((!wants_value && depth == 0).then(|| (at + 1, written.clone())));
                continue;
            }
        }
        if token.text == "(" || is_call || (token.text == "-" && depth > 0) {
            written.text += &token.text;
            depth += usize::from(token.text == "(");
        } else if written.add_value(token, worlds) {
            wants_value = false;
            found.extend((depth == 0).then(|| (at + 1, written.clone())));
        } else {
            break;
        }
    }
    found
}

/// Whether `token` multiplies what is before it with no sign, as in `2n` or `2 n`.
fn is_factor(before: &Token, token: &Token) -> bool {
    let is_letter = token.text.len() == 1 && !token.is_in(WORD_LETTERS);
    token.is_word() && (token.is_attached || (before.is_number() && is_letter))
}
