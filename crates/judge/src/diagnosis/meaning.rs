//! Looks a tool's message up in a language's tables.

use super::names;
use crate::Source;
use crate::language::{Listing, Meaning, compiled, filled};

/// What a compiler or an exception said about a line of a program.
pub(super) struct Said {
    line: Option<u32>,
    /// The headline, the program's line and the whole message, as a [`Meaning`] expects them.
    text: String,
}

impl Said {
    pub fn new(headline: &str, message: &str, line: Option<u32>, listing: &Listing) -> Self {
        let code = line.and_then(|line| listing.line(line)).map_or("", |line| &line.plain);
        // g++ curls its quotes in some locales.
        Self { line, text: format!("{headline}\n{code}\n{message}").replace(['‘', '’'], "'") }
    }

    pub fn means(&self, (sign, meaning): Meaning) -> Option<String> {
        compiled(sign).captures(&self.text).map(|found| filled(meaning, &found))
    }

    /// The first meaning in `table` that fits, or else what is wrong with a name that is not known.
    pub fn explain(&self, table: &[Meaning], source: &Source, listing: &Listing) -> Option<String> {
        table.iter().find_map(|&meaning| self.means(meaning)).or_else(|| {
            let knowledge = source.language.description().knowledge;
            let name = self.means((knowledge.unknown_name, "$1$2$3"))?;
            Some(names::unknown(&name, self.line?, knowledge.robot, listing))
        })
    }
}
