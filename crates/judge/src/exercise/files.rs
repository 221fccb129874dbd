//! The files that a group takes its worlds or cases from.

use gridlab_engine::ParseError;
use gridlab_messages::message;

use super::spec::Group;
use super::{Exercise, Kind};
use crate::Error;

/// The endings of a file that holds the expected output of the file beside it.
const EXPECTED: [&str; 2] = ["out", "ans"];
const CASE_FOLDERS: [&str; 3] = ["cases", "hidden", "worlds"];

/// A world, or a case's input.
pub(crate) struct CaseFile {
    /// The path within the exercise's folder.
    pub name: String,
    pub id: String,
    pub text: String,
    pub hidden: bool,
}

fn stem_and_ending(name: &str) -> (&str, &str) {
    name.rsplit_once('.').filter(|parts| !parts.1.contains('/')).unwrap_or((name, ""))
}

/// Whether the file at this path within an exercise is a world or an input.
pub fn is_case(name: &str) -> bool {
    let name = name.to_lowercase();
    let (_, ending) = stem_and_ending(&name);
    let is_litter = name.ends_with('~');
    let in_folder = name.split_once('/').is_some_and(|(folder, _)| CASE_FOLDERS.contains(&folder));
    in_folder
        && !is_litter
        && !EXPECTED.contains(&ending)
        && !["md", "db", "ini", "bak"].contains(&ending)
}

/// What a pattern of `files` matches: a file, all that a folder holds, or names with `*` in them.
pub fn matcher(pattern: &str) -> impl Fn(&str) -> bool + use<> {
    let pattern = pattern.replace('\\', "/");
    let parts = pattern.trim_start_matches("./").trim_end_matches('/').split('*');
    let parts: Vec<_> = parts.map(regex_lite::escape).collect();
    let regex = regex_lite::Regex::new(&format!("(?i)^{}(/|$)", parts.join("[^/]*"))).ok();
    move |name| regex.as_ref().is_some_and(|regex| regex.is_match(name))
}

impl Exercise {
    fn case_names(&self) -> impl Iterator<Item = &str> {
        self.files().map(|(name, _)| name).filter(|name| is_case(name) && !self.is_backup(name))
    }

    /// Editors name a backup by adding an ending to the name of its file, as in `a.in.orig`.
    fn is_backup(&self, name: &str) -> bool {
        let original = stem_and_ending(name).0;
        let has_ending = !stem_and_ending(original).1.is_empty();
        has_ending && self.folder.has(original)
    }

    /// The files that `group` names, each once.
    pub(crate) fn case_files(&self, group: &Group) -> Result<Vec<CaseFile>, Error> {
        let mut names = std::collections::BTreeSet::new();
        for pattern in &group.files {
            let matches = matcher(pattern.get_ref());
            let found: Vec<_> = self.case_names().filter(|name| matches(name)).collect();
            if found.is_empty() {
                let help = message!("exercise-no-such-case-help");
                return Err(self.error_at(pattern.span(), message!("exercise-no-such-case"), help));
            }
            names.extend(found);
        }
        let mut ids = std::collections::HashMap::new();
        let file = |name: &str| {
            let stem = stem_and_ending(name).0;
            let short = pattern!(r"(?i)^(cases|worlds)/").replace(stem, "");
            let id = short.replace(|c: char| !c.is_alphanumeric() && !"./-".contains(c), "_");
            let id = id.trim_start_matches('-').to_owned();
            if let Some(other) = ids.insert(id.to_lowercase(), name.to_owned()) {
                let error = ParseError::new(message!("exercise-same-id", other, id));
                return Err(self.folder.error(name, error.help(message!("exercise-same-id-help"))));
            }
            let hidden =
                group.hidden || name.split('/').any(|part| part.eq_ignore_ascii_case("hidden"));
            let text = self.folder.text(name).unwrap_or_default();
            Ok(CaseFile { name: name.into(), id, text, hidden })
        };
        names.into_iter().map(file).collect()
    }

    /// The worlds and cases that no group names.
    pub fn unused_files(&self) -> Vec<&str> {
        let patterns = self.spec.groups.iter().flat_map(|group| &group.files);
        let matchers: Vec<_> = patterns.map(|pattern| matcher(pattern.get_ref())).collect();
        self.case_names().filter(|name| !matchers.iter().any(|matches| matches(name))).collect()
    }

    /// The path of the file that holds the expected output of the case at `path`.
    pub(super) fn expected_path(&self, path: &str) -> Option<&str> {
        let stem = stem_and_ending(path).0;
        EXPECTED.iter().find_map(|ending| self.folder.path_of(&format!("{stem}.{ending}")))
    }

    /// Whether the solution is to give the expected output of the case at `path`.
    pub(crate) fn is_answered_by_solution(&self, path: &str) -> bool {
        let is_compared = *self.spec.kind.get_ref() == Kind::Plain && self.spec.checker.is_none();
        is_compared
            && stem_and_ending(path).1.eq_ignore_ascii_case("in")
            && self.expected_path(path).is_none()
            && self.solutions().next().is_some()
    }

    /// The path and the text of each input whose expected output the solution is to give.
    pub fn unanswered_inputs(&self) -> Vec<(&str, String)> {
        let paths = self.case_names().filter(|path| self.is_answered_by_solution(path));
        paths.filter_map(|path| Some((path, self.folder.text(path)?))).collect()
    }

    /// Gives the case at `path` its expected output.
    pub(crate) fn add_expected(&mut self, path: &str, output: &str) -> Result<(), Error> {
        self.folder.add(format!("{}.out", stem_and_ending(path).0), output.into())
    }

    /// The output that the input `file` must give.
    pub(crate) fn expected(&self, file: &CaseFile) -> Result<String, Error> {
        self.expected_path(&file.name).and_then(|path| self.folder.text(path)).ok_or_else(|| {
            let help = message!("exercise-no-expected-help", stem = stem_and_ending(&file.name).0);
            self.error_in(file, ParseError::new(message!("exercise-no-expected")).help(help))
        })
    }

    pub(crate) fn error_in(&self, file: &CaseFile, error: ParseError) -> Error {
        self.folder.error(&file.name, error)
    }
}
