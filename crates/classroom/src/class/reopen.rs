//! Going on with a graded class, without its download.

use std::path::Path;

use gridlab_judge::Error;
use serde::{Deserialize, Serialize};

use crate::download::STATE;
use crate::error::request;
use crate::folder::{Stored, class_file};
use crate::{Class, Folder, Grades, Student, Task, Worksheet};

#[derive(Serialize, Deserialize)]
struct Saved<W> {
    seed: u64,
    max_score: f64,
    exercises: Vec<Task>,
    students: Vec<Stored>,
    notes: Vec<String>,
    worksheet: Option<W>,
    late_penalty: Option<f64>,
}

impl Folder {
    /// Stores `class`, for [`Folder::reopen`].
    pub fn keep(&self, class: &Class) -> Result<(), Error> {
        let grades = &class.grades;
        let saved = Saved {
            seed: grades.seed,
            max_score: grades.max_score,
            exercises: grades.exercises.clone(),
            students: grades.students.iter().map(Stored::from).collect(),
            notes: grades.notes.clone(),
            worksheet: class.worksheet.as_ref(),
            late_penalty: class.late_penalty,
        };
        self.save_sealed(&class_file(), &saved)
    }

    /// Opens the folder at `path`, with the class that was last kept there.
    pub fn reopen(path: &Path) -> Result<(Self, Class), Error> {
        let unfinished = || {
            let cause = format!("{} holds no finished grading by this gridlab", path.display());
            request(cause, "run gridlab grade with it as --out, and then try again")
        };
        if !path.join(STATE).is_dir() {
            return Err(unfinished());
        }
        let folder = Self::lock(path)?;
        let saved: Saved<Worksheet> = folder.read_sealed(&class_file()).ok_or_else(unfinished)?;
        let grades = Grades {
            format: Grades::FORMAT,
            seed: saved.seed,
            max_score: saved.max_score,
            exercises: saved.exercises,
            students: saved.students.into_iter().map(Student::from).collect(),
            notes: saved.notes,
            copies: Vec::new(),
        };
        Ok((folder, Class { grades, worksheet: saved.worksheet, late_penalty: saved.late_penalty }))
    }
}
