//! Going on with a graded class, without its download.

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Class, Options};
use crate::error::request;
use crate::folder::{Stored, read_sealed};
use crate::{Folder, Grades, Storage, Student, Task, Worksheet};

const OPTIONS: &str = "options";

#[derive(Serialize, Deserialize)]
struct Saved<W> {
    seed: u64,
    max_score: f64,
    exercises: Vec<Task>,
    students: Vec<Stored>,
    notes: Vec<Message>,
    worksheet: Option<W>,
    options: Option<Options>,
    /// The only option that gridlab 0.1 stored.
    #[serde(skip_serializing)]
    late_penalty: Option<f64>,
}

impl Class {
    /// The class that was last kept in `storage`.
    pub fn kept_in(storage: &dyn Storage) -> Result<Self, Error> {
        let saved: Saved<Worksheet> = read_sealed(storage, Folder::CLASS).ok_or_else(|| {
            let path = storage.path().display().to_string();
            request(message!("folder-unfinished", path), message!("folder-unfinished-help"))
        })?;
        let students: Vec<Student> = saved.students.into_iter().map(Student::from).collect();
        let options = saved.options.unwrap_or_else(|| Options {
            late_penalty: saved.late_penalty.filter(|&percent| percent > 0.0),
            partial: students
                .iter()
                .flat_map(|student| &student.results)
                .any(|graded| graded.report.partial),
            ..Options::default()
        });
        let grades = Grades {
            format: Grades::FORMAT,
            seed: saved.seed,
            max_score: saved.max_score,
            exercises: saved.exercises,
            students,
            notes: saved.notes,
            manual: Vec::new(),
            copies: Vec::new(),
        };
        Ok(Self { grades, worksheet: saved.worksheet, options })
    }

    /// Stores the class, for [`Class::kept_in`].
    pub fn keep(&self, folder: &Folder) -> Result<(), Error> {
        let grades = &self.grades;
        let saved = Saved {
            seed: grades.seed,
            max_score: grades.max_score,
            exercises: grades.exercises.clone(),
            students: grades.students.iter().map(Stored::from).collect(),
            notes: grades.notes.clone(),
            worksheet: self.worksheet.as_ref(),
            options: Some(self.options.clone()),
            late_penalty: None,
        };
        folder.save_sealed(Folder::CLASS, &saved)
    }
}

impl Options {
    /// Those of the last run in `storage`, finished or not.
    pub fn kept_in(storage: &dyn Storage) -> Self {
        let of_class = || Class::kept_in(storage).ok().map(|class| class.options);
        read_sealed(storage, OPTIONS).or_else(of_class).unwrap_or_default()
    }

    /// Stores them, for [`Options::kept_in`].
    pub fn keep(&self, folder: &Folder) -> Result<(), Error> {
        folder.save_sealed(OPTIONS, self)
    }
}
