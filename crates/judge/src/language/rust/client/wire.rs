//! The channel to the judge. protocol/wire.rs describes the protocol.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write as _};
use std::fs::File;
use std::io::{Read, Write};
use std::panic::Location;
use std::sync::{Mutex, MutexGuard, PoisonError};

const STRIDES: [i32; 4] = [1 << 16, -1 << 16, 1, -1];
const MOST_UNSENT: usize = 1000;

pub struct Wire {
    /// From the judge, and to it.
    pub streams: Option<(File, File)>,
    /// Whether lines that need no reply may wait in the outbox.
    pub may_batch: bool,
    doors: u8,
    place: i32,
    outbox: String,
    /// The doors of each room that the robot has left. Going back there needs no reply.
    seen: Option<BTreeMap<i32, u8>>,
}

/// A line as the judge takes it. It calls the files program.rs, program-1.rs and so on.
pub struct Line<'a>(pub &'a Location<'a>);

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.0.file().strip_prefix("program").and_then(|rest| rest.split('.').next());
        match name.map(|number| number.trim_start_matches('-')) {
            Some("") => write!(f, "{}", self.0.line()),
            Some(file) if file.parse::<u32>().is_ok() => write!(f, "{}:{file}", self.0.line()),
            _ => f.write_str("0"),
        }
    }
}

pub fn get() -> MutexGuard<'static, Wire> {
    static WIRE: Mutex<Wire> = Mutex::new(Wire {
        streams: None,
        may_batch: false,
        doors: 0,
        place: 0,
        outbox: String::new(),
        seen: None,
    });
    WIRE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn side_of(direction: char) -> Option<usize> {
    ['N', 'S', 'E', 'W'].iter().position(|&letter| letter == direction)
}

impl Wire {
    pub fn has_door(&self, side: usize) -> bool {
        self.doors >> side & 1 == 1
    }

    /// Returns whether the judge allows the move.
    pub fn go(&mut self, direction: char, line: Line) -> bool {
        let door = side_of(direction).filter(|&side| self.may_batch && self.has_door(side));
        let is_known = door.map_or(false, |side| self.step(side));
        self.post(if is_known { "step" } else { "move" }, line, direction.encode_utf8(&mut [0; 4]));
        if !is_known {
            self.flush();
            self.doors = self.receive().wrapping_sub(b'a');
        }
        self.doors < 16
    }

    /// Goes through a door. Returns whether the room behind it is known.
    fn step(&mut self, side: usize) -> bool {
        let seen = self.seen.get_or_insert_with(BTreeMap::new);
        seen.insert(self.place, self.doors);
        self.place += STRIDES[side];
        match seen.get(&self.place) {
            Some(&doors) if self.outbox.len() < MOST_UNSENT / 2 => {
                self.doors = doors;
                true
            }
            _ => false,
        }
    }

    pub fn post(&mut self, verb: &str, number: impl Display, text: &str) {
        let text = text.replace('\\', "\\\\").replace('\n', "\\n");
        let _ = writeln!(self.outbox, "{verb} {number} {text}");
        if !self.may_batch || self.outbox.len() > MOST_UNSENT {
            self.flush();
        }
    }

    pub fn tell(&mut self, verb: &str, number: impl Display, text: &str) {
        self.post(verb, number, text);
        self.flush();
    }

    /// A line of the recorder's, in which nothing is escaped.
    pub fn record(&mut self, line: &str) {
        let _ = writeln!(self.outbox, "trace 0 {line}");
        self.flush();
    }

    pub fn flush(&mut self) {
        if (&self.streams().1).write_all(self.outbox.as_bytes()).is_err() {
            std::process::exit(0);
        }
        self.outbox.clear();
    }

    /// Frees what it holds on the heap, which restoring the data would lose.
    pub fn forget(&mut self) {
        self.outbox = String::new();
        self.seen = None;
    }

    pub fn await_case(&mut self) {
        self.doors = 16;
        while self.doors >= 16 {
            self.doors = self.receive().wrapping_sub(b'A');
        }
    }

    fn receive(&self) -> u8 {
        let mut byte = [0];
        if (&self.streams().0).read_exact(&mut byte).is_err() {
            std::process::exit(0);
        }
        byte[0]
    }

    fn streams(&self) -> &(File, File) {
        self.streams.as_ref().unwrap_or_else(|| {
            eprintln!("Run this program with `gridlab run`.");
            std::process::exit(2)
        })
    }
}
