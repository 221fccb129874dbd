//! Records a program line by line, on one case.
//!
//! The case is judged first, as always. Then a copy of the program is changed to tell its steps to
//! the recorder in its language's runner, and runs on the same case.

// From the top layer down: each imports only from those below it.
mod alone;
mod parting;
mod record;

mod document;
mod queens;
mod repaired;
mod wrong;

mod instrument;
mod log;
mod window;

mod cursor;
mod offsets;
mod trace;

mod indexes;

pub use alone::{Alone, Options, repair_of, run};
pub use cursor::Cursor;
pub use parting::{Parting, parting};
pub use record::record;
pub use repaired::Unlike;
pub use trace::{Call, Event, Gap, Step, Trace, UNSET, Why, Wrong};

/// Reads a recorder's log, for a fuzzer.
#[cfg(fuzzing)]
pub fn fuzz_log(log: &[u8]) {
    let recording = gridlab_judge::host::Recording { log: log.into(), printed: log.into() };
    let trace = log::read(&recording, 1, "1\n", &[]).trace;
    let mut cursor = Cursor::new(&trace);
    (0..trace.steps.len()).for_each(|step| drop(cursor.variables(step)));
}
