//! One output, with all in it that could be the answer.

use std::cmp::Ordering;
use std::ops::Range;

use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::text::label;
use super::way::Way;
use crate::{Failure, Location, Verdict};

/// What a reader made of one output.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub text: String,
    /// Those of one way are in the order of the text.
    pub mentions: Vec<Mention>,
    pub sort: Sort,
    /// Differs between cases whose right answers do.
    pub expected: u64,
    /// Whether the text is a right answer in the statement's form, and nothing else.
    pub is_exact: bool,
    /// Where each of a robot's messages begins in the text, and the source line that displayed it.
    pub origins: Vec<(usize, Option<Location>)>,
}

/// What sort of answer a case has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    /// Numbers, a square or moves, which may be right by chance.
    Values,
    /// Text, which only the other cases can tell from the program's own words.
    Words,
    /// A board, which is never right by chance.
    Boards,
    /// A board of one square, which looks like any digit or sign.
    OneCell,
    /// Word that there is no such board.
    NoBoard,
}

/// A part of an output that could be the answer.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    /// Its bytes in the text: one stretch at least.
    pub parts: Vec<Range<usize>>,
    pub way: Way,
    /// In the statement's form.
    pub answer: String,
    /// Why it has no such form, if it has none.
    pub flaw: Option<Message>,
    pub standing: Standing,
    /// How a number compares with the right one.
    pub order: Option<Ordering>,
    /// Whether it is something else that gridlab knows of the case: the input, a side, the moves.
    pub is_known: bool,
    /// Stands for the words beside it.
    pub label: u64,
    /// How many more like it were left out of the text.
    pub omitted: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Right,
    /// Wrong, but a fair guess: a number of the same size, a legal move, a full board.
    Near,
    Far,
}

/// What an output gives, by indexes into its mentions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    At(usize),
    /// A right answer, and another that may be meant as well.
    Rival {
        right: usize,
        rival: usize,
    },
    /// It says that there is no solution.
    Denial,
    Nothing,
}

impl Mention {
    pub fn new(
        text: &str,
        span: Range<usize>,
        way: Way,
        answer: String,
        standing: Standing,
    ) -> Self {
        Self {
            label: label(text, &span),
            parts: vec![span],
            way,
            answer,
            flaw: None,
            standing,
            order: None,
            is_known: false,
            omitted: 0,
        }
    }

    /// From its first part to its last.
    pub fn span(&self) -> Range<usize> {
        self.parts[0].start..self.parts[self.parts.len() - 1].end
    }

    pub fn is_right(&self) -> bool {
        self.standing == Standing::Right
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let span = other.span();
        self.parts.iter().any(|part| part.start < span.end && span.start < part.end)
    }
}

impl Reading {
    pub fn new(text: &str, sort: Sort, mentions: Vec<Mention>, expected: u64) -> Self {
        let is_whole = |mention: &Mention| {
            mention.is_right() && text.split_whitespace().eq(mention.answer.split_whitespace())
        };
        let is_exact = mentions.iter().any(is_whole);
        Self { text: text.into(), mentions, sort, expected, is_exact, origins: Vec::new() }
    }

    pub fn has(&self, standing: Standing) -> bool {
        self.last(standing).is_some()
    }

    pub fn last(&self, standing: Standing) -> Option<usize> {
        self.mentions.iter().rposition(|mention| mention.standing == standing)
    }

    /// The last mention that `may_be` the answer. One that is nothing else comes first.
    pub fn last_offer(&self, may_be: impl Fn(&Mention) -> bool) -> Option<usize> {
        let offers = self.mentions.iter().enumerate().filter(|(_, mention)| may_be(mention));
        offers.max_by_key(|(_, mention)| !mention.is_known).map(|(index, _)| index)
    }

    /// The mention that `choice` takes for the answer.
    pub fn chosen(&self, choice: Choice) -> Option<&Mention> {
        match choice {
            Choice::At(index) | Choice::Rival { right: index, .. } => Some(&self.mentions[index]),
            Choice::Denial | Choice::Nothing => None,
        }
    }

    pub fn is_right(&self, choice: Choice) -> bool {
        match choice {
            Choice::At(index) => self.mentions[index].is_right(),
            Choice::Denial => self.sort == Sort::NoBoard,
            Choice::Rival { .. } | Choice::Nothing => false,
        }
    }

    /// Whether it has an answer, right or wrong, that is no part of a prompt which still waits.
    pub fn is_complete(&self, choice: Choice) -> bool {
        let is_answer = |mention: &Mention| {
            let is_board = self.sort == Sort::Boards && mention.standing != Standing::Far;
            let ends_line = super::text::after(&self.text, &mention.span()).trim().is_empty()
                && self.text[mention.span().end..].contains('\n');
            is_board || mention.standing == Standing::Near && !mention.is_known && ends_line
        };
        self.is_right(choice) || self.mentions.iter().any(is_answer)
    }

    /// Whether it has the right answer somewhere, as more than one of many readings of its numbers.
    pub fn holds_right(&self) -> bool {
        let is_plain =
            |mention: &Mention| !matches!(mention.way, Way::Pair { .. } | Way::Cell { .. });
        self.mentions.iter().any(|mention| mention.is_right() && is_plain(mention))
            && self.sort != Sort::Boards
    }

    pub fn has_several_solutions(&self) -> bool {
        let right = self.mentions.iter().filter(|mention| mention.is_right());
        let differs = |first: &Mention| {
            right.clone().any(|other| other.way == first.way && other.answer != first.answer)
        };
        self.sort == Sort::Boards && right.clone().next().is_some_and(differs)
    }

    /// The failure of a right answer that has a rival.
    pub fn rivalry(&self, choice: Choice) -> Option<Failure> {
        let Choice::Rival { right, rival } = choice else { return None };
        let [right, rival] = [right, rival].map(|index| shorten(&self.mentions[index].answer, 60));
        let failure = Failure::new(Verdict::NoAnswer, message!("answer-rival", right, rival));
        Some(failure.help(message!("answer-rival-help")))
    }

    /// Whether other cases could change what it is taken to give.
    pub fn needs_others(&self) -> bool {
        let is_lone_number = matches!(&self.mentions[..], [only] if only.way == Way::Number);
        !self.is_exact && !is_lone_number
    }

    /// Whether `choice` leaves most of a drawing unread, so that the answer may lie there.
    pub fn is_misread(&self, choice: Choice) -> bool {
        let ink = |text: &str| text.chars().filter(|sign| !sign.is_whitespace()).count();
        let is_small = |mention: &Mention| {
            let signs = self.text.replace(char::is_alphabetic, "");
            mention.standing == Standing::Far && 2 * ink(&self.text[mention.span()]) < ink(&signs)
        };
        self.sort == Sort::Boards && self.chosen(choice).is_some_and(is_small)
    }
}
