//! What is allowed in a course, but may not be what its teacher meant.

use gridlab_judge::{Exercise, Language};
use gridlab_messages::{Locale, Message, message};

use crate::spec::{Ask, Part, Spec};

impl Spec {
    /// What the teacher should know before handing out the course, which has these `exercises`.
    pub fn notes(&self, exercises: &[Exercise]) -> Vec<Message> {
        let mut notes = Vec::new();
        if let Some(tag) = self.locale.as_ref().filter(|tag| Locale::closest(tag).is_none()) {
            notes.push(message!("course-note-locale", tag));
        }
        for exercise in exercises {
            let has_starter = |&language: &Language| exercise.starter(language).is_some();
            if !self.languages.is_empty() && !self.languages.iter().any(has_starter) {
                notes.push(message!("course-note-no-starter", name = exercise.name()));
            }
        }
        for part in &self.parts {
            notes.extend(notes_on(part, exercises));
        }
        notes
    }
}

fn notes_on(part: &Part, exercises: &[Exercise]) -> Vec<Message> {
    let title = part.title.to_string();
    let mut notes = Vec::new();
    if part.due.is_some() && part.has_work() && part.hand_in.is_none() {
        notes.push(message!("course-note-no-hand-in", title));
    }
    let is_unmarked = |ask: &&Ask| ask.points.is_none() && ask.points_in(exercises) == 0.0;
    let unmarked = part.asks.iter().filter(is_unmarked);
    notes.extend(unmarked.map(|ask| message!("course-note-no-points", id = ask.id())));
    notes
}

impl Ask {
    /// The most that it earns: its own points, or those that its exercise gives its name.
    pub fn points_in(&self, exercises: &[Exercise]) -> f64 {
        let own =
            exercises.iter().filter(|exercise| self.exercise.as_deref() == Some(exercise.name()));
        let declared = own.flat_map(Exercise::manual_parts).find(|(name, _)| *name == self.name);
        self.points.or(declared.map(|(_, points)| points)).unwrap_or(0.0)
    }
}
