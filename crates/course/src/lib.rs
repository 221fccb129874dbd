//! A course: exercises in order, in parts that have dates.
//!
//! A [`Course`] is a folder with a `course.toml`, whose keys are a [`Spec`]. It packs to one zip
//! for students, and to one for the teacher. A student returns a [`HandIn`] for each part.
//! The crate touches no file or clock.
//!
//! ```
//! use gridlab_course::Course;
//!
//! let text = "format = 1\ntitle = 'Loops'\n[[part]]\ntitle = 'One'\nexercises = ['queens']";
//! let course = Course::from_files("loops", [("course.toml".into(), text.into())])?;
//! let again = Course::from_zip("loops.zip", &course.teachers_zip()?)?;
//! assert_eq!(again.part("one")?.exercises, ["queens"]);
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

#[macro_use(pattern)]
extern crate gridlab_text;

// From the top layer down: each imports only from those below it.
mod hand_in;
mod notes;
mod pack;
mod template;

mod course;
mod media;

mod spec;

pub mod archive;
mod text;
mod time;

pub use archive::MAX_ZIP_BYTES;
pub use course::Course;
pub use hand_in::{HandIn, Work};
pub use media::Media;
pub use pack::CoursePack;
pub use spec::{Ask, AskKind, Part, Spec};
pub use text::Text;
pub use time::Time;
