//! Explains the other values in an output. One that cannot be explained may be a second answer.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::reading::{Mention, Reading, Standing};
use super::text::{after, before, has_letters, hash, words};
use super::vocabulary::{Meaning, hedges, meaning};
use super::way::Way;

/// A label that is said a different number of times in so many cases belongs to a loop.
const LOOP_COUNTS: usize = 3;

/// What a program's outputs have in common.
#[derive(Default)]
pub(super) struct Habits {
    cases: usize,
    labels: HashMap<(Way, u64), Label>,
    values: HashMap<u64, Value>,
    /// Whether the answer is nearly always something else too, as the largest of some inputs is.
    answer_is_known: bool,
}

/// What stands beside the same words.
#[derive(Default)]
struct Label {
    cases: usize,
    /// How often a case has it.
    counts: BTreeSet<usize>,
    right: usize,
    near: usize,
    far: usize,
    too_large: usize,
}

/// One value beside the same words.
struct Value {
    cases: usize,
    first_expected: u64,
    outlasts_answer: bool,
}

fn value_key(mention: &Mention) -> u64 {
    hash(&(mention.way, mention.label, &mention.answer))
}

impl Habits {
    pub fn of(readings: &[&Reading]) -> Self {
        let mut habits = Self { cases: readings.len(), ..Self::default() };
        for reading in readings {
            let mut counts: HashMap<(Way, u64), usize> = HashMap::new();
            let mut seen = HashSet::new();
            for mention in &reading.mentions {
                *counts.entry((mention.way, mention.label)).or_insert(mention.omitted) += 1;
                habits.labels.entry((mention.way, mention.label)).or_default().add(mention);
                seen.insert(value_key(mention));
            }
            for (key, count) in counts {
                let label = habits.labels.entry(key).or_default();
                label.cases += 1;
                label.counts.insert(count);
            }
            for key in seen {
                let first =
                    Value { cases: 0, first_expected: reading.expected, outlasts_answer: false };
                let value = habits.values.entry(key).or_insert(first);
                value.cases += 1;
                value.outlasts_answer |= value.first_expected != reading.expected;
            }
        }
        habits
    }

    /// Takes note of the mention that was `found` in each reading.
    pub fn learn_answers(&mut self, readings: &[&Reading], found: &[Option<usize>]) {
        let answers = readings
            .iter()
            .zip(found)
            .filter_map(|(reading, index)| reading.mentions.get((*index)?));
        self.answer_is_known =
            4 * answers.filter(|answer| answer.is_known).count() >= 3 * self.cases;
    }

    fn label(&self, mention: &Mention) -> &Label {
        &self.labels[&(mention.way, mention.label)]
    }

    /// Whether it is part of the program's fixed text.
    pub fn is_constant(&self, mention: &Mention) -> bool {
        let value = &self.values[&value_key(mention)];
        value.outlasts_answer
            && (2 * value.cases > self.cases || value.cases == self.label(mention).cases)
    }

    /// The index of a mention that may be meant as well as the right `answer`.
    pub fn rival(&self, reading: &Reading, answer: &Mention) -> Option<usize> {
        reading.mentions.iter().position(|other| {
            other.way.competes_with(answer.way)
                && !other.is_right()
                && !answer.overlaps(other)
                && self.is_rival(&Pair::new(&reading.text, answer, other))
        })
    }

    fn is_rival(&self, pair: &Pair) -> bool {
        let Pair { answer, other, .. } = *pair;
        let label = self.label(other);
        // A counter, a step of the work, or a partial result.
        let is_work = label.counts.len() >= LOOP_COUNTS && !label.overshoots();
        let leads_up = is_work && pair.comes_first && other.order == Some(Ordering::Less);
        let is_constant = self.is_constant(other);
        let is_start = is_constant && ["0", "1"].contains(&&*other.answer);

        if pair.is_offered() || pair.is_called_answer() && !leads_up && !is_start {
            return true;
        }
        if pair.is_listed() || other.label == answer.label {
            // Beside a list, one more item cannot be told from an echo of the input.
            let is_echo = other.is_known && !self.answer_is_known;
            return pair.answer_is_list() || !is_echo && !leads_up;
        }
        // A row has rooms too, but never nearly as many as the whole world.
        let is_other_count = other.is_known && !label.shadows_answer() || is_work || is_start;
        if pair.is_called_count() && !is_other_count && !pair.is_operand() {
            return true;
        }
        if other.is_known || is_constant || pair.is_operand() {
            return false;
        }
        let is_number = other.way == Way::Number;
        if is_number && (pair.shares_line() || !pair.has_words()) {
            return !(is_work && pair.comes_first);
        }
        !is_work && label.shadows_answer()
    }
}

impl Label {
    fn add(&mut self, mention: &Mention) {
        match mention.standing {
            Standing::Right => self.right += 1,
            Standing::Near => self.near += 1,
            Standing::Far => self.far += 1,
        }
        self.too_large += usize::from(mention.order == Some(Ordering::Greater));
    }

    /// Whether its values are mostly near the answer, and some of them beyond it.
    fn overshoots(&self) -> bool {
        self.near >= 2 * self.far && self.too_large > 0
    }

    /// Whether its values behave as a second try at the answer does, whatever the words mean:
    /// they are mostly near it, or often hit it and sometimes overshoot.
    fn shadows_answer(&self) -> bool {
        let often_hits = 12 * self.right >= self.near + self.far && self.too_large > 0;
        self.near >= 2 * self.far || often_hits
    }
}

/// The answer and another value, in one output.
struct Pair<'a> {
    text: &'a str,
    answer: &'a Mention,
    other: &'a Mention,
    /// Whether the other comes before the answer.
    comes_first: bool,
    /// What stands between the other and the nearest part of the answer.
    gap: &'a str,
}

impl<'a> Pair<'a> {
    fn new(text: &'a str, answer: &'a Mention, other: &'a Mention) -> Self {
        let span = other.span();
        let previous = answer.parts.iter().rfind(|part| part.end <= span.start);
        let gap = match previous {
            Some(part) => &text[part.end..span.start],
            None => &text[span.end..answer.span().start],
        };
        Self { text, answer, other, comes_first: previous.is_none(), gap }
    }

    fn before(&self) -> &'a str {
        before(self.text, &self.other.span())
    }

    fn after(&self) -> &'a str {
        after(self.text, &self.other.span())
    }

    fn shares_line(&self) -> bool {
        !self.gap.contains('\n')
    }

    fn has_words(&self) -> bool {
        has_letters(self.before()) || has_letters(self.after())
    }

    fn answer_is_list(&self) -> bool {
        self.answer.answer.contains(' ')
            && self.answer.order.is_none()
            && self.other.way == Way::Number
    }

    /// "36, 37"
    fn is_listed(&self) -> bool {
        let parts_items = |sign: char| sign.is_whitespace() || ",;".contains(sign);
        self.gap.chars().all(parts_items) && (self.shares_line() || self.answer_is_list())
    }

    /// "36 or 37", "maybe 37"
    fn is_offered(&self) -> bool {
        let is_adjacent = !self.gap.contains(|sign: char| sign.is_ascii_digit());
        let is_or = |word: &str| matches!(meaning(word), Some(Meaning::Or | Meaning::Guess));
        // "Enter 1 or 2" does not offer the answer that follows it.
        let follows_answer = is_adjacent && !self.comes_first;
        is_adjacent && has_letters(self.gap) && words(self.gap).all(is_or)
            || hedges(self.before())
                && (follows_answer
                    || words(self.before()).any(|word| meaning(word) == Some(Meaning::Guess)))
    }

    /// "The answer is 37", "Total: 37"
    fn is_called_answer(&self) -> bool {
        let meanings: Vec<Option<Meaning>> =
            words(self.before()).rev().take(3).map(meaning).collect();
        let ends_clause = !has_letters(self.after()) && !self.after().contains(':');
        match meanings[..] {
            [Some(Meaning::Answer), ..] => !self.after().starts_with(':'),
            [_, Some(Meaning::Answer), ..] => ends_clause,
            _ => ends_clause && words(self.before()).map(str::to_lowercase).eq(["total"]),
        }
    }

    /// "37 rooms"
    fn is_called_count(&self) -> bool {
        let beside = [words(self.before()).next_back(), words(self.after()).next()];
        beside.into_iter().flatten().any(|word| meaning(word) == Some(Meaning::Count))
    }

    /// "20 + 16 = 36"
    fn is_operand(&self) -> bool {
        let signs = ['+', '*', '×', '-', '/', '^'];
        let has_sign =
            self.before().ends_with(signs) || self.after().trim_start().starts_with(signs);
        let is_sum = self.comes_first && self.gap.contains('=');
        self.shares_line() && has_sign && (is_sum || self.gap.contains(['(', '=']))
    }
}
