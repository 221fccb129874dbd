//! Which student a typed name or id means.

use crate::Student;
use crate::text::words;

/// How well a typed name fits a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// One has words that the other lacks, such as a second surname.
    Loose,
    /// The same words in any order and case, with or without accents; or an id.
    Exact,
}

/// A class's names, prepared once, since each typed name is set against all of them.
pub(super) struct Directory(Vec<Listing>);

struct Listing {
    words: Vec<String>,
    squashed: String,
    /// Their id, and the mail addresses and logins in their worksheet's row, in lower case.
    ids: Vec<String>,
}

struct Typed {
    id: String,
    words: Vec<String>,
    /// The words run together, from each of them on. Canvas puts the surnames first.
    runs: Vec<String>,
}

impl Typed {
    fn of(text: &str) -> Self {
        let words = words(text);
        let runs = (0..words.len()).map(|at| words[at..].concat() + &words[..at].concat());
        Self { id: text.trim().to_lowercase(), runs: runs.collect(), words }
    }

    fn is_id_of(&self, listing: &Listing) -> bool {
        !self.id.is_empty() && listing.ids.contains(&self.id)
    }

    fn fit(&self, listing: &Listing) -> Option<Fit> {
        if self.is_id_of(listing) || self.runs.contains(&listing.squashed) {
            return Some(Fit::Exact);
        }
        let is_within = |some: &[String], all: &[String]| {
            !some.is_empty() && some.iter().all(|word| all.contains(word))
        };
        match (is_within(&self.words, &listing.words), is_within(&listing.words, &self.words)) {
            (true, true) => Some(Fit::Exact),
            (false, false) => None,
            _ => Some(Fit::Loose),
        }
    }
}

impl Directory {
    pub fn of(students: &[Student]) -> Self {
        let listing = |student: &Student| {
            let words = words(&student.name);
            let ids = student.handles.iter().cloned().chain([student.id.to_lowercase()]);
            Listing { squashed: words.concat(), words, ids: ids.collect() }
        };
        Self(students.iter().map(listing).collect())
    }

    /// How well `typed` fits the student with this `index`.
    pub fn fit(&self, typed: &str, index: usize) -> Option<Fit> {
        Typed::of(typed).fit(&self.0[index])
    }

    /// The indexes of the students whom `typed` fits best.
    pub fn best_fits(&self, typed: &str) -> Vec<usize> {
        let typed = Typed::of(typed);
        let fits: Vec<Option<Fit>> = self.0.iter().map(|listing| typed.fit(listing)).collect();
        let best = fits.iter().copied().flatten().max();
        (0..fits.len()).filter(|&index| best.is_some() && fits[index] == best).collect()
    }

    /// The indexes of the students who have this `id`.
    pub fn with_id(&self, id: &str) -> Vec<usize> {
        let typed = Typed::of(id);
        (0..self.0.len()).filter(|&index| typed.is_id_of(&self.0[index])).collect()
    }

    /// Whether the student's name tells nothing, as under blind marking: but for a number, another has it too.
    pub fn is_nameless(&self, index: usize) -> bool {
        let letters = |index: usize| self.0[index].squashed.chars().filter(|c| c.is_alphabetic());
        (0..self.0.len()).any(|other| other != index && letters(other).eq(letters(index)))
    }
}
