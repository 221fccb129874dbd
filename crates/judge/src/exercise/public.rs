//! The part of an exercise that students may read.

use std::collections::BTreeSet;

use gridlab_messages::message;
use toml::{Table, Value};

use super::files::matcher;
use super::generated::GENERATED_FILE;
use super::lesson::LESSON_FILES;
use super::markdown::without_comments;
use super::quiz::Translation;
use super::spec::Group;
use super::{Exercise, Kind, QUIZ_FILE, SPEC_FILE, pictures};
use crate::{Error, Language};

impl Exercise {
    /// The files that students need, and no other: any other may hold the answers. Of
    /// those that are only read, the comments are left out too.
    pub fn public_files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut cases = BTreeSet::new();
        for group in &self.spec.groups {
            let open = self.case_files(group)?.into_iter().filter(|file| !file.hidden);
            cases.extend(open.map(|file| file.name));
        }
        let mut needed = cases.clone();
        if *self.spec.kind.get_ref() == Kind::Plain {
            needed
                .extend(cases.iter().filter_map(|case| self.expected_path(case)).map(String::from));
        }
        let starters = Language::EVERY.iter().filter_map(|&language| self.chosen_starter(language));
        needed.extend(starters.map(|starter| starter.name().to_owned()));
        let helpers = self.public_helpers();
        needed
            .extend(helpers.iter().filter_map(|path| self.folder.path_of(path)).map(String::from));

        let mut written = vec![(SPEC_FILE, Some(self.public_spec(&cases)?))];
        written.extend(LESSON_FILES.map(|file| (file, self.lesson(file))));
        for (_, path) in LESSON_FILES.iter().flat_map(|file| self.translations_of(file)) {
            written.push((path, self.lesson(path)));
        }
        if let Some(quiz) = self.public_quiz()? {
            written.push((QUIZ_FILE, Some(quiz)));
            for (_, path) in self.translations_of(QUIZ_FILE) {
                let text = self.folder.text(path).unwrap_or_default();
                written.push((path, Translation::read(&text).ok().map(Translation::public)));
            }
        }
        written.push((GENERATED_FILE, self.public_generated()));
        let written: Vec<_> = written
            .into_iter()
            .filter_map(|(path, text)| Some((path, text?.into_bytes())))
            .collect();
        let pictures = pictures::named_in(written.iter().map(|(path, text)| (*path, &text[..])));
        needed
            .extend(pictures.iter().filter_map(|path| self.folder.path_of(path)).map(String::from));
        let copied = self.files().filter(|(path, _)| needed.contains(*path));
        let files = written.into_iter().chain(copied.map(|(path, bytes)| (path, bytes.to_vec())));
        Ok(files.map(|(path, bytes)| (path.to_owned(), bytes)).collect())
    }

    fn public_quiz(&self) -> Result<Option<String>, Error> {
        if self.quiz()?.is_none_or(|quiz| quiz.hidden) {
            return Ok(None);
        }
        let text = self.folder.text(QUIZ_FILE).unwrap_or_default();
        let mut table: Table = text.parse().expect("it has been read before");
        for question in
            table.get_mut("question").and_then(Value::as_array_mut).into_iter().flatten()
        {
            for key in ["text", "explanation"] {
                if let Some(Value::String(markdown)) = question.get_mut(key) {
                    *markdown = without_comments(markdown);
                }
            }
        }
        Ok(Some(table.to_string()))
    }

    /// `exercise.toml` for a copy that has only these `cases`. Its comments go too.
    fn public_spec(&self, cases: &BTreeSet<String>) -> Result<String, Error> {
        let text = self.folder.text(SPEC_FILE).unwrap_or_default();
        let mut table: Table = text.parse().expect("it has been read before");
        for key in ["yardstick", "generator", "answers"] {
            table.remove(key);
        }
        if !self.help().is_whole() {
            table.insert("help".into(), self.help().name().into());
        }
        if self.spec.secret_checker {
            table.remove("checker");
        }
        let written = table.remove("group").and_then(|groups| groups.try_into::<Vec<Table>>().ok());
        let groups = self.spec.groups.iter().zip(written.unwrap_or_default());
        let groups: Vec<(&Group, Table)> = groups
            .filter_map(|(group, written)| Some((group, public_group(group, written, cases)?)))
            .collect();
        if groups.first().is_none_or(|(group, _)| group.bonus) {
            let cause = message!("exercise-all-hidden", name = &self.name);
            return Err(Error::request(cause, message!("exercise-all-hidden-help")));
        }
        let groups = groups.into_iter().map(|(_, written)| Value::Table(written));
        table.insert("group".into(), Value::Array(groups.collect()));
        Ok(table.to_string())
    }
}

/// The group as `written`, without the patterns that name none of `cases`; or none if that leaves
/// it empty.
fn public_group(group: &Group, mut written: Table, cases: &BTreeSet<String>) -> Option<Table> {
    let patterns = group.files.iter().map(|pattern| pattern.get_ref().as_str());
    let names_a_case = |pattern: &&str| {
        let matches = matcher(pattern);
        cases.iter().any(|path| matches(path))
    };
    let patterns: Vec<&str> = patterns.filter(names_a_case).collect();
    let made = group.sizes.len()
        + group.samples.len()
        + group.inputs.len()
        + group.draws.len()
        + group.generate.len()
        + group.sets.len();
    if group.hidden || (patterns.is_empty() && made == 0) {
        return None;
    }
    if !group.files.is_empty() {
        written.insert("files".into(), patterns.into());
    }
    Some(written)
}
