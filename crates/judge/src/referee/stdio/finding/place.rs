//! What the words around a value say of it.

use super::vocabulary::{ASIDE, FINAL, HEDGE, JOINING, LEFT_OVER, TOTAL, Vocabulary};

/// No sentence has more tokens than this.
const REACH: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Value(String),
    /// In lower case.
    Word(String),
    Sign(char),
}

/// How surely a value is the answer. The surest comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Echo,
    Step,
    Worded,
    Prompted,
    Alone,
    Total,
    Named,
    NamedTotal,
    Final,
}

fn is_among(token: &Token, list: &str) -> bool {
    let Token::Word(word) = token else { return false };
    list.split_whitespace().any(|entry| match entry.strip_suffix('*') {
        Some(beginning) => word.starts_with(beginning),
        None => word == entry,
    })
}

fn any_among(tokens: &[Token], list: &str) -> bool {
    tokens.iter().any(|token| is_among(token, list))
}

fn is_sign(token: Option<&Token>, signs: &str) -> bool {
    matches!(token, Some(Token::Sign(sign)) if signs.contains(*sign))
}

fn is_value(token: Option<&Token>) -> bool {
    matches!(token, Some(Token::Value(_)))
}

fn ends_clause(token: &Token) -> bool {
    is_sign(Some(token), ".,;|!")
}

/// What stands around one value in its line.
pub(super) struct Place<'a> {
    before: &'a [Token],
    after: &'a [Token],
    has_decimals: bool,
    vocabulary: &'a Vocabulary,
}

impl<'a> Place<'a> {
    pub fn new(tokens: &'a [Token], at: usize, vocabulary: &'a Vocabulary) -> Self {
        let before = &tokens[at.saturating_sub(REACH)..at];
        let after = &tokens[at + 1..tokens.len().min(at + REACH)];
        let has_decimals = matches!(&tokens[at], Token::Value(value) if value.contains('.'));
        Self { before, after, has_decimals, vocabulary }
    }

    /// The token so many places before the value.
    fn back(&self, places: usize) -> Option<&Token> {
        self.before.iter().rev().nth(places - 1)
    }

    /// What stands between the previous value and this one, if there is a previous one.
    fn gap(&self) -> Option<&[Token]> {
        let previous = self.before.iter().rposition(|token| is_value(Some(token)))?;
        Some(&self.before[previous + 1..])
    }

    /// The words that lead up to the value, without the unit of the previous one.
    fn label(&self) -> &[Token] {
        let mut label = self.gap().unwrap_or(self.before);
        let is_previous_labelled = is_sign(self.back(label.len() + 2), ":=");
        if self.gap().is_some()
            && !is_previous_labelled
            && label.len() > 1
            && self.is_unit(&label[0])
        {
            label = &label[1..];
        }
        label.rsplit(ends_clause).next().unwrap_or(label)
    }

    fn is_unit(&self, token: &Token) -> bool {
        [self.vocabulary.input, self.vocabulary.aside, ASIDE]
            .iter()
            .any(|list| is_among(token, list))
    }

    fn clause_has(&self, list: &str) -> bool {
        let before = self.before.rsplit(ends_clause).next().unwrap_or_default();
        let after =
            self.after.split(|token| ends_clause(token) || is_sign(Some(token), "(")).next();
        // What comes after may be the label of the next value.
        let after = after.filter(|after| !after.iter().any(|token| is_sign(Some(token), ":=")));
        any_among(before, list) || any_among(after.unwrap_or_default(), list)
    }

    /// Whether it is part of a size, a sum, a share, or a pair of coordinates.
    fn is_part(&self) -> bool {
        let is_operator = |token: Option<&Token>| {
            is_sign(token, "×*+-^") || token.is_some_and(|token| is_among(token, "x by"))
        };
        let [next, next_but_one] = [self.after.first(), self.after.get(1)];
        let is_whole = self.gap().is_some_and(|gap| {
            gap.len() <= 4
                && any_among(gap, "of de")
                && !is_sign(gap.last(), ":=")
                && !any_among(gap, "is es")
                || gap == [Token::Sign('/')]
        });
        let opens_pair =
            is_sign(self.back(1), "([") && is_sign(next, ",") && is_sign(self.after.get(2), ")]");
        let closes_pair =
            is_sign(self.back(3), "([") && is_sign(self.back(1), ",") && is_sign(next, ")]");
        is_operator(next) && is_value(next_but_one)
            || is_operator(self.back(1)) && is_value(self.back(2))
            || is_sign(next, "%°")
            || is_whole
            || opens_pair
            || closes_pair
    }

    /// Whether a word beside it says that it measures something else: "4 pieces", "after 3 laps".
    fn has_other_unit(&self) -> bool {
        let labels_next = is_sign(self.back(1), ":=") && is_sign(self.after.get(1), ":=")
            || is_value(self.after.get(1));
        let is_unit = |token: &Token| self.is_unit(token) && !is_among(token, "y no not press");
        let counts_rounds = !self.has_decimals
            && self.back(1).is_some_and(|token| is_among(token, "after tras"))
            && matches!(self.after.first(), Some(Token::Word(_)));
        counts_rounds || !labels_next && self.after.first().is_some_and(is_unit)
    }

    /// Whether it only adds to the value before it: "2.31 (3 laps)", "20 attacked and 99 free".
    fn is_remark(&self) -> bool {
        let Some(next @ Token::Word(_)) = self.after.first() else { return false };
        let rest = self.after.split(ends_clause).next().unwrap_or_default();
        let offers_answer =
            [self.vocabulary.answer, FINAL, TOTAL, HEDGE].iter().any(|list| any_among(rest, list));
        let is_set_apart = is_sign(self.back(1), "(") || is_among(next, LEFT_OVER);
        self.gap().is_some() && is_set_apart && !offers_answer
    }

    pub fn is_hedged(&self) -> bool {
        let opens_with_or = self.before.first().is_some_and(|token| is_among(token, "or o"));
        any_among(self.label(), HEDGE) || opens_with_or && !self.vocabulary.wants_square
    }

    /// None if the value is something else. `previous` is the rank of the one before it in the line.
    pub fn rank(&self, previous: Option<Rank>) -> Option<Rank> {
        let Vocabulary { answer, input, aside, step, .. } = self.vocabulary;
        if self.is_part() || self.has_other_unit() || self.is_remark() {
            return None;
        }
        // The values of a list stand or fall together.
        let joins = |token: &Token| is_among(token, JOINING) || is_sign(Some(token), ",;([");
        if self.gap().is_some_and(|gap| gap.iter().all(joins)) && previous.is_some() {
            return previous;
        }
        let label = self.label();
        let is_named = any_among(label, answer) || any_among(label, FINAL);
        let last_word = label.iter().rfind(|token| matches!(token, Token::Word(_)));
        let is_prompt = !is_named && any_among(label, input);
        let is_index = is_sign(self.after.first(), ":") && !self.vocabulary.wants_square;
        let follows_input = self.back(1).is_some_and(|token| is_among(token, input));
        if any_among(label, aside) && !is_prompt && !self.is_after_prompt(label)
            || any_among(label, ASIDE) && !is_named
            || is_index && last_word.is_some()
            || follows_input && !self.after.is_empty()
        {
            return None;
        }

        let is_in_brackets =
            label.iter().any(|token| is_sign(Some(token), "(")) && !is_sign(self.back(1), ":=");
        let is_total = self.clause_has(TOTAL);
        let has_words =
            self.before.iter().chain(self.after).any(|token| matches!(token, Token::Word(_)));
        Some(match is_total {
            _ if is_prompt => Rank::Prompted,
            _ if is_in_brackets && has_words && !is_named => Rank::Worded,
            _ if self.clause_has(FINAL) => Rank::Final,
            false if any_among(self.before, step) || self.clause_has(step) => Rank::Step,
            true if self.clause_has(answer) => Rank::NamedTotal,
            _ if self.clause_has(answer) => Rank::Named,
            true => Rank::Total,
            _ if has_words => Rank::Worded,
            _ => Rank::Alone,
        })
    }

    /// Whether the other quantity in `label` belongs to a prompt before it, as in "x y: Total: 27".
    fn is_after_prompt(&self, label: &[Token]) -> bool {
        let own = label.rsplit(|token| is_sign(Some(token), ":?")).find(|part| !part.is_empty());
        !any_among(own.unwrap_or_default(), self.vocabulary.aside)
    }
}
