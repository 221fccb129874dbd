//! Every formula in some comments, each with what its own words do to it.

use std::ops::Range;

use gridlab_text::shorten;

use super::clause::{self, Bound, Clause, Stance};
use super::names::Worlds;
use super::tokens::{Token, tokens};
use super::written::{MAX_BYTES, WORD_LETTERS, Written, formulas_at_start};

/// Only this much of the header is searched, and as much of the other comments.
const MAX_COMMENT_BYTES: usize = 16 << 10;
/// Words that change the value of a formula beside them.
const ARITHMETIC: &str = "* / ^ minus twice half double squared log sqrt doble mitad";

/// A formula, or an attempt at one.
#[derive(Clone)]
pub(super) struct Mention {
    pub text: String,
    /// None if the text is no formula.
    pub written: Option<Written>,
    pub bound: Bound,
    pub stance: Stance,
    /// Whether it counts the rooms visited, which are one more than the moves.
    pub counts_visits: bool,
    /// Whether its words say no more than that the moves are this.
    pub is_plain: bool,
    /// Whether its sentence is about moves.
    pub is_of_moves: bool,
    /// Whether it is added to something, so that it cannot be the whole.
    pub is_term: bool,
    /// Whether it is offered in place of the one before it.
    pub is_alternative: bool,
    pub has_doubt: bool,
}

/// A formula's tokens in its sentence, and its value unless the words beside it change that.
type Stretch = (Range<usize>, Option<Written>);

/// Finds mentions. Where a formula may end in two places, it ends where it `fits` the runs.
pub(super) struct Reader<'a> {
    pub worlds: Worlds<'a>,
    pub fits: &'a dyn Fn(&Written) -> bool,
}

impl Reader<'_> {
    pub fn mentions(&self, comments: &str, is_header: bool) -> Vec<Mention> {
        let text = shorten(comments, MAX_COMMENT_BYTES);
        let tokens = tokens(&text);
        let continues = |last: &Token, next: &Token| match &*last.text {
            "." | ";" | "!" | "?" => next.is_attached && next.text != "\n",
            _ => next.text != "\n" || clause::runs_on(last),
        };
        let sentences = tokens.chunk_by(continues);
        sentences.flat_map(|sentence| self.in_sentence(&text, sentence, is_header)).collect()
    }

    fn in_sentence(&self, text: &str, sentence: &[Token], is_header: bool) -> Vec<Mention> {
        let quote = |tokens: &[Token]| {
            let bytes = tokens[0].bytes.start..tokens[tokens.len() - 1].bytes.end;
            shorten(text[bytes].trim(), MAX_BYTES + 1)
        };
        let is_of_moves = clause::speaks_of_moves(sentence);
        let mut stretches = self.stretches(sentence);
        if stretches.is_empty() {
            // "moves: plenty" is an attempt, and "moves: ?" a blank to fill in.
            let rest = clause::labelled(sentence).unwrap_or_default();
            let is_attempt = rest.iter().any(Token::is_word);
            stretches
                .extend(is_attempt.then(|| (sentence.len() - rest.len()..sentence.len(), None)));
        }
        let mut mentions: Vec<Mention> = Vec::new();
        let mut open_parity = None;
        for (at, (range, written)) in stretches.iter().enumerate() {
            let clause = clause_of(sentence, &stretches, at);
            let is_plus =
                |token: Option<&Token>| token.is_some_and(|token| token.is_in("+ plus más"));
            let mention = Mention {
                text: quote(&sentence[range.clone()]),
                written: written.clone(),
                bound: clause.bound(),
                stance: clause.stance(),
                counts_visits: clause.counts_visits(),
                // Beside the code, a bare "n - 1 moves" is about the line that it stands by.
                is_plain: clause.is_plain() && (is_header || clause.is_introduced()),
                is_of_moves,
                is_term: is_plus(clause.before.last()) || is_plus(clause.after.first()),
                is_alternative: clause.is_alternative(),
                has_doubt: clause.has_doubt(),
            };
            match (open_parity.take(), mentions.last_mut()) {
                _ if clause.is_of_rooms() && !clause.counts_visits() => {}
                (Some((start, is_odd)), Some(first)) if clause.is_for_the_rest() => {
                    first.written = self.by_parity(is_odd, first, &mention, sentence);
                    first.text = quote(&sentence[start..]);
                    first.is_plain = true;
                }
                _ => {
                    open_parity = clause.is_for_odd().map(|is_odd| (range.start, is_odd));
                    mentions.push(mention);
                }
            }
        }
        mentions
    }

    /// "2n for even n, 2n + 1 for odd n", as one formula.
    fn by_parity(
        &self,
        first_is_odd: bool,
        first: &Mention,
        second: &Mention,
        sentence: &[Token],
    ) -> Option<Written> {
        let parity = sentence.iter().position(|token| token.is_in("odd even impar par"))?;
        let nearby = sentence.iter().skip(parity.saturating_sub(2)).take(4);
        let named = nearby.filter_map(|token| self.worlds.factors(&token.text)?.pop()).next();
        let first = first.written.as_ref()?;
        let second = second.written.as_ref()?;
        let name = named.or_else(|| first.names.first().cloned())?;
        let size = Written { text: name.clone(), names: vec![name] };
        let [odd, even] = if first_is_odd { [first, second] } else { [second, first] };
        Some(Written::made_of("#%2*# + (1 - #%2)*#", [&size, odd, &size, even]))
    }

    fn stretches(&self, sentence: &[Token]) -> Vec<Stretch> {
        let mut stretches: Vec<Stretch> = Vec::new();
        let mut start = 0;
        while start < sentence.len() {
            let Some((length, written)) = self.formula_at(&sentence[start..]) else {
                start += 1;
                continue;
            };
            // What follows the bracket in "4(h - 1" is no formula either.
            if let Some((broken, None)) = stretches.last_mut().filter(|last| last.0.end >= start) {
                start += length;
                broken.end = start.max(broken.end);
                continue;
            }
            let is_compound = written.is_compound();
            stretches.push(self.stretch(sentence, start..start + length, written));
            let clause = clause_of(sentence, &stretches, stretches.len() - 1);
            let is_listed =
                stretches.len() > 1 && matches!(clause.before, [comma] if comma.text == ",");
            let is_broken = stretches.last().is_some_and(|last| last.1.is_none());
            let stands_alone = clause.has_unit()
                || clause.is_beside_or()
                || (is_listed && !clause.after.first().is_some_and(Token::is_word))
                || clause.after.iter().take(2).any(|word| word.is_in("odd even otherwise"))
                || (clause.is_introduced() && (clause.is_plain() || is_broken));
            let first = &sentence[start];
            let is_word = first.is_in(WORD_LETTERS) && self.worlds.parameter(&first.text).is_none();
            // "T(n) =" names the formula that follows.
            let is_head = clause.after.first().is_some_and(|next| next.text == "=")
                && (length == 1 || (first.is_word() && sentence[start + 1].text == "("));
            if is_head || !(is_compound || (stands_alone && !is_word)) {
                stretches.pop();
            }
            start += length;
        }
        stretches
    }

    /// The longest, unless a bracket after a space is a remark, as in `2n - 2 (n - 1 + n - 1)`.
    fn formula_at(&self, tokens: &[Token]) -> Option<(usize, Written)> {
        let mut found = formulas_at_start(tokens, self.worlds);
        let is_remark = |token: &Token| token.text == "(" && !token.is_attached;
        let fitting = found.iter().position(|(length, written)| {
            tokens.get(*length).is_some_and(is_remark) && (self.fits)(written)
        });
        found.truncate(fitting.map_or(found.len(), |at| at + 1));
        found.pop()
    }

    /// It is no formula if it is too long, or a part of something larger such as `O(n)`.
    fn stretch(&self, sentence: &[Token], mut range: Range<usize>, written: Written) -> Stretch {
        let whole = range.clone();
        range.start -= match &sentence[..range.start] {
            [.., word, the] if word.is_in(ARITHMETIC) && the.is_in("the el la de") => 2,
            [.., word] if word.is_in(ARITHMETIC) => 1,
            [.., word] if word.is_word() && sentence[range.start].is_attached => 1,
            _ => 0,
        };
        range.end += match &sentence[range.end..] {
            [times, next, ..] if times.is_in("times veces por") && self.worlds.is_value(next) => 2,
            [word, ..] if word.is_in(ARITHMETIC) => 1,
            [next, ..] if next.is_attached && (next.is_word() || next.text == "(") => 1,
            _ => 0,
        };
        let bytes = sentence[range.end - 1].bytes.end - sentence[range.start].bytes.start;
        let is_whole = range == whole && bytes <= MAX_BYTES;
        (range, is_whole.then_some(written))
    }
}

fn clause_of<'a>(sentence: &'a [Token], stretches: &[Stretch], at: usize) -> Clause<'a> {
    let own = &stretches[at].0;
    let previous = at.checked_sub(1).map_or(0, |previous| stretches[previous].0.end);
    let next = stretches.get(at + 1).map(|next| next.0.start);
    Clause {
        before: sentence.get(previous..own.start).unwrap_or_default(),
        after: sentence.get(own.end..next.unwrap_or(sentence.len())).unwrap_or_default(),
        is_followed: next.is_some(),
    }
}
