//! gridlab for a browser: JSON requests in, JSON answers out. `docs/browser.md` describes the whole.

#[cfg(target_family = "wasm")]
mod abi;
mod checker;
mod dispatch;
#[cfg(doctest)]
mod doc_examples;

#[cfg(feature = "class")]
mod author;
#[cfg(feature = "class")]
mod class;
mod pages;

mod judging;

mod host;
mod listener;
mod notes;

mod clang;
mod journal;
mod problem;
mod recipe;
mod worker;

pub use dispatch::Lab;
pub use judging::Judged;
pub use recipe::Sources;
pub use worker::{Order, Worker};
