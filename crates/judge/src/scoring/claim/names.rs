//! What the letters of a formula may stand for.

use gridlab_engine::robot::Family;
use gridlab_engine::robot::shape::Shape;
use gridlab_messages::{Message, message};

use super::tokens::Token;

/// A size's values are its rows, its columns, and then a shape's parameters.
pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;
pub(super) const FIRST_PARAMETER: usize = 2;

/// For each name of a formula, which of a size's values it is.
pub(super) type Meaning = Vec<usize>;

/// The worlds that a claim is about.
#[derive(Clone, Copy)]
pub(crate) enum Worlds<'a> {
    Family(Family),
    Shape(&'a Shape),
}

impl Worlds<'_> {
    pub(super) fn parameters(&self) -> &[String] {
        match self {
            Self::Family(_) => &[],
            Self::Shape(shape) => shape.parameters(),
        }
    }

    pub(super) fn parameter(&self, word: &str) -> Option<usize> {
        self.parameters().iter().position(|name| name.eq_ignore_ascii_case(word))
    }

    /// Whether `token` is a number or a name.
    pub(super) fn is_value(&self, token: &Token) -> bool {
        token.is_number() || self.factors(&token.text).is_some()
    }

    /// The names whose product `word` is, if it can be part of a formula.
    pub(super) fn factors(&self, word: &str) -> Option<Vec<String>> {
        let is_parameter = |letter: u8| self.parameter(&char::from(letter).to_string()).is_some();
        let letters = match (word, word.as_bytes()) {
            _ if self.parameter(word).is_some() => return Some(vec![word.into()]),
            ("rows" | "height" | "side" | "size" | "levels", _) => "h",
            ("filas" | "altura" | "alto" | "lado", _) => "h",
            ("cols" | "columns" | "width" | "columnas" | "ancho", _) => "w",
            // Either side of a rectangle may be its length.
            ("length" | "largo", _) => "l",
            ("mn" | "nm" | "hw" | "wh" | "xy" | "rc" | "mxn" | "nxm" | "nxn" | "hxw", _) => word,
            (_, &[one, other]) if is_parameter(one) && is_parameter(other) => word,
            // An o is the O of O(n), or Spanish for "or".
            (_, [letter]) if letter.is_ascii_lowercase() && word != "o" => word,
            _ => return None,
        };
        let step = if letters.len() == 3 { 2 } else { 1 };
        Some(letters.chars().step_by(step).map(String::from).collect())
    }

    /// Each way to understand `names`. A claim holds if it does in any of them.
    pub(super) fn meanings(&self, names: &[String]) -> Result<Vec<Meaning>, Message> {
        let side = |name: &String| match &**name {
            "h" | "m" | "r" => Some(ROWS),
            "w" | "n" | "c" => Some(COLUMNS),
            _ => None,
        };
        let conventional: Option<Meaning> = names.iter().map(side).collect();
        match (self, names) {
            (Self::Shape(shape), _) => {
                let parameters = shape.parameters();
                let own = |name: &String| match self.parameter(name) {
                    Some(index) => Some(FIRST_PARAMETER + index),
                    None if name == "h" || name == "w" => side(name),
                    None => (names.len() == 1 && parameters.len() == 1).then_some(FIRST_PARAMETER),
                };
                let meaning: Option<Meaning> = names.iter().map(own).collect();
                let wanted = Message::all_of(parameters.iter().map(Message::verbatim));
                meaning.map(|one| vec![one]).ok_or(message!("claim-unclear-names", names = wanted))
            }
            (Self::Family(Family::Rectangle | Family::Anywhere), _) => match conventional {
                Some(meaning) => Ok(vec![meaning]),
                None if names.len() == 2 => Ok(vec![vec![ROWS, COLUMNS], vec![COLUMNS, ROWS]]),
                None => Err(message!("claim-unclear-sides")),
            },
            (_, [only]) if only == "w" => Ok(vec![vec![ROWS], vec![COLUMNS]]),
            (_, [] | [_]) | (Self::Family(Family::Square | Family::Diamond), [_, _]) => {
                Ok(vec![vec![ROWS; names.len()]])
            }
            _ => conventional.map(|one| vec![one]).ok_or(message!("claim-unclear-rows")),
        }
    }
}
