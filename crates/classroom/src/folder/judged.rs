//! A report as the judgements alone made it. It is kept in every locale, because the runs are not
//! kept, and a change of locale must judge nobody again.

use std::collections::BTreeMap;
use std::ops::Range;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use gridlab_judge::Error;
use gridlab_messages::Locale;

use super::{Folder, state_file};
use crate::error::writing;

pub(super) const PREFACE: &str = "preface";

/// By their locales' tags.
type Pages = BTreeMap<String, String>;

/// `page` without what lies between the comments `name` and `/name`.
pub(super) fn without(page: &str, name: &str) -> String {
    let before = page.split_once(&format!("<!--{name}-->")).map(|parts| parts.0);
    let after = page.split_once(&format!("<!--/{name}-->")).map(|parts| parts.1);
    before.zip(after).map_or_else(|| page.into(), |(before, after)| format!("{before}{after}"))
}

/// The bytes between those comments.
fn between(page: &str, name: &str) -> Option<Range<usize>> {
    let opening = format!("<!--{name}-->");
    Some(page.find(&opening)? + opening.len()..page.find(&format!("<!--/{name}-->"))?)
}

/// Where a report is kept whole.
pub(super) fn whole_copy(report: &str) -> String {
    state_file(report)
}

impl Folder {
    /// Writes a new `report`, which `page` words in the current locale.
    pub(crate) fn save_report(&self, report: &str, page: impl Fn() -> String) -> Result<(), Error> {
        let worded = |locale: Locale| (locale.tag().to_owned(), locale.scope(&page));
        let pages: Pages = Locale::all().into_iter().map(worded).collect();
        self.save(report, &pages[Locale::current().tag()])?;
        self.keep_pages(report, &pages)
    }

    /// Puts the only program of the page `new` in the place of the one with this `index` in `report`.
    pub(crate) fn replace_program(
        &self,
        report: &str,
        index: usize,
        new: impl Fn() -> String,
    ) -> Result<(), Error> {
        let mut pages = self.judged_pages(report)?;
        for (tag, page) in &mut pages {
            let new = Locale::closest(tag).unwrap_or_else(Locale::english).scope(&new);
            let parts = between(page, &format!("program {index}")).zip(between(&new, "program 0"));
            if let Some((old, part)) = parts {
                page.replace_range(old, &new[part]);
            }
        }
        self.keep_pages(report, &pages)
    }

    /// In `locale` if it has been kept in that, and otherwise in English.
    pub(super) fn judged_page(&self, report: &str, locale: Locale) -> Result<String, Error> {
        let mut pages = self.judged_pages(report)?;
        let english = Locale::english().tag();
        Ok(pages.remove(locale.tag()).or_else(|| pages.remove(english)).unwrap_or_default())
    }

    /// Keeps `report` whole, before its page leaves a program out.
    pub(super) fn keep_whole(&self, report: &str) -> Result<(), Error> {
        self.keep_pages(report, &self.judged_pages(report)?)
    }

    fn keep_pages(&self, report: &str, pages: &Pages) -> Result<(), Error> {
        self.save_with(&whole_copy(report), &mut |file| {
            let mut packed = GzEncoder::new(file, Compression::fast());
            std::io::Write::write_all(&mut packed, &serde_json::to_vec(pages)?)?;
            packed.finish().map(drop)
        })
    }

    fn judged_pages(&self, report: &str) -> Result<Pages, Error> {
        let bytes = self.storage.read(&whole_copy(report)).or_else(|_| self.storage.read(report));
        let bytes = bytes.map_err(writing(&self.path().join(report)))?;
        let unpacked = std::io::read_to_string(GzDecoder::new(&*bytes));
        // A folder of format 1 has only the English page.
        Ok(unpacked.ok().and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| {
            let page = without(&String::from_utf8_lossy(&bytes), PREFACE);
            [(Locale::english().tag().into(), page)].into()
        }))
    }
}
