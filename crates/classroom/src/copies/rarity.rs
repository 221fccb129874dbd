//! What shared marks weigh, by how seldom the rest of the class has them.

use std::collections::{BTreeMap, BTreeSet};

use super::marks::is_prose;
use crate::grades::{Kind, Mark};

/// What the marks of two submissions must weigh to be shown.
const STRONG: f64 = 10.0;
/// The most that one kind of mark weighs, where it may well be shared innocently.
const SUPPORTING: f64 = 6.0;
/// In a class of this size, what only two students have is as rare as it gets.
const FULL_CLASS: f64 = 30.0;
/// A class is taken to have so many more marks that nobody shares, which steadies a small one.
const PRIOR_MARKS: f64 = 20.0;

/// Who has each mark in a class.
pub(super) struct Census<'a> {
    marks: &'a [Vec<Mark>],
    owners: BTreeMap<&'a Mark, Vec<usize>>,
    /// How many submissions have each word in a comment.
    word_owners: BTreeMap<&'a str, usize>,
    /// For each sort of mark, how many rare ones the class has, and how many of those are shared.
    counts: BTreeMap<Sort, (usize, usize)>,
    /// What more students share comes from the course, an editor or the language.
    most_owners: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Prose,
    Name,
    Tokens,
    Structure,
    Other,
}

impl Sort {
    fn of(mark: &Mark) -> Self {
        match mark.kind {
            Kind::Comment | Kind::Header => Self::Prose,
            Kind::Name => Self::Name,
            Kind::Tokens { .. } => Self::Tokens,
            Kind::Structure { .. } => Self::Structure,
            Kind::Files | Kind::Mistake => Self::Other,
        }
    }
}

impl<'a> Census<'a> {
    pub fn of(marks: &'a [Vec<Mark>]) -> Self {
        let mut owners = BTreeMap::<&Mark, Vec<usize>>::new();
        let mut word_owners = BTreeMap::<&str, usize>::new();
        for (index, own) in marks.iter().enumerate() {
            own.iter().for_each(|mark| owners.entry(mark).or_default().push(index));
            let prose = own.iter().filter(|mark| Sort::of(mark) == Sort::Prose);
            let words: BTreeSet<&str> = prose.flat_map(|mark| mark.text.split(' ')).collect();
            words.into_iter().for_each(|word| *word_owners.entry(word).or_default() += 1);
        }
        let most_owners = if marks.len() <= 3 { 2 } else { (marks.len() / 3).clamp(3, 10) };
        let mut counts = BTreeMap::<Sort, (usize, usize)>::new();
        for (mark, owners) in owners.iter().filter(|(_, owners)| owners.len() <= most_owners) {
            let (all, shared) = counts.entry(Sort::of(mark)).or_default();
            *all += owners.len();
            *shared += if owners.len() > 1 { owners.len() } else { 0 };
        }
        Self { marks, owners, word_owners, counts, most_owners }
    }

    /// Each pair of submissions that shares strong evidence, with that evidence.
    ///
    /// Only rare marks are compared, so the work grows in step with the class.
    pub fn links(&self) -> BTreeMap<(usize, usize), Vec<&'a Mark>> {
        let mut pairs = BTreeMap::<(usize, usize), Vec<&Mark>>::new();
        for (&mark, owners) in &self.owners {
            let firsts = match mark.kind {
                _ if self.is_rare(mark) => owners.len(),
                Kind::Files => 1,
                _ => 0,
            };
            for (at, &one) in owners.iter().enumerate().take(firsts) {
                for &other in &owners[at + 1..] {
                    pairs.entry((one, other)).or_default().push(mark);
                }
            }
        }
        pairs.retain(|&pair, shared| {
            let code: Vec<&Mark> =
                shared.iter().copied().filter(|mark| Sort::of(mark) != Sort::Prose).collect();
            shared.retain(|mark| !self.is_template(mark, &code));
            self.weight(pair, shared) >= STRONG
        });
        pairs
    }

    fn is_rare(&self, mark: &Mark) -> bool {
        self.owners[mark].len() <= self.most_owners
    }

    /// Several students who share a comment and nothing in their `code` kept it from a template.
    fn is_template(&self, mark: &Mark, code: &[&Mark]) -> bool {
        let owners = &self.owners[mark];
        let all_have = |other: &&Mark| {
            owners.iter().all(|owner| self.owners[other].binary_search(owner).is_ok())
        };
        Sort::of(mark) == Sort::Prose && owners.len() > 2 && !code.iter().any(all_have)
    }

    fn weight(&self, (one, other): (usize, usize), shared: &[&Mark]) -> f64 {
        let count = |sort| shared.iter().filter(|mark| Sort::of(mark) == sort).count();
        let sum = |is_wanted: fn(Kind) -> bool| -> f64 {
            let wanted = shared.iter().filter(|mark| is_wanted(mark.kind));
            wanted
                .map(|mark| self.worth(mark) * self.surprise(Sort::of(mark), count(Sort::of(mark))))
                .sum()
        };
        let rare_names = |index: usize| {
            self.marks[index]
                .iter()
                .filter(|mark| mark.kind == Kind::Name && self.is_rare(mark))
                .count()
        };
        // Any two long programs share some names. A copy shares most.
        let share = count(Sort::Name) as f64 / rare_names(one).max(rare_names(other)).max(1) as f64;
        let names = sum(|kind| kind == Kind::Name) * share;
        let header = sum(|kind| kind == Kind::Header).min(SUPPORTING);
        // With nobody else to compare, a comment of both may be the course's.
        let most = if self.marks.len() > 2 { f64::INFINITY } else { SUPPORTING - header };
        let comments = sum(|kind| kind == Kind::Comment).min(most);
        names
            + header
            + comments
            + sum(|kind| !matches!(kind, Kind::Name | Kind::Header | Kind::Comment))
    }

    /// What a mark weighs in a class where nothing else is shared.
    fn worth(&self, mark: &Mark) -> f64 {
        let owners = self.owners[mark].len();
        let crowd = (owners as f64 - 1.0).sqrt();
        let class = ((self.marks.len() as f64 - 1.0).ln() / FULL_CLASS.ln()).clamp(0.5, 1.0);
        let rarity = class / crowd;
        match mark.kind {
            Kind::Files => STRONG,
            Kind::Tokens { length } => rarity * (length as f64 / 12.0).min(2.0 * STRONG),
            Kind::Structure { length } => rarity * (length as f64 / 10.0).min(SUPPORTING),
            Kind::Name => rarity * mark.text.chars().count().min(12) as f64 / 2.0,
            Kind::Mistake => rarity * 2.0,
            Kind::Comment | Kind::Header => {
                let words = || mark.text.split(' ').filter(|word| is_prose(word));
                let length = words().count() as f64;
                let own = words().filter(|word| self.word_owners[word] <= owners).count() as f64;
                (1.5 * (length - 4.0) + own.min(length / 2.0)).max(0.5) / crowd
            }
        }
    }

    /// How seldom the others share a rare mark of this sort, apart from the `shared` ones of a pair.
    fn surprise(&self, sort: Sort, shared: usize) -> f64 {
        let Some(&(all, repeated)) = self.counts.get(&sort).filter(|_| sort != Sort::Other) else {
            return 1.0;
        };
        1.0 - (repeated - 2 * shared) as f64 / ((all - 2 * shared) as f64 + PRIOR_MARKS)
    }
}
