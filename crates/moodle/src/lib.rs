//! Gets a class's work from Moodle's web services, and returns the grades.
//!
//! [`fetch`] makes a [`Reading`] of an assignment, from which a class is graded. A [`Plan`] says
//! what publishing those grades would change, and then sends them.
//!
//! The crate has no network. Its work runs inside a [`Talk`], which hands each [`Request`] to its
//! caller and waits for the [`Reply`].
//!
//! ```
//! use gridlab_moodle::{Address, Reply, Step, Talk};
//!
//! let address = Address::parse("https://example.edu/moodle/mod/assign/view.php?id=7")?;
//! let mut talk = Talk::new(async move |line| line.sign_in(&address, "teacher", "secret").await);
//! let Step::Ask(request) = talk.resume(None) else { panic!() };
//! assert_eq!(request.url, "https://example.edu/moodle/login/token.php");
//! let reply = Reply::Answered { status: 200, body: br#"{"token": "0a1b"}"#.to_vec() };
//! assert!(matches!(talk.resume(Some(reply)), Step::Done(Ok(_))));
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

mod address;
mod assignment;
mod client;
mod failure;
mod fetch;
mod files;
mod ledger;
mod marks;
mod publish;
mod reading;
mod replies;
mod talk;
mod token;

pub use address::Address;
pub use client::Moodle;
pub use fetch::fetch;
pub use publish::{Graded, Plan, Row, Section, Status};
pub use reading::Reading;
pub use talk::{Line, Reply, Request, Step, Talk};
pub use token::Token;
