//! Changes a program so that it tells its steps to a recorder. Every line keeps its number.

mod c;
mod java;
mod python;
mod rust;

use gridlab_judge::{Language, Source};
use gridlab_syntax::File;

use crate::window::Window;

/// How much a copy tells, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    #[default]
    Everything,
    /// The variables that are least trouble, and no results.
    Simple,
    Lines,
    /// Only the lines of the functions that the grammar reads without an error.
    SoundLines,
}

/// One way to change a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    pub detail: Detail,
    /// Whether memory of C or C++ that has no value holds 0, and not a mark that says so.
    pub zeroes: bool,
    barred: rust::Barred,
}

/// A changed program, with the words in which its compiler refused it.
pub(crate) struct Refusal {
    pub changed: Source,
    pub log: String,
}

impl Style {
    /// None if the program cannot be changed so.
    pub fn apply(&self, source: &Source, window: Window) -> Option<Source> {
        match source.language {
            Language::Python => python::changed(source, window),
            Language::C | Language::Cpp => c::changed(source, self, window),
            Language::Java => java::changed(source, self.detail, window),
            Language::Rust => rust::changed(source, self, window),
            _ => None,
        }
    }

    /// What to try when this gave nothing that could run.
    pub fn after_refusal(mut self, source: &Source, refusal: Option<Refusal>) -> Option<Self> {
        let refusal = refusal.filter(|_| source.language == Language::Rust);
        if refusal.is_some_and(|refusal| self.barred.learn(&refusal.changed, &refusal.log)) {
            return Some(self);
        }
        self.with_less(source)
    }

    /// What to try when this did not do as the program does. It `is_harmed` if only it broke.
    pub fn after_difference(self, source: &Source, is_harmed: bool) -> Option<Self> {
        let has_marks = is_c_family(source) && !self.zeroes && self.detail < Detail::Lines;
        if has_marks && c::has_unset_memory(source) {
            return Some(Self { zeroes: true, ..self });
        }
        self.with_less(source).filter(|_| is_harmed)
    }

    fn with_less(self, source: &Source) -> Option<Self> {
        let has_errors = || !source.files().iter().all(File::is_understood);
        let detail = match self.detail {
            _ if source.language == Language::Python => return None,
            Detail::Everything => Detail::Simple,
            Detail::Simple => Detail::Lines,
            Detail::Lines if is_c_family(source) && has_errors() => Detail::SoundLines,
            Detail::Lines | Detail::SoundLines => return None,
        };
        Some(Self { detail, ..Self::default() })
    }
}

fn is_c_family(source: &Source) -> bool {
    matches!(source.language, Language::C | Language::Cpp)
}
