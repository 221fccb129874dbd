//! `--batch`: one thread reads lines into a bounded tray, while the others count the last trayful.
//!
//! A trayful is whatever has arrived, so a fast source is counted in parallel and a slow one is
//! answered line by line.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use gridlab_engine::control::Board;
use gridlab_engine::{ParseError, Place};
use gridlab_messages::message;
use rayon::prelude::*;

use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Stream;
use crate::output::{JsonList, Output};

/// Room for the FEN of the largest board.
const MAX_LINE_BYTES: usize = 32 << 20;

/// The reader waits while the tray holds this much.
const TRAY_BYTES: usize = 1 << 20;
const TRAY_LINES: usize = 1 << 14;

#[derive(Default)]
struct Tray {
    name: String,
    text: String,
    /// Each line's number, and its place in `text`.
    lines: Vec<(usize, Range<usize>)>,
    /// How the input ended, after these lines.
    end: Option<Result<(), CommandError>>,
}

#[derive(Default)]
struct Shared {
    tray: Mutex<Tray>,
    changed: Condvar,
}

impl Shared {
    fn when(&self, ready: impl Fn(&Tray) -> bool) -> MutexGuard<'_, Tray> {
        let tray = self.tray.lock().unwrap_or_else(PoisonError::into_inner);
        self.changed.wait_while(tray, |tray| !ready(tray)).unwrap_or_else(PoisonError::into_inner)
    }
}

/// Prints what `count` makes of each line.
pub fn run(
    path: PathBuf,
    count: impl Fn(&str) -> Result<usize, ParseError> + Sync,
    output: &mut Output,
) -> CommandResult {
    let shared = Arc::new(Shared::default());
    let reader = Arc::clone(&shared);
    // It is never joined, because after an error it may wait for input for ever.
    let spawned = std::thread::Builder::new().spawn(move || {
        let end = read(&path, &reader);
        reader.when(|_| true).end = Some(end);
        reader.changed.notify_all();
    });
    spawned.map_err(|error| {
        CommandError::system(message!("control-no-thread", error = error.to_string()))
    })?;

    let mut list = JsonList::new("counts");
    let ended = count_all(&shared, count, &mut list, output);
    if output.is_json() {
        list.end(output, ended.as_ref().err())?;
    }
    ended.map(|()| Answer::Yes)
}

fn read(path: &Path, shared: &Shared) -> Result<(), CommandError> {
    let mut stream = Stream::open(path, MAX_LINE_BYTES)?;
    let name = stream.name.clone();
    while let Some((number, line)) = stream.next_line()? {
        if !Board::is_on_line(&line) {
            continue;
        }
        let mut tray =
            shared.when(|tray| tray.text.len() < TRAY_BYTES && tray.lines.len() < TRAY_LINES);
        let start = tray.text.len();
        tray.text.push_str(&line);
        tray.lines.push((number, start..start + line.len()));
        if start == 0 {
            tray.name.clone_from(&name);
            shared.changed.notify_all();
        }
    }
    Ok(())
}

fn count_all(
    shared: &Shared,
    count: impl Fn(&str) -> Result<usize, ParseError> + Sync,
    list: &mut JsonList,
    output: &mut Output,
) -> Result<(), CommandError> {
    let (mut tray, mut first) = (Tray::default(), true);
    loop {
        tray.text.clear();
        tray.lines.clear();
        let ready = |tray: &Tray| !tray.lines.is_empty() || tray.end.is_some();
        std::mem::swap(&mut tray, &mut shared.when(ready));
        shared.changed.notify_all();

        let count = |(_, place): &(usize, Range<usize>)| Ok(count(&tray.text[place.clone()])?);
        let counts: Vec<Result<_, Box<ParseError>>> = tray.lines.par_iter().map(count).collect();
        for (count, (number, place)) in counts.into_iter().zip(&tray.lines) {
            let count = count.map_err(|error| {
                let at = Place { line: *number, ..error.place.unwrap_or(Place::line(*number)) };
                let mut error = error.at(at);
                if first && let Some(help) = &mut error.help {
                    *help = message!("control-maybe-title", help = &*help);
                }
                CommandError::in_line(&tray.name, &tray.text[place.clone()], error)
            })?;
            first = false;
            match output.is_json() {
                true => list.push(output, count)?,
                false => output.raw(format!("{count}\n").as_bytes())?,
            }
        }
        output.flush()?;
        if let Some(end) = tray.end.take() {
            return end;
        }
    }
}
