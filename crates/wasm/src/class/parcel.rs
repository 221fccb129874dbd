//! A zip of all that one student's grade depends on, and of nobody else's work.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridlab_classroom::{Folder, Guard, Memory, Page, Pending, Storage, writing};
use gridlab_engine::Watch;
use gridlab_judge::{Error, Language, Pipeline, Source};
use gridlab_messages::{Message, message};
use gridlab_view::report;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zip::{ZipArchive, ZipWriter};

use super::order::Order;
use super::zipped;
use crate::host::{JournalHost, can_build};
use crate::journal::Journal;
use crate::worker::Worker;

const LABEL: &str = "label.json";

#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    pub order: Order,
    pub seed: u64,
    pub pending: Pending,
}

/// Writes the parcel `into` one of the `files`.
pub(super) fn pack(
    label: &Label,
    files: &dyn Storage,
    folder: &Folder,
    into: &str,
) -> Result<(), Error> {
    let saved = files.replace(into, &mut |file| {
        let mut zip = ZipWriter::new(file);
        zipped::add(&mut zip, LABEL, &*serde_json::to_vec(label)?)?;
        for source in label.order.sources() {
            let within = |paths: Vec<String>| {
                paths.iter().map(|path| format!("{source}/{path}")).collect::<Vec<_>>()
            };
            for path in zipped::walk(files, source).map_or_else(|| vec![source.clone()], within) {
                zipped::add(&mut zip, &path, files.open(&path)?)?;
            }
        }
        for path in label.pending.paths() {
            // That is enough to tell that a file is too long to be a program.
            let start = folder.storage().open(&path)?.take(Source::MAX_BYTES + 1);
            zipped::add(&mut zip, &path, start)?;
        }
        for path in label.pending.records() {
            if let Ok(record) = folder.storage().open(&path) {
                zipped::add(&mut zip, &path, record)?;
            }
        }
        Ok(zip.finish().map(drop)?)
    });
    saved.map_err(writing(Path::new(into)))
}

fn unpack(parcel: &[u8]) -> io::Result<(Label, Memory)> {
    let files = Memory::default();
    let mut zip = ZipArchive::new(Cursor::new(parcel))?;
    for (index, path) in zipped::paths(&zip)?.iter().enumerate() {
        io::copy(&mut zip.by_index(index)?, &mut files.create(path)?)?;
    }
    Ok((serde_json::from_slice(&files.read(LABEL)?)?, files))
}

/// Refuses the languages that a browser cannot build.
pub(super) fn guard(language: Language) -> Result<(), Error> {
    if can_build(language) {
        return Ok(());
    }
    let cause = message!("browser-no-compiler", language = language.to_string());
    Err(Error::System { cause, help: Some(message!("teach-no-compiler-help")) })
}

/// Gives `{"done": …}`, or what the `journal` lacks. The `worker` runs compiled programs itself.
pub(super) fn judge(
    parcel: &[u8],
    journal: Journal,
    worker: &'static dyn Worker,
) -> Result<Value, Error> {
    let host = JournalHost::new(Journal { is_for_grade: true, ..journal }, Some(worker));
    let done = attempt(parcel, &host, &guard, &report::page, worker);
    host.take_need().map_or(done, |need| Ok(json!(need)))
}

pub(super) fn play(
    parcel: &[u8],
    journal: Journal,
    worker: &'static dyn Worker,
) -> Result<Value, Error> {
    let host = JournalHost::new(Journal { is_for_grade: true, ..journal }, Some(worker));
    attempt(parcel, &host, &guard, &|_, _| String::new(), worker)
}

pub(super) fn give_up(parcel: &[u8], cause: &str) -> Result<Value, Error> {
    let refuse = |_| {
        let cause = Message::verbatim(cause);
        Err(Error::System { cause, help: Some(message!("teach-gave-up-help")) })
    };
    attempt(parcel, &JournalHost::new(Journal::default(), None), &refuse, &report::page, &())
}

fn attempt(
    parcel: &[u8],
    host: &JournalHost,
    guard: &Guard,
    page: &Page,
    watch: &dyn Watch,
) -> Result<Value, Error> {
    let (Label { order, seed, pending }, files) = unpack(parcel).expect("gridlab made the parcel");
    let exercises = order.assignment(&files)?.exercises;
    let pipeline = Pipeline::new(host.clone()).with_tutor(gridlab_tutor::Rules);
    let folder = Folder::new(files);
    let student =
        order.grader(&pipeline, &exercises, seed, guard)?.judge(&pending, &folder, page, watch)?;
    let with_text = |path: String| {
        let text = BASE64_STANDARD.encode(folder.storage().read(&path).ok()?);
        Some((path, text))
    };
    let written = BTreeMap::from_iter(pending.records().into_iter().filter_map(with_text));
    Ok(json!({ "done": { "score": student.score, "files": written } }))
}
