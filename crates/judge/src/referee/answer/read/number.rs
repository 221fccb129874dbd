//! An answer that is one number.

use crate::referee::answer::text::{Commas, Number, numbers};
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// So many digits beside a small answer are a row of a drawn board.
const ROW_DIGITS: usize = 8;

/// The right number, and what else a program may say of the case.
#[derive(Default)]
pub(crate) struct Quantity {
    pub right: f64,
    /// How far off a right answer may be.
    pub margin: f64,
    /// Such as the input, a side or the moves.
    pub known: Vec<f64>,
    /// A whole number up to this size may be a coordinate.
    pub extent: f64,
}

pub(crate) fn number(text: &str, quantity: &Quantity) -> Reading {
    let mentions =
        numbers(text, Commas::Join).into_iter().map(|number| quantity.mention(text, &number));
    Reading::new(text, Sort::Values, mentions.collect(), quantity.right.to_bits())
}

impl Quantity {
    pub(super) fn mention(&self, text: &str, number: &Number) -> Mention {
        let Number { value, decimals, .. } = *number;
        let is_near =
            (0.5..=2.0).contains(&(value / self.right)) || (value - self.right).abs() <= 2.0;
        let standing = match is_near {
            _ if (value - self.right).abs() <= self.margin => Standing::Right,
            true => Standing::Near,
            false => Standing::Far,
        };
        let is_rounded = |exact: &f64| {
            let step = if decimals == 0 && exact.fract() == 0.0 {
                0.0
            } else {
                0.1_f64.powi(decimals.min(12) as i32)
            };
            (value - exact).abs() <= step / 2.0
        };
        let is_drawn = number.span.len() >= ROW_DIGITS && decimals == 0 && self.right.abs() < 1e4;
        let is_known = self.known.iter().any(is_rounded)
            || decimals == 0 && value.abs() < self.extent
            || standing != Standing::Right && (is_drawn || decimals > 0 && is_rounded(&self.right));
        let answer =
            if value.abs() < 1e15 { value.to_string() } else { text[number.span.clone()].into() };
        let mention = Mention::new(text, number.span.clone(), Way::Number, answer, standing);
        Mention { order: value.partial_cmp(&self.right), is_known, ..mention }
    }
}
