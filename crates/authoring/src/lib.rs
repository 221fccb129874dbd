//! What a teacher does with an exercise before handing it out: start it from a [`template`],
//! [`check()`] it, look for wrong [`variants`] that pass, and [`pack()`] it. A [`project`] is a
//! course's files as a page edits them.
//!
//! ```
//! use gridlab_authoring::template;
//! use gridlab_judge::{Exercise, Language};
//!
//! let signature = "total(numbers: list[int]) -> int".parse()?;
//! let exercise = Exercise::from_files("total", template::function(&signature, Language::Python))?;
//! assert!(exercise.starter(Language::C).unwrap().text().contains("int total(const int numbers[]"));
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

#[macro_use(pattern)]
extern crate gridlab_text;

// From the top layer down: each imports only from those below it.
pub mod project;

mod check;
mod pack;
pub mod variants;

mod draft;

pub mod inputs;
pub mod template;

mod cost;
mod document;
mod observation;

pub use self::check::{check, check_some};
pub use self::cost::{ObviousCost, ObviousSize, obvious_cost};
pub use self::draft::{CaseFile, Draft, ShapeLines};
pub use self::observation::Observation;
pub use self::pack::{Pack, pack};

/// Contents by path, with `/` between the parts.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;
