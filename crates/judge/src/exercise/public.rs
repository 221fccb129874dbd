//! The part of an exercise that students may read.

use std::collections::BTreeSet;

use toml::{Table, Value};

use super::files::{EXPECTED, matcher, stem_and_ending};
use super::generated::GENERATED_FILE;
use super::spec::Group;
use super::{Exercise, QUIZ_FILE, SPEC_FILE};
use crate::Error;

/// What students get beside the cases. Any other file may be the teacher's notes.
const FOR_STUDENTS: [&str; 3] = ["statement.md", "hints.md", "starters"];

impl Exercise {
    /// Its files, without the solutions and the hidden cases, and with an `exercise.toml` that
    /// names neither.
    pub(crate) fn public_files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut cases = BTreeSet::new();
        for group in &self.spec.groups {
            let open = self.case_files(group)?.into_iter().filter(|file| !file.hidden);
            cases.extend(open.map(|file| file.name));
        }
        let stem = |path: &str| stem_and_ending(path).0.to_lowercase();
        let stems: BTreeSet<String> = cases.iter().map(|path| stem(path)).collect();
        let helpers = self.public_helpers();
        let shares_quiz = self.quiz()?.is_some_and(|quiz| !quiz.hidden);
        let is_public = |path: &str| {
            let lower = path.to_lowercase();
            let is_expected = EXPECTED.contains(&stem_and_ending(&lower).1);
            cases.contains(path)
                || helpers.contains(&lower)
                || (shares_quiz && lower == QUIZ_FILE)
                || (is_expected && stems.contains(&stem(path)))
                || lower.split('/').next().is_some_and(|first| FOR_STUDENTS.contains(&first))
        };
        let mut files = vec![(SPEC_FILE.to_owned(), self.public_spec(&cases)?.into_bytes())];
        let public = self.files().filter(|(path, _)| is_public(path));
        files.extend(public.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())));
        files.extend(self.public_generated().map(|text| (GENERATED_FILE.into(), text.into())));
        Ok(files)
    }

    /// `exercise.toml` for a copy that has only these `cases`. Its comments go too.
    fn public_spec(&self, cases: &BTreeSet<String>) -> Result<String, Error> {
        let text = self.folder.text(SPEC_FILE).unwrap_or_default();
        let mut table: Table = text.parse().expect("it has been read before");
        for key in ["yardstick", "generator", "answers"] {
            table.remove(key);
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
            let cause = format!("every required case of {} is hidden", self.name);
            return Err(Error::request(cause, "give students a group of cases that are not"));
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
