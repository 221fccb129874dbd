//! An assignment as gridlab read it: all that grading needs, with no further call.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::Arc;

use gridlab_classroom::{Class, Content, Download, Entry, Folder, Roster, Work};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::marks::Mark;
use crate::{Address, ledger};

/// The last that was fetched.
const FETCHED: &str = "moodle/fetched";
/// The one that the folder's class is graded from.
const GRADED: &str = "moodle/graded";

/// What [`fetch`](crate::fetch) found. It holds no token, and under blind marking no identity.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    /// The assignment's.
    pub address: Address,
    /// Its name in Moodle.
    pub title: String,
    /// Its students, their teams and their times.
    pub roster: Roster,
    /// By each member's id.
    pub(crate) seats: BTreeMap<String, Seat>,
    pub(crate) works: Vec<Fetched>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Seat {
    pub attempt: u32,
    /// The stamp of their work or their team's, if there is any.
    pub work: Option<String>,
    pub mark: Mark,
}

/// One student's or team's work.
#[derive(Serialize, Deserialize)]
pub(crate) struct Fetched {
    pub id: String,
    pub name: String,
    /// Each file's path in the work, and its name among the copies or why there is none.
    pub files: Vec<(String, Result<String, Message>)>,
}

/// Where the copy of a file with this `name` is kept. The empty name is the folder of them all.
pub(crate) fn copy_path(name: &str) -> String {
    format!("{}/moodle/files/{name}", Folder::STATE).trim_end_matches('/').into()
}

impl Reading {
    /// The last that was fetched into `inbox`.
    pub fn fetched_into(inbox: &Folder) -> Option<Self> {
        inbox.read_sealed(FETCHED)
    }

    pub(crate) fn keep(&self, inbox: &Folder) -> Result<(), Error> {
        inbox.save_sealed(FETCHED, self)
    }

    /// The one that the `class` in `folder` was graded from. Fails if it came from a download.
    pub fn of_class(class: &Class, folder: &Folder) -> Result<Self, Error> {
        Self::graded_in(folder).filter(|_| class.options.terms.roster.is_some()).ok_or_else(|| {
            let cause =
                message!("moodle-not-from-moodle", path = folder.path().display().to_string());
            Error::request(cause, message!("moodle-not-from-moodle-help"))
        })
    }

    fn graded_in(folder: &Folder) -> Option<Self> {
        folder.read_sealed(GRADED)
    }

    /// Fails if `folder` holds the grades of another assignment than the one at `address`.
    pub fn check_folder(folder: &Folder, address: &Address) -> Result<(), Error> {
        match Self::graded_in(folder).filter(|kept| kept.address != *address) {
            Some(kept) => {
                let path = folder.path().display().to_string();
                let other = kept.address.to_string();
                let cause = message!("moodle-other-assignment", path, other);
                Err(Error::request(cause, message!("moodle-other-assignment-help")))
            }
            None => Ok(()),
        }
    }

    /// Makes it the one that `folder` is about to be graded from.
    ///
    /// Of each attempt, only the first reading says what gridlab may replace. So a grade that was
    /// changed in Moodle stays safe when the class is graded again.
    pub fn adopt(&self, folder: &Folder) -> Result<(), Error> {
        Self::check_folder(folder, &self.address)?;
        folder.forget_class()?;
        let before = Self::graded_in(folder).map(|kept| kept.seats).unwrap_or_default();
        for (id, seat) in &self.seats {
            let is_new = before.get(id).is_none_or(|old| old.attempt != seat.attempt);
            if is_new && ledger::Entry::kept(folder, id, seat.attempt).is_none() {
                ledger::Entry::new(seat.attempt, seat.mark.clone()).save(folder, id)?;
            }
        }
        folder.save_sealed(GRADED, self)
    }

    /// The work, from the copies in the `inbox` that it was fetched into.
    pub fn download(&self, inbox: &Arc<Folder>) -> Result<Download, Error> {
        if self.works.is_empty() {
            let cause = message!("moodle-no-work", title = &self.title);
            return Err(Error::request(cause, message!("moodle-no-work-help")));
        }
        let entry = |(path, copy): &(String, Result<String, Message>)| {
            let content = match copy {
                Ok(name) => {
                    let inbox = inbox.clone();
                    let path = copy_path(name);
                    Content::File(Box::new(move || {
                        Ok(Box::new(Cursor::new(inbox.storage().read(&path)?)) as Box<dyn Read>)
                    }))
                }
                Err(why) => Content::Unreadable(why.clone()),
            };
            Entry { path: path.clone(), content }
        };
        let work = |fetched: &Fetched| Work {
            id: fetched.id.clone(),
            name: fetched.name.clone(),
            entries: fetched.files.iter().map(entry).collect(),
        };
        Ok(Download::of_works(self.works.iter().map(work).collect()))
    }
}
