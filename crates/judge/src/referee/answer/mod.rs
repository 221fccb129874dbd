//! Finds the answer in what a program says, by its place.
//!
//! A reader lists all that one output mentions and that could be an answer. [`settle`] then looks
//! at the outputs of all the cases together, for the one place that is right in each of them.

mod address;
mod boards;
mod found;
pub(crate) mod read;
mod reading;
mod rivals;
mod text;
mod values;
mod vocabulary;
mod way;

pub(crate) use self::address::Address;
pub(crate) use self::found::found;
pub(crate) use self::reading::{Choice, Reading};
use self::reading::{Mention, Sort, Standing};
pub(super) use self::text::{hash, without_colours};
pub(crate) use self::way::Way;

/// Where a program's answer is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// The output is the answer as the statement describes it, and nothing else.
    Strict,
    /// Anywhere, for now: a case that passes so must still be [`settle`]d.
    #[default]
    Free,
    /// Where the other cases had it.
    At(Address),
}

impl Form {
    /// What one output gives, with no other to compare it to.
    pub fn choose(self, reading: &Reading) -> Choice {
        let settled = if let Self::At(address) = self { address.find(reading) } else { None };
        match reading.sort {
            Sort::NoBoard if !reading.text.trim().is_empty() && !reading.has(Standing::Near) => {
                Choice::Denial
            }
            Sort::Boards | Sort::OneCell | Sort::NoBoard => boards::likeliest(reading),
            Sort::Values | Sort::Words => {
                let likeliest =
                    || reading.last(Standing::Right).or_else(|| reading.last_offer(|_| true));
                settled.or_else(likeliest).map_or(Choice::Nothing, Choice::At)
            }
        }
    }
}

/// What each of one program's outputs gives, and the place that they have in common, if any.
pub(crate) fn settle(readings: &[&Reading]) -> (Vec<Choice>, Option<Address>) {
    // An output that is the right answer and nothing else leaves nothing to decide.
    if readings.iter().all(|reading| reading.is_exact) {
        return (readings.iter().map(|reading| Form::Free.choose(reading)).collect(), None);
    }
    match readings[0].sort {
        Sort::Values | Sort::Words => values::settle(readings),
        Sort::Boards | Sort::OneCell | Sort::NoBoard => (boards::settle(readings), None),
    }
}
