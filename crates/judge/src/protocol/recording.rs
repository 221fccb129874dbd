//! What a program that was changed to record its steps has told. The crate `gridlab-trace` reads it.

use super::Call;
use super::wire::DRIVER_START;

/// How a runner begins a line of the log. Nothing in such a line is escaped.
const VERB: &[u8] = b"trace 0 ";

/// The log may be this many times as long as the output limit.
pub(super) const OUTPUT_LIMITS: u64 = 4;

/// A program's log, with what its offsets count in.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// Its lines. Among them stands `m` for each move of the robot, and `d` for each display.
    pub log: Vec<u8>,
    /// Its standard output, not yet decoded.
    pub printed: Vec<u8>,
}

impl Recording {
    /// Where its output begins that counts: a script may print before its driver starts.
    pub fn output_start(&self) -> usize {
        let mark = DRIVER_START.trim_end().as_bytes();
        let Some(at) = self.printed.windows(mark.len()).position(|window| window == mark) else {
            return 0;
        };
        let line_end = self.printed[at..].iter().position(|&byte| byte == b'\n');
        line_end.map_or(self.printed.len(), |length| at + length + 1)
    }

    /// Keeps a runner's `line` if it belongs to the log, and returns whether it does.
    pub(super) fn take_line(&mut self, line: &[u8]) -> bool {
        let Some(entry) = line.strip_prefix(VERB) else { return false };
        self.log.extend_from_slice(entry);
        self.log.push(b'\n');
        true
    }

    pub(super) fn note(&mut self, call: &Call) {
        match call {
            _ if self.log.is_empty() => {}
            Call::Move(_) => self.log.extend_from_slice(b"m\n"),
            Call::Say(_) => self.log.extend_from_slice(b"d\n"),
            Call::Ask(_) | Call::Declare(_) => {}
        }
    }
}
