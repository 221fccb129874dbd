//! What a course says of the work that is graded: its exercises, its date, and what else it asks for.

mod roster;
mod students;

use gridlab_course::{Ask, Course, Part, Time};
use gridlab_judge::{Error, Exercise, Language};
use gridlab_messages::{Locale, Message, message};
use serde::{Deserialize, Serialize};

pub use self::roster::{Member, Roster};
pub use self::students::{Extension, StudentTerms};

/// All that bears on a grade but needs no program run. The default has no date, and allows all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Terms {
    /// When the work was due.
    pub due: Option<Time>,
    /// How long after that, or after an extension, work is still on time.
    pub grace_minutes: u32,
    /// The course's percentage for each day of lateness.
    pub late_penalty: Option<f64>,
    /// The languages that programs may be in. Empty allows all.
    pub languages: Vec<Language>,
    /// The language that feedback is written in, such as `es`.
    pub locale: Option<String>,
    /// What is handed in besides programs, each with its points.
    pub asks: Vec<Ask>,
    /// Sections, extensions and exact times.
    pub students: Vec<StudentTerms>,
    /// The class, if its course site was asked directly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roster: Option<Roster>,
    /// What the teacher should know of these terms.
    pub(crate) notes: Vec<Message>,
}

/// A part of a course, or all of it, ready to grade.
pub struct Assignment {
    /// For the [`Grader`](crate::Grader).
    pub exercises: Vec<Exercise>,
    /// For the [`Options`](crate::Options).
    pub terms: Terms,
}

impl Terms {
    /// The locale that feedback is written in: the course's, or else the teacher's.
    pub fn students_locale(&self) -> Locale {
        self.locale.as_deref().and_then(Locale::closest).unwrap_or_else(Locale::current)
    }
}

impl Assignment {
    /// The part of `course` that has this `title`, or else all of its parts together.
    pub fn of(course: &Course, title: Option<&str>) -> Result<Self, Error> {
        let parts = graded_parts(course, title)?;
        if parts.is_empty() {
            let help = message!("terms-nothing-to-grade-help");
            return Err(Error::request(message!("terms-nothing-to-grade"), help));
        }
        let mut exercises: Vec<Exercise> = Vec::new();
        for name in parts.iter().flat_map(|part| &part.exercises) {
            if exercises.iter().all(|exercise| exercise.name() != name) {
                exercises.push(course.exercise(name)?);
            }
        }
        let with_points =
            |ask: &Ask| Ask { points: Some(ask.points_in(&exercises)), ..ask.clone() };
        let due = parts.iter().filter_map(|part| part.due).reduce(Time::max);
        let has_other_date = parts.iter().any(|part| part.due.is_some() && part.due != due);
        let spec = course.spec();
        let terms = Terms {
            due,
            grace_minutes: spec.grace_minutes.unwrap_or(0),
            late_penalty: spec.late_penalty,
            languages: spec.languages.clone(),
            locale: spec.locale.clone(),
            asks: parts.iter().flat_map(|part| &part.asks).map(with_points).collect(),
            students: StudentTerms::of(course, title)?,
            roster: None,
            notes: Vec::from_iter(has_other_date.then(|| message!("terms-several-dates"))),
        };
        Ok(Self { exercises, terms })
    }
}

fn graded_parts<'a>(course: &'a Course, title: Option<&str>) -> Result<Vec<&'a Part>, Error> {
    let parts = match title {
        Some(title) => std::slice::from_ref(course.part(title)?),
        None => &course.spec().parts,
    };
    Ok(parts.iter().filter(|part| part.has_work()).collect())
}
