//! `author.html`: a teacher's project as forms, and what its checks find.
//!
//! A control has the [`Change`](gridlab_authoring::project::Change) that it asks for as JSON, in
//! `data-change`, or the path of the file that it edits, in `data-file`. `site/author/sheet.js` does the rest.

mod course;
mod exercise;
mod fault;
pub mod results;

use gridlab_authoring::project::Project;
use gridlab_judge::{Exercise, Language};
use minijinja::{Value, context};
use serde::Deserialize;
use serde_json::json;

use crate::html;
use crate::sheet::Sheet;

/// Which of its forms the page shows.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "form", rename_all = "kebab-case")]
pub enum Place {
    /// The templates.
    New,
    /// The parts, and the downloads.
    Course,
    /// One exercise.
    Exercise {
        /// Its folder.
        name: String,
    },
}

/// The page around the forms.
pub(super) fn sheet() -> Sheet {
    Sheet::new("author", json!({}))
}

/// The row of tabs and the form at `place` as `html`, and the course's `title`. `runs` says which
/// languages can be run.
pub fn form(project: &Project, place: &Place, runs: fn(Language) -> bool) -> serde_json::Value {
    let course = project.course().unwrap_or_default();
    let title = Project::wording(&course, "title");
    let own = own_exercises(project);
    let language = |&language: &Language| {
        context! { name => language.name(), title => language.to_string(), runs => runs(language) }
    };
    let built_in = || {
        let all = Exercise::BUILT_IN.iter().filter_map(|name| Exercise::built_in(name).ok());
        all.map(|exercise| context! { name => exercise.name(), title => exercise.title() })
            .collect::<Vec<_>>()
    };
    let draft = match place {
        Place::Exercise { name } => project.exercise(name).ok(),
        _ => None,
    };
    let (form, data) = match (place, &draft) {
        (Place::New, _) => ("new", context! { built_in => built_in() }),
        (_, Some(draft)) => ("exercise", exercise::variables(draft)),
        // Another tab may have removed the exercise.
        _ => ("course", context! { built_in => built_in(), ..course::variables(project) }),
    };
    let languages: Vec<Value> = Language::EVERY.iter().map(language).collect();
    let has_course = !project.files().is_empty();
    let html =
        html::fill("author/form.html", context! { form, own, languages, has_course, ..data });
    json!({ "html": html, "title": title, "form": form })
}

/// The name and the title of each of its folders: in the course's order, and then those that it leaves out.
fn own_exercises(project: &Project) -> Vec<Value> {
    let course = project.course().unwrap_or_default();
    let listed: Vec<&str> =
        course::parts(&course).flat_map(|part| Project::names(part, "exercises")).collect();
    let mut names = project.exercise_names();
    names.sort_by_key(|name| listed.iter().position(|other| other == name).unwrap_or(usize::MAX));
    let describe = |name: &str| {
        Some(
            context! { name, title => project.exercise(name).ok()?.title(), is_listed => listed.contains(&name) },
        )
    };
    names.into_iter().filter_map(describe).collect()
}
