//! The locales, and which of them messages are worded in.

use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, RwLock};

use fluent_syntax::ast;

use crate::catalogue::{Catalogue, File};
use crate::sources;

static KNOWN: LazyLock<RwLock<Vec<Locale>>> = LazyLock::new(|| {
    let locale = |(tag, files)| Locale(Catalogue::new(tag, files));
    RwLock::new(sources::built_in().into_iter().map(locale).collect())
});

static ENGLISH: LazyLock<Locale> = LazyLock::new(|| {
    Locale::all().into_iter().find(|locale| locale.tag() == "en").expect("it is built in")
});

static CHOSEN: RwLock<Option<Locale>> = RwLock::new(None);

thread_local! {
    static SCOPED: Cell<Option<Locale>> = const { Cell::new(None) };
}

/// A language that gridlab speaks: one folder of `locales/`. What it lacks is said in English.
///
/// ```
/// use gridlab_messages::{Locale, message};
///
/// let spanish = Locale::closest("es_MX.UTF-8").unwrap();
/// assert_eq!(spanish.scope(|| message!("count-moves", count = 2).to_string()), "2 movimientos");
/// ```
#[derive(Clone, Copy)]
pub struct Locale(pub(crate) &'static Catalogue);

impl Locale {
    /// The locale in which the catalogue is written first.
    pub fn english() -> Self {
        *ENGLISH
    }

    /// Those that are built in, then those that were added.
    pub fn all() -> Vec<Self> {
        KNOWN.read().expect("no writer panics").clone()
    }

    /// Adds a locale from its folder's paths and texts. It hides an earlier one with this tag.
    pub fn add(tag: &str, files: impl IntoIterator<Item = (String, String)>) -> Self {
        let file = |(path, text): (String, String)| File {
            path: path.leak(),
            bytes: text.leak().as_bytes(),
        };
        let locale =
            Self(Catalogue::new(tag.to_owned().leak(), files.into_iter().map(file).collect()));
        KNOWN.write().expect("no writer panics").push(locale);
        locale
    }

    /// The locale for a name as a system or a browser gives it, such as `es-PR` or `es_MX.UTF-8`.
    pub fn closest(name: &str) -> Option<Self> {
        let known = Self::all();
        let name = name.trim().split(['.', '@']).next()?.replace('_', "-");
        let mut wanted = std::iter::successors(Some(&*name), |tag| Some(tag.rsplit_once('-')?.0));
        wanted
            .find_map(|tag| known.iter().rfind(|one| one.tag().eq_ignore_ascii_case(tag)))
            .copied()
    }

    /// The one that a message is worded in now, on this thread.
    pub fn current() -> Self {
        SCOPED.get().or_else(|| *CHOSEN.read().expect("no writer panics")).unwrap_or(*ENGLISH)
    }

    /// Makes it the reader's locale, on every thread.
    pub fn choose(self) {
        *CHOSEN.write().expect("no writer panics") = Some(self);
    }

    /// Does `work` with this as the current locale, on this thread alone.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Locale>);
        impl Drop for Restore {
            fn drop(&mut self) {
                SCOPED.set(self.0);
            }
        }
        let _restore = Restore(SCOPED.replace(Some(self)));
        work()
    }

    /// Its name in `--locale` and in HTML's `lang`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// The text of a file in its folder, such as `exercises/queens/statement.md`.
    pub fn file(self, path: &str) -> Option<&'static str> {
        self.0.files.iter().find(|file| file.path == path).map(|file| file.text())
    }

    /// The paths of the files in its folder.
    pub fn paths(self) -> impl Iterator<Item = &'static str> {
        self.0.files.iter().map(|file| file.path)
    }

    /// Its own messages, as Fluent's syntax tree.
    pub fn entries(self) -> impl Iterator<Item = &'static ast::Message<&'static str>> {
        self.0.entries()
    }

    /// The path and line of each entry that is not Fluent.
    pub fn faults(self) -> Vec<(&'static str, usize)> {
        self.0.faults()
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Locale {}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// A whole number with its thousands marked, as the current locale does.
///
/// ```
/// assert_eq!(gridlab_messages::grouped(14772512), "14,772,512");
/// ```
pub fn grouped(number: impl ToString) -> String {
    Locale::current().0.grouped(&number.to_string())
}

#[cfg(test)]
mod tests {
    use super::Locale;

    #[test]
    fn a_region_and_an_encoding_do_not_hide_the_language() {
        let tag = |name| Locale::closest(name).map(Locale::tag);
        for name in ["es", "es-PR", "es_MX.UTF-8", "ES", "es-419", "es_ES@euro"] {
            assert_eq!(tag(name), Some("es"), "{name}");
        }
        for name in ["", "C", "POSIX", "C.UTF-8", "est", "et_EE", "-"] {
            assert_eq!(tag(name), None, "{name}");
        }
    }
}
