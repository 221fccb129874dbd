//! What a teacher can ask of a project.

use gridlab_judge::{Error, Exercise, Language, Parameters};
use serde::Deserialize;

use super::{PartEdit, Project, Statement, folder_name};
use crate::template::{self, Signature};
use crate::{Draft, ShapeLines};

/// A change to a project. In JSON, the `value` of a form's field is always called that.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants say what their fields are")]
pub enum Change {
    /// Adds an exercise to the last part. With no `title` it keeps the template's. A copy is of `source`.
    New { template: Template, title: String, language: Language, source: String },
    /// Nothing, for a project that [begins](Project::begin) with its course.
    Begin,
    /// Removes an exercise's folder, and takes it out of the course.
    Remove { exercise: String },
    /// Changes an exercise.
    Exercise {
        exercise: String,
        #[serde(flatten)]
        edit: Edit,
    },
    /// Changes `course.toml`.
    Course(PartEdit),
}

/// What a new exercise starts from.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Template {
    /// [`template::plain`].
    Plain,
    /// [`template::function`].
    Function,
    /// [`template::shape`].
    Shape,
    /// A built-in exercise, or one of the project's.
    Copy,
}

/// A change to one exercise. Each is the method of [`Draft`] with a like name.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the methods say what they do")]
pub enum Edit {
    Title {
        value: String,
    },
    /// Sets a key of `exercise.toml` whose value is a word.
    Set {
        key: String,
        value: String,
    },
    Signature {
        value: String,
    },
    Shape {
        value: ShapeLines,
    },
    Solution {
        value: Language,
    },
    Generator {
        value: bool,
    },
    AddCases {
        cases: Vec<NewInput>,
        hidden: bool,
    },
    RemoveCase {
        path: String,
    },
    Hide {
        path: String,
        value: bool,
    },
    Expected {
        path: String,
        value: Option<String>,
    },
    AddSize {
        parameters: Parameters,
    },
}

/// An input, with the solution's output if that is known.
#[derive(Clone, Debug, Deserialize)]
pub struct NewInput {
    input: String,
    output: Option<String>,
}

impl Project {
    /// Makes a change, or none of it. Gives the name of an exercise that it adds.
    pub fn apply(
        &mut self,
        change: &Change,
        statement: Statement,
    ) -> Result<Option<String>, Error> {
        match change {
            Change::New { template, title, language, source } => {
                let mut draft = self.start(*template, *language, source, statement)?;
                if !title.trim().is_empty() {
                    draft.set_title(title)?;
                }
                draft.name = folder_name(&draft.title(), "exercise");
                return self.add(draft).map(Some);
            }
            Change::Begin => {}
            Change::Remove { exercise } => {
                self.unlist_everywhere(exercise)?;
                self.put(Draft { name: exercise.clone(), files: Default::default() });
            }
            Change::Exercise { exercise, edit } => {
                let mut draft = self.exercise(exercise)?;
                apply(&mut draft, edit, statement)?;
                self.put(draft);
            }
            Change::Course(edit) => self.edit_parts(edit)?,
        }
        Ok(None)
    }

    fn start(
        &self,
        template: Template,
        language: Language,
        source: &str,
        statement: Statement,
    ) -> Result<Draft, Error> {
        let draft = |files| Draft { name: String::new(), files };
        Ok(match template {
            Template::Plain => draft(template::plain(Some(language))),
            Template::Function => draft(template::function(&Signature::example(), language)),
            Template::Shape => Draft::of(&template::shape(
                "shape",
                &template::stairs(),
                template::STAIRS_UP_TO,
                statement,
            )?),
            Template::Copy if self.exercise_names().contains(&source) => self.exercise(source)?,
            Template::Copy => Draft::copy_of(&Exercise::built_in(source)?),
        })
    }
}

fn apply(draft: &mut Draft, edit: &Edit, statement: Statement) -> Result<(), Error> {
    match edit {
        Edit::Title { value } => draft.set_title(value),
        Edit::Set { key, value } => {
            draft.edit_spec(|spec| drop(spec.insert(key.clone(), value.as_str().into())))
        }
        Edit::Signature { value } => draft.set_signature(&value.parse()?),
        Edit::Shape { value } => draft.set_shape(value, statement),
        Edit::Solution { value } => draft.set_solution(*value),
        Edit::Generator { value } => draft.set_generator(*value),
        Edit::AddCases { cases, hidden } => cases.iter().try_for_each(|case| {
            draft.add_case(&case.input, case.output.as_deref(), *hidden).map(drop)
        }),
        Edit::RemoveCase { path } => draft.remove_case(path),
        Edit::Hide { path, value } => draft.set_hidden(path, *value),
        Edit::Expected { path, value } => {
            draft.set_expected(path, value.as_deref());
            Ok(())
        }
        Edit::AddSize { parameters } => draft.add_size(parameters),
    }
}
