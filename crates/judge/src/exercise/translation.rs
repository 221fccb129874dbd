//! An exercise in the reader's locale. A teacher's has `statement.es.md` beside `statement.md`,
//! and a built-in one has its texts in the locale's own folder.

use std::collections::BTreeMap;

use gridlab_messages::Locale;

use super::Exercise;
use super::lesson::STATEMENT_FILE;
use crate::Source;

/// In a locale's folder: what to say in place of each phrase of gridlab's starters.
const PHRASES_FILE: &str = "exercises/phrases.toml";

impl Exercise {
    /// The tag and the path of each translation of `file` that its folder holds.
    pub(super) fn translations_of(&self, file: &str) -> Vec<(&str, &str)> {
        let (stem, ending) = file.split_once('.').expect("the file has an ending");
        let translation = |(path, _)| {
            let parts = pattern!(r"^(\w+)\.([A-Za-z]{2}([-_]\w{2,4})?)\.(\w+)$").captures(path)?;
            let is_of_file =
                parts[1].eq_ignore_ascii_case(stem) && parts[4].eq_ignore_ascii_case(ending);
            Some((parts.get(2)?.as_str(), path)).filter(|_| is_of_file)
        };
        self.files().filter_map(translation).collect()
    }

    /// The path and the text of `file` in the reader's locale, if it has been translated.
    pub(super) fn translated(&self, file: &str) -> Option<(String, String)> {
        match self.translations_of(file).into_iter().find(|(tag, _)| is_current(tag)) {
            Some((_, path)) => Some((path.into(), self.folder.text(path)?)),
            None => Some((file.into(), self.built_in_translation(file)?.into())),
        }
    }

    fn built_in_translation(&self, file: &str) -> Option<&'static str> {
        let path = format!("exercises/{}/{file}", self.name);
        Locale::current().file(&path).filter(|_| self.is_built_in)
    }

    /// The heading of each translated statement, by its tag.
    pub(super) fn read_titles(&self) -> Vec<(String, String)> {
        let title =
            |(tag, path): (&str, &str)| Some((tag.into(), heading(&self.lesson(path)?)?.into()));
        self.translations_of(STATEMENT_FILE).into_iter().filter_map(title).collect()
    }

    /// Such as `Count the rooms of a pyramid`. A translated statement's heading takes its place.
    pub fn title(&self) -> &str {
        let own = self.titles.iter().find(|(tag, _)| is_current(tag)).map(|(_, title)| &**title);
        let built_in = || heading(self.built_in_translation(STATEMENT_FILE)?);
        own.or_else(built_in).unwrap_or(&self.spec.title)
    }
}

fn is_current(tag: &str) -> bool {
    Locale::closest(tag) == Some(Locale::current())
}

fn heading(statement: &str) -> Option<&str> {
    Some(statement.trim_start().lines().next()?.strip_prefix("# ")?.trim())
}

/// The longest first, since one may hold another.
fn phrases() -> Vec<(String, String)> {
    let table = Locale::current().file(PHRASES_FILE).and_then(|text| toml::from_str(text).ok());
    let mut phrases = Vec::from_iter::<BTreeMap<String, String>>(table.unwrap_or_default());
    phrases.sort_by_key(|(english, _)| std::cmp::Reverse(english.len()));
    phrases
}

fn replaced(text: &str, phrases: &[(String, String)]) -> String {
    phrases.iter().fold(text.into(), |text, (english, own)| text.replace(english, own))
}

/// A starter with gridlab's comments in the reader's locale. Its code stays as it is.
pub(super) fn with_own_comments(starter: Source) -> Source {
    let phrases = phrases();
    if phrases.is_empty() {
        return starter;
    }
    let file = starter.main();
    let comments = file.nodes().filter_map(starter.language.description().comment_in);
    let mut text = file.text().to_owned();
    // From the end, so that the earlier ones stay where they are.
    let mut end = text.len();
    for bytes in comments.rev() {
        if bytes.end <= end {
            end = bytes.start;
            text.replace_range(bytes.clone(), &replaced(&file.text()[bytes], &phrases));
        }
    }
    starter.with_text(text)
}

/// One of the files that go beside a starter, with its comments and messages in the reader's locale.
pub(crate) fn with_own_words(text: &str) -> String {
    replaced(text, &phrases())
}
