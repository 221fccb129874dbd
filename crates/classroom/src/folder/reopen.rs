//! Going on with a graded class, without its download.

use std::fs;
use std::path::Path;

use gridlab_judge::Error;
use serde::{Deserialize, Serialize};

use super::records::Stored;
use super::{Folder, remove};
use crate::download::STATE;
use crate::error::request;
use crate::{Class, Graded, Grades, Student, Task, Worksheet};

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

/// A line of one of a program's files.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// The file's path within the submission.
    pub file: String,
    /// From 1.
    pub number: usize,
    /// Without its end.
    pub text: String,
}

fn class_file() -> String {
    format!("{STATE}/class")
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

    /// For when the files and reports that the stored class speaks of are about to change.
    pub(crate) fn forget_class(&self) -> Result<(), Error> {
        remove(&self.path.join(class_file()))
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

    /// The lines of all the files of one of a student's programs.
    pub fn listing(&self, student: &Student, graded: &Graded) -> Vec<SourceLine> {
        let folder = self.path.join(student.folder.as_deref().unwrap_or_default());
        let mut lines = Vec::new();
        for file in [&graded.file].into_iter().chain(&graded.other_files) {
            let text = gridlab_text::decode(&fs::read(folder.join(file)).unwrap_or_default());
            let line = |(number, text): (usize, &str)| SourceLine {
                file: file.clone(),
                number,
                text: text.into(),
            };
            lines.extend((1..).zip(text.lines()).map(line));
        }
        lines
    }
}
