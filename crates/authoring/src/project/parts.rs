//! Changes to `course.toml`.

use gridlab_judge::Error;
use gridlab_messages::message;
use serde::Deserialize;
use toml::{Table, Value};

use super::{COURSE_FILE, Project};
use crate::draft::{array_mut, set_wording, tables_mut};

/// A change to the course's keys, its parts, or their order. Parts count from 0.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants say what their fields are")]
pub enum PartEdit {
    /// Sets a key of the course, or of a `part`, to the `value` that was typed. An empty one removes it.
    Set { part: Option<usize>, key: String, value: String },
    /// Adds a language to those that are allowed, or takes it away. With none, all are.
    Allow { language: String, value: bool },
    /// Adds an empty part at the end.
    AddPart,
    /// Removes a part. The folders of its exercises stay.
    RemovePart { part: usize },
    /// Swaps a part with the one after it.
    SwapParts { part: usize },
    /// Puts an exercise at the end of a part, or of the last one.
    List {
        part: usize,
        #[serde(alias = "value")]
        exercise: String,
    },
    /// Takes an exercise out of a part, with the part's questions about it.
    Unlist { part: usize, exercise: String },
    /// Moves an exercise one place, into the part before or after if it is at the end of its own.
    Move { part: usize, exercise: String, is_up: bool },
}

fn new_part(parts: &[Value]) -> Value {
    let titles =
        (parts.len() + 1..).map(|number| message!("authoring-part-title", number).to_string());
    let is_free = |title: &String| {
        parts
            .iter()
            .filter_map(Value::as_table)
            .all(|part| Project::wording(part, "title") != title)
    };
    let title = titles.into_iter().find(is_free).expect("there are always more numbers");
    Value::Table(Table::from_iter([("title".into(), title.into())]))
}

/// A student who has only the link could not run the others.
const BROWSER_LANGUAGES: &str = r#"["c", "cpp", "python"]"#;

impl Project {
    /// Writes its `course.toml`, if it has none. Students' work is kept under the `id`.
    pub fn begin(&mut self, id: &str) {
        if self.folder.text(COURSE_FILE).is_none() {
            let [id, title] =
                [id.into(), message!("authoring-course-title").to_string()].map(Value::String);
            let part = new_part(&[]);
            let text = format!(
                "format = 1\nid = {id}\ntitle = {title}\nlanguages = {BROWSER_LANGUAGES}\n\n\
                 [[part]]\ntitle = {}\n",
                part["title"]
            );
            self.folder.write(COURSE_FILE, &text);
        }
    }

    pub(super) fn edit_parts(&mut self, edit: &PartEdit) -> Result<(), Error> {
        self.folder.edit_table(COURSE_FILE, |course| apply(course, edit))?
    }

    /// Takes an exercise and its quiz out of every part.
    pub(super) fn unlist_everywhere(&mut self, exercise: &str) -> Result<(), Error> {
        self.folder.edit_table(COURSE_FILE, |course| {
            for part in tables_mut(course, "part") {
                take(part, exercise);
                remove_from(part, "quizzes", |quiz| quiz.as_str() == Some(exercise));
            }
        })
    }
}

/// An edit of a part that is no longer there does nothing.
fn apply(course: &mut Table, edit: &PartEdit) -> Result<(), Error> {
    match edit {
        PartEdit::Set { part: None, key, value } => set(course, key, value)?,
        PartEdit::Set { part: Some(part), key, value } => {
            tables_mut(course, "part").nth(*part).map_or(Ok(()), |part| set(part, key, value))?;
        }
        PartEdit::Allow { language, value } => {
            remove_from(course, "languages", |other| other.as_str() == Some(language));
            if *value {
                array_mut(course, "languages").push(language.as_str().into());
            }
        }
        PartEdit::AddPart => {
            let parts = array_mut(course, "part");
            parts.push(new_part(parts));
        }
        PartEdit::RemovePart { part } => {
            let parts = array_mut(course, "part");
            if *part < parts.len() {
                parts.remove(*part);
            }
        }
        PartEdit::SwapParts { part } => {
            if let Some([one, other, ..]) = array_mut(course, "part").get_mut(*part..) {
                std::mem::swap(one, other);
            }
        }
        PartEdit::List { part, exercise } => {
            let parts = array_mut(course, "part");
            if parts.is_empty() {
                parts.push(new_part(&[]));
            }
            let part = tables_mut(course, "part").take(part.saturating_add(1)).last();
            if let Some(part) = part.filter(|part| {
                !exercise.is_empty()
                    && !Project::names(part, "exercises").contains(&exercise.as_str())
            }) {
                array_mut(part, "exercises").push(exercise.as_str().into());
            }
        }
        PartEdit::Unlist { part, exercise } => {
            tables_mut(course, "part").nth(*part).map(|part| take(part, exercise));
        }
        PartEdit::Move { part, exercise, is_up } => {
            shift(&mut tables_mut(course, "part").collect::<Vec<_>>(), *part, exercise, *is_up);
        }
    }
    Ok(())
}

fn set(table: &mut Table, key: &str, typed: &str) -> Result<(), Error> {
    let is_translated = table.get(key).is_some_and(Value::is_table);
    let text = typed.trim();
    match key {
        "title" => set_wording(table, key, text),
        "about" if is_translated || !text.is_empty() => set_wording(table, key, text),
        _ if text.is_empty() => drop(table.remove(key)),
        _ => drop(table.insert(key.into(), value_of(key, text)?)),
    }
    Ok(())
}

fn value_of(key: &str, text: &str) -> Result<Value, Error> {
    match key {
        "due" => Ok(text.parse().map_or_else(|_| text.into(), Value::Datetime)),
        "grace_minutes" | "late_penalty" => {
            let number = text.replace(',', ".").parse::<Value>().ok();
            number.filter(|number| number.is_integer() || number.is_float()).ok_or_else(|| {
                Error::request(
                    message!("authoring-not-number", text),
                    message!("authoring-not-number-help"),
                )
            })
        }
        _ => Ok(text.into()),
    }
}

/// Removes some items of an array, and the array if none is left. Gives them.
fn remove_from(table: &mut Table, key: &str, goes: impl Fn(&Value) -> bool) -> Vec<Value> {
    let (gone, kept): (Vec<Value>, Vec<Value>) =
        std::mem::take(array_mut(table, key)).into_iter().partition(goes);
    table.remove(key);
    table.extend((!kept.is_empty()).then(|| (key.into(), kept.into())));
    gone
}

/// Takes an exercise out of a part, and gives the part's questions about it.
fn take(part: &mut Table, exercise: &str) -> Vec<Value> {
    remove_from(part, "exercises", |name| name.as_str() == Some(exercise));
    remove_from(part, "ask", |ask| ask.get("exercise").and_then(Value::as_str) == Some(exercise))
}

fn shift(parts: &mut [&mut Table], from: usize, exercise: &str, is_up: bool) -> Option<()> {
    let step = |index: usize| if is_up { index.checked_sub(1) } else { Some(index + 1) };
    let names = Project::names(parts.get(from)?, "exercises");
    let index = names.iter().position(|name| *name == exercise)?;
    if let Some(other) = step(index).filter(|other| *other < names.len()) {
        array_mut(parts[from], "exercises").swap(index, other);
        return Some(());
    }
    let to = step(from).filter(|to| *to < parts.len())?;
    let asks = take(parts[from], exercise);
    remove_from(parts[to], "exercises", |name| name.as_str() == Some(exercise));
    let names = array_mut(parts[to], "exercises");
    names.insert(if is_up { names.len() } else { 0 }, exercise.into());
    if !asks.is_empty() {
        array_mut(parts[to], "ask").extend(asks);
    }
    Some(())
}
