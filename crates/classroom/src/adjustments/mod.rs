//! `adjustments.csv`, the teacher's last word on the grades.

mod apply;
mod edit;
mod entry;
mod journal;
mod rewrite;

use std::io::ErrorKind;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};

pub use self::edit::{Audience, Edit, Outcome, Spot};
use self::entry::{COLUMNS, Entry, position};
use crate::Folder;
use crate::error::request;
use crate::worksheet::cells::{self, Table};

const MAX_BYTES: u64 = 32 << 20;

/// An output folder's adjustments, as a spreadsheet may have saved them.
pub struct Adjustments {
    /// What a message calls the file.
    file: String,
    text: String,
    table: Table,
    /// One for each of the table's rows.
    entries: Vec<Entry>,
}

impl Adjustments {
    /// Reads those of `folder`, and makes the file if there is none.
    ///
    /// Changes made in `gridlab review` are put back if an older copy has been saved over them.
    pub fn read(folder: &Folder) -> Result<Self, Error> {
        let file = folder.path().join(Folder::ADJUSTMENTS).display().to_string();
        let unreadable = |cause: Message| request(cause, message!("adjustments-unreadable-help"));
        let blank = COLUMNS.join(",") + "\n";
        let text = match folder.storage().read_start(Folder::ADJUSTMENTS, MAX_BYTES + 1) {
            Ok(bytes) if bytes.len() as u64 > MAX_BYTES => {
                let megabytes = MAX_BYTES >> 20;
                return Err(unreadable(message!("adjustments-too-large", file, megabytes)));
            }
            Ok(bytes) => gridlab_text::decode(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => {
                journal::forget(folder)?;
                folder.save(Folder::ADJUSTMENTS, &blank)?;
                String::new()
            }
            Err(error) => {
                let error = error.to_string();
                return Err(unreadable(message!("adjustments-unreadable", file, error)));
            }
        };
        Self::parse(file, if text.trim().is_empty() { blank } else { text })?.caught_up(folder)
    }

    fn parse(file: String, text: String) -> Result<Self, Error> {
        let read = table(&text).and_then(|table| {
            let entries = table.rows.iter().map(|row| Entry::read(&table, row));
            Ok((entries.collect::<Result<_, _>>()?, table))
        });
        match read {
            Ok((entries, table)) => Ok(Self { file, text, table, entries }),
            Err(error) => Err(Error::File { file, text, error: Box::new(error) }),
        }
    }

    fn error(&self, error: ParseError) -> Error {
        Error::File { file: self.file.clone(), text: self.text.clone(), error: Box::new(error) }
    }
}

fn table(text: &str) -> Result<Table, ParseError> {
    let is_header = |cells: &[String]| {
        let has_any = |columns: &[&str]| columns.iter().any(|name| position(cells, name).is_some());
        has_any(&["id", "name"]) && has_any(&["add", "set", "comment"])
    };
    let help = || message!("adjustments-header-help", header = COLUMNS.join(","));
    let table = cells::read(text, is_header)?.ok_or_else(|| {
        ParseError::new(message!("adjustments-no-header")).at(Place::line(1)).help(help())
    })?;
    // A column of the teacher's own is fine, but a misspelt one would be passed over in silence.
    let header = &table.header;
    let missing = COLUMNS.into_iter().find(|name| position(&header.cells, name).is_none());
    let known = COLUMNS.iter().filter(|name| position(&header.cells, name).is_some()).count();
    if let Some(title) = missing.filter(|_| header.cells.len() > known) {
        let error = ParseError::new(message!("worksheet-no-column", title));
        return Err(error.at(Place::line(header.line)).help(help()));
    }
    Ok(table)
}
