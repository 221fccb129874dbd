//! A draft's inputs, and the groups that name them.

use gridlab_judge::Error;
use gridlab_judge::contents::{is_case, matcher};
use serde::Serialize;
use toml::{Table, Value};

use super::{Draft, array_mut, tables_mut};

/// A file with an input or a world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CaseFile {
    /// Within the exercise.
    pub path: String,
    /// Whether students are not shown it.
    pub hidden: bool,
    /// The path of its expected output, if that is a file.
    pub expected: Option<String>,
}

fn stem(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(path, |(stem, _)| stem)
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn is_hidden_group(group: &Table) -> bool {
    group.get("hidden").and_then(Value::as_bool) == Some(true)
}

fn names(group: &Table, path: &str) -> bool {
    let patterns = group.get("files").and_then(Value::as_array).into_iter().flatten();
    patterns.filter_map(Value::as_str).any(|pattern| matcher(pattern)(path))
}

impl Draft {
    pub(crate) fn is_among_cases(path: &str) -> bool {
        pattern!("(?i)^(cases|hidden|worlds)/").is_match(path)
    }

    /// Its cases' files. Those whose names are numbers are in that order, hidden or not.
    pub fn cases(&self) -> Vec<CaseFile> {
        let mut spec = self.spec().unwrap_or_default();
        let hidden_groups: Vec<_> =
            tables_mut(&mut spec, "group").filter(|group| is_hidden_group(group)).collect();
        let case = |path: &String| {
            let outputs = ["out", "ans"].map(|ending| format!("{}.{ending}", stem(path)));
            CaseFile {
                path: path.clone(),
                hidden: pattern!("(?i)(^|/)hidden/").is_match(path)
                    || hidden_groups.iter().any(|group| names(group, path)),
                expected: outputs.into_iter().find(|output| self.files.contains_key(output)),
            }
        };
        let mut cases: Vec<CaseFile> =
            self.files.keys().filter(|path| is_case(path)).map(case).collect();
        cases.sort_by_cached_key(|case| {
            let name = stem(base_name(&case.path));
            (name.parse().unwrap_or(u64::MAX), name.to_owned())
        });
        cases
    }

    /// Adds a case, and gives its path. The solution's `output` is written only for a checker,
    /// since otherwise it is asked for anew.
    pub fn add_case(
        &mut self,
        input: &str,
        output: Option<&str>,
        hidden: bool,
    ) -> Result<String, Error> {
        let numbers = self.files.keys().filter(|path| Self::is_among_cases(path));
        let last = numbers.filter_map(|path| stem(base_name(path)).parse::<u32>().ok()).max();
        let stem = format!(
            "{}/{}",
            if hidden { "hidden" } else { "cases" },
            last.map_or(1, |last| u64::from(last) + 1)
        );
        let path = format!("{stem}.in");
        self.write(&path, input);
        if let Some(output) = output
            && self.spec()?.contains_key("checker")
        {
            self.write(&format!("{stem}.out"), output);
        }
        self.name_in_a_group(&path, None)?;
        Ok(path)
    }

    /// Removes a case, with its expected output.
    pub fn remove_case(&mut self, path: &str) -> Result<(), Error> {
        self.take_case(path);
        self.drop_empty_patterns()
    }

    /// Hides a case from students, or shows it.
    pub fn set_hidden(&mut self, path: &str, hidden: bool) -> Result<(), Error> {
        let folder = if hidden { "hidden" } else { "cases" };
        let mut stem_after = format!("{folder}/{}", stem(base_name(path)));
        let taken = self.take_case(path);
        while self.files.keys().any(|other| stem(other).eq_ignore_ascii_case(&stem_after)) {
            stem_after += "-2";
        }
        let renamed = |old: &str| format!("{stem_after}{}", &old[stem(old).len()..]);
        self.files.extend(taken.into_iter().map(|(old, bytes)| (renamed(&old), bytes)));
        self.name_in_a_group(&renamed(path), Some(path))?;
        self.drop_empty_patterns()
    }

    /// Makes a case's expected output this text, or else the solution's.
    pub fn set_expected(&mut self, path: &str, output: Option<&str>) {
        let case = self.cases().into_iter().find(|case| case.path == path);
        let expected =
            case.and_then(|case| case.expected).unwrap_or_else(|| format!("{}.out", stem(path)));
        match output {
            Some(output) => self.write(&expected, output),
            None => drop(self.files.remove(&expected)),
        }
    }

    fn take_case(&mut self, path: &str) -> Vec<(String, Vec<u8>)> {
        let case = self.cases().into_iter().find(|case| case.path == path);
        let paths = case.into_iter().flat_map(|case| [Some(case.path), case.expected]).flatten();
        paths.filter_map(|path| self.files.remove_entry(&path)).collect()
    }

    /// Puts the case at `path` in the group that had it under its `old` path, or else in the first.
    fn name_in_a_group(&mut self, path: &str, old: Option<&str>) -> Result<(), Error> {
        let folder = path.split('/').next().unwrap_or(path);
        let mut others = self.cases();
        others.retain(|case| case.path != path && matcher(folder)(&case.path));
        self.edit_spec(|spec| {
            let mut groups: Vec<&mut Table> = tables_mut(spec, "group").collect();
            if groups.iter().any(|group| names(group, path)) {
                return;
            }
            // A whole folder is named only where that takes no case from another group.
            let pattern = if others.is_empty() { folder } else { path };
            let had_it = |group: &&mut Table| {
                !is_hidden_group(group) && old.is_some_and(|old| names(group, old))
            };
            let index = groups
                .iter()
                .position(had_it)
                .or(groups.iter().position(|group| !is_hidden_group(group)));
            if let Some(group) = groups.get_mut(index.unwrap_or(0)) {
                array_mut(group, "files").push(pattern.into());
            }
        })
    }

    /// A pattern that names no case is an error.
    fn drop_empty_patterns(&mut self) -> Result<(), Error> {
        let cases = self.cases();
        let names_any = |pattern: &Value| {
            let matches = matcher(pattern.as_str().unwrap_or_default());
            cases.iter().any(|case| matches(&case.path))
        };
        self.edit_spec(|spec| {
            for group in tables_mut(spec, "group").filter(|group| group.contains_key("files")) {
                array_mut(group, "files").retain(names_any);
            }
        })
    }
}
