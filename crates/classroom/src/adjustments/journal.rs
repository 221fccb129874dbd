//! Keeps a spreadsheet from erasing what `gridlab review` wrote while it had the file open.
//!
//! Each change has a number, which goes into the file's header. A file with a lower number is an
//! older copy, and gets the later changes again. A row that is missing from a file with the right
//! number was deleted on purpose.

use std::collections::BTreeMap;

use gridlab_judge::Error;
use gridlab_messages::message;
use serde::{Deserialize, Serialize};

use super::Adjustments;
use super::entry::Entry;
use super::rewrite::Rewrite;
use crate::Folder;
use crate::table::BYTE_ORDER_MARK;

const JOURNAL: &str = "review";

#[derive(Default, Serialize, Deserialize)]
struct Journal {
    revision: u64,
    /// The last change to the rows that have each key, in the order made.
    changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
struct Change {
    revision: u64,
    entry: Entry,
    /// How many such rows the file had afterwards.
    count: usize,
}

/// For when the teacher has deleted the file, to start again.
pub(super) fn forget(folder: &Folder) -> Result<(), Error> {
    folder.save_sealed(JOURNAL, &Journal::default())
}

impl Adjustments {
    fn by_key(&self) -> BTreeMap<String, Vec<&Entry>> {
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        self.entries.iter().for_each(|entry| entries.entry(entry.key()).or_default().push(entry));
        entries
    }

    /// These with the changes that this copy of the file has not seen.
    pub(super) fn caught_up(self, folder: &Folder) -> Result<Self, Error> {
        let journal: Journal = folder.read_sealed(JOURNAL).unwrap_or_default();
        if self.revision() >= journal.revision {
            return Ok(self);
        }
        let present = self.by_key();
        let mut rewrite = Rewrite::default();
        for change in journal.changes.iter().filter(|change| change.revision > self.revision()) {
            let present = present.get(&change.entry.key()).map_or(&[][..], Vec::as_slice);
            let spare = present.iter().skip(change.count);
            rewrite.remove.extend(spare.map(|entry| entry.adjustment.line));
            rewrite.add.extend((present.len()..change.count).map(|_| change.entry.clone()));
        }
        let count = rewrite.add.len() + rewrite.remove.len();
        if count > 0 {
            folder.note(message!("adjustments-restored", file = Folder::ADJUSTMENTS, count));
        }
        let caught_up = self.rewritten(&rewrite, journal.revision)?;
        caught_up.write(folder)?;
        Ok(caught_up)
    }

    /// Saves these, which are the revision after `earlier`.
    pub(super) fn save_after(&self, earlier: &Self, folder: &Folder) -> Result<(), Error> {
        let mut journal: Journal = folder.read_sealed(JOURNAL).unwrap_or_default();
        let revision = self.revision();
        let (before, after) = (earlier.by_key(), self.by_key());
        for entry in earlier.entries.iter().chain(&self.entries) {
            let key = entry.key();
            let count = after.get(&key).map_or(0, Vec::len);
            if count != before.get(&key).map_or(0, Vec::len) {
                journal.changes.retain(|change| change.entry.key() != key);
                journal.changes.push(Change { revision, entry: entry.clone(), count });
            }
        }
        self.write(folder)?;
        folder.save_sealed(JOURNAL, &Journal { revision, ..journal })
    }

    fn write(&self, folder: &Folder) -> Result<(), Error> {
        folder.save(Folder::ADJUSTMENTS, format!("{BYTE_ORDER_MARK}{}", self.text))
    }
}
