//! Chooses, by their words alone, which of a program's formulas are its claim.

use super::find::mentions;
use super::mention::Mention;
use super::sense::{Bound, Sense, bound, is_repeated, sense};
use crate::scoring::expression::Expression;

/// One way to read the comments.
#[derive(Clone)]
pub(super) struct Stated {
    pub text: String,
    /// None if the text is no formula.
    pub formula: Option<Expression>,
    /// Whether it counts the rooms visited, which are one more than the moves.
    pub counts_rooms: bool,
    pub bound: Bound,
    pub is_denied: bool,
}

#[derive(Default)]
pub(super) struct Choice {
    /// What the words most point to. Empty if there is no claim.
    pub likeliest: Vec<Stated>,
    /// What else the student may have meant.
    pub others: Vec<Stated>,
}

/// Only this much of the header is searched, and as much of the other comments.
const MAX_BYTES: usize = 16 << 10;

/// The mentions in the header, or in the other comments.
struct Comments {
    all: Vec<(Mention, Sense)>,
    /// How many sentences have a leg.
    sentences_with_legs: usize,
}

pub(super) fn choose(header: &str, body: &str) -> Choice {
    let header = Comments::read(header);
    let body = Comments::read(body);
    for comments in [&header, &body] {
        for wanted in [Sense::Claim, Sense::Moves] {
            let likeliest = comments.with(wanted);
            if !likeliest.is_empty() {
                return Choice {
                    likeliest,
                    others: [header.with(Sense::Moves), body.with(Sense::Claim)].concat(),
                };
            }
        }
    }
    let by_legs = header.added_up().or_else(|| body.added_up());
    by_legs.unwrap_or_else(|| Choice {
        likeliest: Vec::from_iter(header.last_resort()),
        others: Vec::new(),
    })
}

impl Comments {
    fn read(text: &str) -> Self {
        let mut comments = Self { all: Vec::new(), sentences_with_legs: 0 };
        for sentence in mentions(&gridlab_text::shorten(text, MAX_BYTES)) {
            let senses: Vec<Sense> = sentence.iter().map(sense).collect();
            comments.sentences_with_legs += usize::from(senses.contains(&Sense::Leg));
            comments.all.extend(sentence.into_iter().zip(senses));
        }
        comments
    }

    fn with(&self, wanted: Sense) -> Vec<Stated> {
        let fitting =
            self.all.iter().filter(|(mention, sense)| *sense == wanted && mention.has_letters());
        fitting.map(|(mention, sense)| stated(mention, *sense)).collect()
    }

    /// The sum of the legs, and any total that follows them.
    fn added_up(&self) -> Option<Choice> {
        let legs = self.with(Sense::Leg);
        let mut likeliest = self.with(Sense::SomeTotal);
        if legs.is_empty() {
            return None;
        }
        let mut others = if self.sentences_with_legs > 1 { legs.clone() } else { Vec::new() };
        if self.all.iter().any(|(mention, _)| is_repeated(mention)) {
            others.extend(sum(&[legs.clone(), legs.clone()].concat()));
        }
        match likeliest.is_empty() {
            true => likeliest.extend(sum(&legs)),
            false => others = Vec::from_iter(sum(&legs)),
        }
        Some(Choice { likeliest, others })
    }

    /// A number, an attempt that is no formula, or a denial.
    fn last_resort(&self) -> Option<Stated> {
        let own = self.all.iter().filter(|(_, sense)| *sense != Sense::Other);
        let (mention, sense) = own.rev().max_by_key(|(_, sense)| *sense)?;
        Some(stated(mention, *sense))
    }
}

fn stated(mention: &Mention, sense: Sense) -> Stated {
    Stated {
        text: mention.text.clone(),
        formula: mention.formula.clone(),
        counts_rooms: mention.counts_rooms,
        bound: bound(mention),
        is_denied: sense == Sense::Denied,
    }
}

fn sum(legs: &[Stated]) -> Option<Stated> {
    let text = legs.iter().map(|leg| &*leg.text).collect::<Vec<_>>().join(" + ");
    let loose = legs.iter().map(|leg| leg.bound).find(|bound| *bound != Bound::Exactly);
    Some(Stated {
        formula: Expression::read(&text),
        text,
        bound: loose.unwrap_or(Bound::Exactly),
        ..legs.first()?.clone()
    })
}
