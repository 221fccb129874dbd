use crate::scoring::expression::Expression;

/// A formula, or an attempt at one, in its sentence.
#[derive(Clone)]
pub(super) struct Mention {
    pub text: String,
    /// None if the text is no formula.
    pub formula: Option<Expression>,
    /// Whether it counts the rooms visited, which are one more than the moves.
    pub counts_rooms: bool,
    /// Whether a label such as `moves:` introduces it.
    pub is_labelled: bool,
    /// The sentence up to it, in lower case.
    pub before: String,
    /// The rest of the sentence.
    pub after: String,
}

/// Stands for a line's end inside a sentence.
pub(super) const LINE_END: char = '\u{b}';

impl Mention {
    pub fn new(sentence: &str, text: &str, is_formula: bool) -> Self {
        let start = text.as_ptr() as usize - sentence.as_ptr() as usize;
        let plain = |part: &str| part.replace(LINE_END, " ");
        Self {
            text: plain(text),
            formula: Expression::read(text).filter(|_| is_formula),
            counts_rooms: false,
            is_labelled: false,
            before: plain(&sentence[..start]).to_lowercase(),
            after: plain(&sentence[start + text.len()..]).to_lowercase(),
        }
    }

    pub fn has_letters(&self) -> bool {
        self.formula.as_ref().is_some_and(|formula| !formula.letters().is_empty())
    }
}
