//! Changes a program so that it tells its steps to a recorder. Every line keeps its number.

mod python;

use gridlab_judge::{Language, Source};

use crate::window::Window;

/// How much a copy tells, from the most to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    #[default]
    Everything,
    /// Variables, but not inside the program's own types.
    Simple,
    Lines,
}

/// One way to change a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Style {
    pub detail: Detail,
    /// Whether a variable of C that has no value holds 0, not a mark that says so.
    pub zeroes: bool,
}

impl Style {
    /// None if the program cannot be changed so.
    pub fn apply(&self, source: &Source, window: Window) -> Option<Source> {
        match source.language {
            Language::Python => python::changed(source, window),
            _ => None,
        }
    }

    /// What to try when a compiler has refused this, in the words of `log`.
    pub fn after_refusal(self, source: &Source, _log: &str) -> Option<Self> {
        self.with_less(source)
    }

    /// What to try when this did not do as the program does. It `is_harmed` if only it broke.
    pub fn after_difference(self, source: &Source, is_harmed: bool) -> Option<Self> {
        self.with_less(source).filter(|_| is_harmed)
    }

    fn with_less(self, source: &Source) -> Option<Self> {
        let detail = match self.detail {
            _ if source.language == Language::Python => return None,
            Detail::Everything => Detail::Simple,
            Detail::Simple => Detail::Lines,
            Detail::Lines => return None,
        };
        Some(Self { detail, ..self })
    }
}
