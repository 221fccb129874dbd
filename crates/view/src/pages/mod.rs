//! gridlab's pages: fields in, HTML out.
//!
//! Nothing here uses a server, a file, a clock, a thread or a random number. The caller's
//! [`Services`] supply those, so the same pages run in `gridlab serve` and in a browser's worker.
//!
//! ```
//! # use std::{sync::Arc, time::Duration};
//! # use gridlab_engine::{Watch, checkers::Endgames};
//! use gridlab_view::pages::{Form, Services, Visit};
//!
//! struct Patient;
//!
//! impl Services for Patient {
//!     fn watch(&self) -> &dyn Watch { &() }
//!     fn timer(&self, _: Duration) -> Box<dyn Watch> { Box::new(()) }
//!     fn seed(&self) -> u64 { 1 }
//!     fn endgames(&self) -> Option<Arc<Endgames>> { None }
//!     fn has_program(&self) -> bool { false }
//! }
//!
//! let visit = Visit { form: Form::read("n=4&act=complete"), file: &[], services: &Patient };
//! assert!(gridlab_view::pages::fragment("queens", &visit)?.contains("Solved: 4 queens"));
//! # Ok::<(), gridlab_view::pages::Problem>(())
//! ```

pub mod author;
pub mod course;
mod exercises;
mod form;
mod front;
pub mod judged;
pub mod opening;
mod problem;
mod routes;
mod teach;
mod topics;
mod visit;
pub mod workshop;

pub use crate::sheet::{Bundle, Links};
pub use form::Form;
pub use problem::Problem;
pub use routes::{Page, Status, documents, fragment, is_topic, page, topic_names};
pub use visit::{Services, Visit};
