//! Submissions in, grades out: for Moodle, Canvas, Gradescope or a plain folder.
//!
//! A [`Download`] tells the students apart. A [`Grader`] unpacks each one's files into an output
//! [`Folder`], finds the programs and judges them. The [`Grades`] are plain data. A [`Class`]
//! makes them final with the teacher's [`Adjustments`], and a [`Worksheet`] takes them back to the
//! course site.
//!
//! The crate touches no file, clock or process itself: a folder lies in a [`Storage`], and
//! programs run on the judge's [`Host`](gridlab_judge::host::Host).
//!
//! ```
//! use gridlab_classroom::{Adjustments, Folder, Memory};
//!
//! let folder = Folder::new(Memory::default());
//! assert_eq!(folder.seed(None, || 7)?, 7);
//! assert_eq!(folder.seed(None, || 8)?, 7);
//! folder.save(Folder::ADJUSTMENTS, "id,add\n101,five")?;
//! assert!(Adjustments::read(&folder).is_err());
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
mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grader;
mod grades;
pub mod gradescope;
mod remarks;
mod sections;
mod storage;
mod summary;
mod table;
mod terms;
mod text;
mod typed_text;
mod worksheet;

pub use adjustments::{Adjustments, Audience, Edit, Outcome, Spot};
pub use class::{Class, Options};
pub use download::{Content, Download, Entry, Work};
pub use error::writing;
pub use folder::Folder;
pub use grader::{Grader, Guard, Page, Pending};
pub use grades::{
    Adjustment, Copies, Graded, Grades, HandedIn, ManualPart, Side, SourceLine, Student, Target,
    Task, Team, Times,
};
pub use storage::{Fill, Memory, Reader, Storage, Writer};
pub use summary::{Band, SharedFailure, Standing};
pub use terms::{Assignment, Extension, Member, Roster, StudentTerms, Terms};
pub use text::points;
pub use worksheet::{Column, Layout, Upload, Worksheet, comment_with, scaled};
