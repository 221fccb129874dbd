//! Submissions in, grades out: for Moodle, Canvas, Gradescope or a plain folder.
//!
//! A [`Download`] tells the students apart. A [`Grader`] unpacks each one's files into an output
//! [`Folder`], finds the programs and judges them. The [`Grades`] are plain data. A [`Class`]
//! makes them final with the teacher's [`Adjustments`], and a [`Worksheet`] takes them back to the
//! course site.
//!
//! ```no_run
//! use gridlab_classroom::{Download, Folder, Grader};
//! use gridlab_judge::Exercise;
//! use gridlab_native::Isolation;
//!
//! let download = Download::open("submissions.zip".as_ref(), &[])?;
//! let folder = Folder::open("grades".as_ref(), &download)?;
//! let exercises = vec![Exercise::built_in("robot-pyramid")?];
//! let grader = Grader::new(exercises, folder.seed(None)?, Isolation::default())?;
//! let page = |_: &[_], name: &str| format!("A report for {name}");
//! let grades = grader.grade(&download, &folder, 2, &page, &())?;
//! folder.save_grades(&grades)?;
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

#[macro_use(pattern)]
extern crate gridlab_text;

mod adjustments;
mod class;
mod copies;
mod download;
mod error;
mod feedback;
mod final_score;
mod find;
mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grader;
mod grades;
pub mod gradescope;
mod remarks;
mod summary;
mod table;
mod text;
mod worksheet;

pub use adjustments::{Adjustments, Edit};
pub use class::Class;
pub use download::Download;
pub use find::program_in;
pub use folder::Folder;
pub use grader::{Grader, Page};
pub use grades::{
    Adjustment, Copies, Graded, Grades, ManualPart, Side, SourceLine, Student, Task, Team,
};
pub use summary::{Band, Place, SharedFailure};
pub use worksheet::{Column, Layout, Worksheet};
