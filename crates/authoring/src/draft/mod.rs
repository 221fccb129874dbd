//! An exercise's files while a teacher changes them. They need not make a sound exercise.

mod cases;
mod programs;
mod shape;

use gridlab_engine::ParseError;
use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::{Locale, Message, message};
use toml::{Table, Value};

pub use self::cases::CaseFile;
pub use self::shape::{ShapeLines, Statement};
use crate::{Files, document};

const STATEMENT_FILE: &str = "statement.md";

/// A folder's files. Its changes keep every file, key and comment that they are not about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The folder's name.
    pub name: String,
    /// By their paths within it.
    pub files: Files,
}

impl Draft {
    /// The files of `exercise`.
    pub fn of(exercise: &Exercise) -> Self {
        let files = exercise.files().map(|(path, bytes)| (path.into(), bytes.into()));
        Self { name: exercise.name().into(), files: files.collect() }
    }

    /// The same, but a built-in exercise's statement and hints are in the reader's locale.
    pub fn copy_of(exercise: &Exercise) -> Self {
        let mut draft = Self::of(exercise);
        if exercise.is_built_in() {
            for path in [STATEMENT_FILE, "hints.md"] {
                let translated =
                    Locale::current().file(&format!("exercises/{}/{path}", exercise.name()));
                translated.into_iter().for_each(|text| draft.write(path, text));
            }
            draft
                .edit_spec(|spec| set_wording(spec, "title", exercise.title()))
                .expect("it has been read before");
        }
        draft
    }

    /// The exercise, or what is wrong with it.
    pub fn open(&self) -> Result<Exercise, Error> {
        Exercise::from_files(&self.name, self.files.clone())
    }

    /// How it spells `path`, which is as given if it has no such file.
    pub fn path_of<'a>(&'a self, path: &'a str) -> &'a str {
        let alike = || self.files.keys().find(|own| own.eq_ignore_ascii_case(path));
        if self.files.contains_key(path) { path } else { alike().map_or(path, String::as_str) }
    }

    /// A file's decoded text.
    pub fn text(&self, path: &str) -> Option<String> {
        self.files.get(self.path_of(path)).map(|bytes| gridlab_text::decode(bytes))
    }

    /// Makes or replaces a file.
    pub fn write(&mut self, path: &str, text: &str) {
        self.files.insert(self.path_of(path).into(), text.into());
    }

    /// The keys of `exercise.toml`.
    pub fn spec(&self) -> Result<Table, Error> {
        self.table(SPEC_FILE)
    }

    /// The keys of a TOML file.
    pub fn table(&self, path: &str) -> Result<Table, Error> {
        let text = self.text(path).unwrap_or_default();
        text.parse().map_err(|error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
            let cause =
                message!("authoring-bad-toml", line, cause = Message::verbatim(error.message()));
            Error::file(path, &text, ParseError::new(cause))
        })
    }

    pub(crate) fn edit_table<T>(
        &mut self,
        path: &str,
        change: impl FnOnce(&mut Table) -> T,
    ) -> Result<T, Error> {
        let before = self.table(path)?;
        let mut table = before.clone();
        let result = change(&mut table);
        if table != before {
            self.write(path, &document::rewritten(&self.text(path).unwrap_or_default(), &table));
        }
        Ok(result)
    }

    pub(crate) fn edit_spec<T>(
        &mut self,
        change: impl FnOnce(&mut Table) -> T,
    ) -> Result<T, Error> {
        self.edit_table(SPEC_FILE, change)
    }

    /// Its title, or its name while that cannot be read.
    pub fn title(&self) -> String {
        let title = self.spec().ok().and_then(|spec| Some(wording(spec.get("title")?)?.to_owned()));
        title.unwrap_or_else(|| self.name.clone())
    }

    /// Changes its title, and the heading with which its statement begins.
    pub fn set_title(&mut self, title: &str) -> Result<(), Error> {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        self.edit_spec(|spec| set_wording(spec, "title", &title))?;
        let statement = self.text(STATEMENT_FILE).unwrap_or_default();
        if let Some((_, rest)) =
            statement.split_once('\n').filter(|(first, _)| first.starts_with("# "))
        {
            self.write(STATEMENT_FILE, &format!("# {title}\n{rest}"));
        }
        Ok(())
    }

    /// Where a template wrote `old` and would now write `new`, changes what the teacher has not.
    fn follow(&mut self, old: &Files, new: &Files) {
        for path in old
            .keys()
            .chain(new.keys())
            .filter(|path| *path != SPEC_FILE && *path != STATEMENT_FILE)
        {
            if self.files.get(path) == old.get(path) {
                self.files.remove(path);
                self.files.extend(new.get(path).map(|bytes| (path.clone(), bytes.clone())));
            }
        }
        let [old, new] = [old, new].map(|files| gridlab_text::decode(&files[STATEMENT_FILE]));
        let [old, new] =
            [&old, &new].map(|text| text.trim_end().split("\n\n").skip(1).collect::<Vec<_>>());
        let Some(mut statement) = self.text(STATEMENT_FILE) else { return };
        if old.len() == new.len() {
            for (old, new) in old.iter().zip(&new) {
                statement = statement.replacen(old, new, 1);
            }
        } else {
            statement = statement.replacen(&old.join("\n\n"), &new.join("\n\n"), 1);
        }
        self.write(STATEMENT_FILE, &statement);
    }
}

/// The key of the version of a translated text that its reader is shown.
fn shown_version(versions: &Table) -> Option<&String> {
    let in_locale = |locale| versions.keys().find(|tag| Locale::closest(tag) == Some(locale));
    in_locale(Locale::current()).or(in_locale(Locale::english())).or(versions.keys().next())
}

/// A text that may be a table of translations.
pub(crate) fn wording(value: &Value) -> Option<&str> {
    match value {
        Value::Table(versions) => versions[shown_version(versions)?].as_str(),
        value => value.as_str(),
    }
}

/// Changes the text that [`wording`] gives, and keeps its translations.
pub(crate) fn set_wording(table: &mut Table, key: &str, text: &str) {
    if let Some(Value::Table(versions)) = table.get_mut(key)
        && let Some(tag) = shown_version(versions).cloned()
    {
        versions.insert(tag, text.into());
    } else {
        table.insert(key.into(), text.into());
    }
}

/// The tables of an array such as `[[group]]`.
pub(crate) fn tables_mut<'a>(
    table: &'a mut Table,
    key: &str,
) -> impl Iterator<Item = &'a mut Table> + use<'a> {
    table
        .get_mut(key)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
        .filter_map(Value::as_table_mut)
}

/// The array `key`, which is made if there is none. One value alone counts as an array.
pub(crate) fn array_mut<'a>(table: &'a mut Table, key: &str) -> &'a mut Vec<Value> {
    let value = table.entry(key).or_insert_with(|| Value::Array(Vec::new()));
    if !value.is_array() {
        *value = Value::Array(vec![value.clone()]);
    }
    value.as_array_mut().expect("it has just been made one")
}
