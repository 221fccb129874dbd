//! What all of an exercise's inputs have in common.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use super::text::{Line, Text};

/// A count is looked for among so many first lines, and so many first items of each.
const NEAR: usize = 4;

/// A line, where all repeated ones are the first of them; and an item, unless the line is a list.
type Slot = (usize, Option<usize>);

/// An item that says how long something after it is.
struct Count {
    place: (usize, usize),
    of: Counted,
}

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    LinesFrom(usize),
    Items(usize),
    Letters(usize),
}

impl Counted {
    fn in_text(self, text: &Text) -> Option<usize> {
        match self {
            Self::LinesFrom(line) => text.lines.len().checked_sub(line),
            Self::Items(line) => Some(text.lines.get(line).map_or(0, |line| line.items.len())),
            Self::Letters(line) => {
                let word = text.lines.get(line)?.items.first()?;
                Some(word.chars().count())
            }
        }
    }
}

pub(super) struct Layout {
    counts: Vec<Count>,
    /// The first of the lines that may come any number of times.
    pub repeated_from: Option<usize>,
    /// Whether inputs of different lengths all end alike, as with a 0 that says that no more follow.
    has_end_mark: bool,
    line_counts: RangeInclusive<usize>,
    /// Of each kind of line.
    item_counts: BTreeMap<usize, RangeInclusive<usize>>,
    sorted_lines: BTreeSet<usize>,
    values: BTreeMap<Slot, Vec<String>>,
}

pub(super) fn number(item: &str) -> Option<f64> {
    pattern!(r"^-?(0|[1-9]\d{0,14})(\.\d{1,9})?$").is_match(item).then(|| item.parse().ok())?
}

fn span(lengths: impl Iterator<Item = usize> + Clone) -> RangeInclusive<usize> {
    lengths.clone().min().unwrap_or(0)..=lengths.max().unwrap_or(0)
}

fn is_sorted(line: &Line) -> bool {
    line.items
        .iter()
        .map(|item| number(item))
        .collect::<Option<Vec<_>>>()
        .is_some_and(|all| all.is_sorted())
}

fn counts(examples: &[Text]) -> Vec<Count> {
    let mut counts = Vec::new();
    for (line, index) in
        examples[0].places().into_iter().filter(|&(line, index)| line.max(index) < NEAR)
    {
        let kinds = [Counted::LinesFrom, Counted::Items, Counted::Letters];
        let mut measures = (line + 1..line + NEAR).flat_map(|later| kinds.map(|kind| kind(later)));
        let holds = |of: &Counted| {
            let said = |text: &Text| text.lines.get(line)?.items.get(index)?.parse().ok();
            examples.iter().all(|text| said(text).is_some() && said(text) == of.in_text(text))
                && examples.iter().any(|text| said(text) > Some(1))
        };
        // In a square grid, the second number is the other side.
        let is_free = |of: &Counted| counts.iter().all(|count: &Count| count.of != *of);
        let of = measures.clone().filter(is_free).find(holds).or_else(|| measures.find(holds));
        counts.extend(of.map(|of| Count { place: (line, index), of }));
    }
    counts
}

impl Layout {
    /// There is at least one example.
    pub fn of(examples: &[Text]) -> Self {
        let counts = counts(examples);
        let line_counts = span(examples.iter().map(|text| text.lines.len()));
        let counted_from = counts.iter().find_map(|count| match count.of {
            Counted::LinesFrom(line) => Some(line),
            _ => None,
        });
        let varies = line_counts.start() != line_counts.end();
        let last_items: BTreeSet<_> =
            examples.iter().map(|text| text.lines.last()?.items.last()).collect();
        let item_totals = span(examples.iter().map(|text| text.places().len()));
        let mut layout = Self {
            repeated_from: counted_from
                .or(varies.then(|| line_counts.start().saturating_sub(2).min(1))),
            has_end_mark: counts.is_empty()
                && last_items.len() == 1
                && item_totals.start() != item_totals.end(),
            counts,
            line_counts,
            item_counts: BTreeMap::new(),
            sorted_lines: BTreeSet::new(),
            values: BTreeMap::new(),
        };
        let mut kinds: BTreeMap<usize, Vec<&Line>> = BTreeMap::new();
        for (index, line) in examples.iter().flat_map(|text| text.lines.iter().enumerate()) {
            kinds.entry(layout.kind_of(index)).or_default().push(line);
        }
        for (kind, lines) in kinds {
            layout.item_counts.insert(kind, span(lines.iter().map(|line| line.items.len())));
            if lines.iter().all(|line| is_sorted(line))
                && lines.iter().any(|line| line.items.len() > 2)
            {
                layout.sorted_lines.insert(kind);
            }
        }
        for text in examples {
            for place in layout.free_places(text) {
                let value = text.lines[place.0].items[place.1].clone();
                layout.values.entry(layout.slot(place)).or_default().push(value);
            }
        }
        layout
    }

    fn kind_of(&self, line: usize) -> usize {
        line.min(self.repeated_from.unwrap_or(line))
    }

    fn slot(&self, (line, index): (usize, usize)) -> Slot {
        (self.kind_of(line), (!self.is_list(line)).then_some(index))
    }

    /// Whether a line may have any number of items.
    pub fn is_list(&self, line: usize) -> bool {
        let kind = self.kind_of(line);
        self.counts.iter().any(|count| count.of == Counted::Items(kind))
            || self.item_counts.get(&kind).is_some_and(|counts| counts.start() != counts.end())
    }

    /// Whether a line is one of many, which may have to be as long as each other.
    pub fn is_repeated(&self, line: usize) -> bool {
        self.repeated_from.is_some_and(|first| line >= first)
    }

    /// Whether lines may come and go. A number that counts them may also be the side of a square.
    pub fn may_repeat_lines(&self, text: &Text) -> bool {
        let Some(first) = self.repeated_from else { return false };
        let rows = Counted::LinesFrom(first).in_text(text);
        let is_square = [Counted::Items(first), Counted::Letters(first)]
            .iter()
            .any(|of| of.in_text(text) == rows);
        !is_square
            || rows == Some(1) && self.item_counts.get(&first) == Some(&(1..=1))
            || self.counts.len() != 1
    }

    /// The items that may change: all but the counts and a mark at the end.
    pub fn free_places(&self, text: &Text) -> Vec<(usize, usize)> {
        let mut places = text.places();
        places.truncate(places.len().saturating_sub(self.has_end_mark.into()));
        places.retain(|place| self.counts.iter().all(|count| count.place != *place));
        places
    }

    /// What the examples have in such a place.
    pub fn values(&self, place: (usize, usize)) -> &[String] {
        self.values.get(&self.slot(place)).map_or(&[], Vec::as_slice)
    }

    /// The least and the greatest of those, if all are numbers.
    pub fn range(&self, place: (usize, usize)) -> Option<RangeInclusive<f64>> {
        let numbers: Vec<f64> =
            self.values(place).iter().map(|item| number(item)).collect::<Option<_>>()?;
        Some(numbers.iter().copied().reduce(f64::min)?..=numbers.iter().copied().reduce(f64::max)?)
    }

    /// Makes the counts of a changed text true again, and sorts what is always sorted.
    pub fn restore(&self, text: &mut Text) {
        for Count { place: (line, index), of } in &self.counts {
            if let Some(count) = of.in_text(text) {
                text.lines[*line].items[*index] = count.to_string();
            }
        }
        for (index, line) in text.lines.iter_mut().enumerate() {
            if self.sorted_lines.contains(&self.kind_of(index)) {
                line.items.sort_by(|one, other| {
                    number(one).unwrap_or(0.0).total_cmp(&number(other).unwrap_or(0.0))
                });
            }
        }
    }

    /// Whether no number and no length of `text` is beyond those of the examples.
    pub fn is_usual(&self, text: &Text) -> bool {
        let has_usual_length = |(index, line): (usize, &Line)| {
            self.item_counts
                .get(&self.kind_of(index))
                .is_some_and(|counts| counts.contains(&line.items.len()))
        };
        let has_usual_value = |place: (usize, usize)| {
            let item = &text.lines[place.0].items[place.1];
            match self.range(place) {
                Some(range) => number(item).is_some_and(|value| range.contains(&value)),
                None => span(self.values(place).iter().map(String::len)).contains(&item.len()),
            }
        };
        self.line_counts.contains(&text.lines.len())
            && text.lines.iter().enumerate().all(has_usual_length)
            && self.free_places(text).into_iter().all(has_usual_value)
    }
}
