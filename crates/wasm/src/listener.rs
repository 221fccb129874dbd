//! One case, from what the program tells the judge: as it runs, or from its record.

use std::time::Duration;

use gridlab_judge::Error;
use gridlab_judge::host::{Conversation, Ending, Excess, Observed, Run, Turn};
use gridlab_messages::message;

use crate::journal::{Exceeded, RunRecord};

const NO_REPLY: i32 = -1;
const OVER: i32 = -2;

/// A computer looks at its clocks this often, and so never counts less.
const TICK_MS: u32 = 20;

pub(crate) struct Listener<'a> {
    conversation: Conversation<'a>,
    /// The start of a line whose end has not come.
    pending: Vec<u8>,
    end: Option<Result<End, Error>>,
}

struct End {
    ending: Ending,
    was_killed: bool,
}

impl End {
    fn killed(ending: Ending) -> Self {
        Self { ending, was_killed: true }
    }
}

impl<'a> Listener<'a> {
    pub fn new(conversation: Conversation<'a>) -> Self {
        Self { conversation, pending: Vec::new(), end: None }
    }

    /// Returns what [`Worker::play`](crate::Worker::play) describes.
    pub fn hear(&mut self, bytes: &[u8]) -> i32 {
        let mut reply = NO_REPLY;
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.end.is_some() {
                break;
            }
            self.pending.extend_from_slice(piece);
            match self.take_turn() {
                Ok(Turn::Listen) => {}
                Ok(Turn::Reply(byte)) => reply = byte.into(),
                Ok(Turn::Ended { exit, .. }) => {
                    self.end = Some(Ok(End { ending: exit.into(), was_killed: false }));
                }
                Ok(Turn::Kill(ending)) => self.end = Some(Ok(End::killed(ending))),
                Err(error) => self.end = Some(Err(error)),
            }
        }
        if self.end.is_some() { OVER } else { reply }
    }

    fn take_turn(&mut self) -> Result<Turn, Error> {
        let Some(line) = self.pending.strip_suffix(b"\n") else {
            let overflows = self.conversation.overflows(self.pending.len());
            return Ok(if overflows { Turn::Kill(Ending::Output) } else { Turn::Listen });
        };
        let turn = self.conversation.hear(line);
        self.pending.clear();
        turn
    }

    /// The whole run, once all that `record` tells has been heard.
    pub fn finish(self, record: &RunRecord) -> Result<Run, Error> {
        if let Some(call) = &record.refused {
            return Err(Error::system(message!("teach-refused-call", call)));
        }
        let stopped_by = match record.excess {
            Some(Exceeded::Cpu) => Ending::Over(Excess::Cpu),
            Some(Exceeded::Sleep) => Ending::Over(Excess::Sleep),
            Some(Exceeded::Output) => Ending::Output,
            None => Ending::Garbled,
        };
        let End { ending, was_killed } = self.end.transpose()?.unwrap_or(End::killed(stopped_by));
        let observed = Observed {
            ending,
            was_killed,
            cpu: whole_ticks(record.cpu_ms),
            asleep: whole_ticks(record.asleep_ms),
            printed_bytes: record.written,
        };
        self.conversation.finish(observed, |max_bytes| {
            Ok([&record.stdout, &record.stderr].map(|printed| start_of(printed, max_bytes)))
        })
    }
}

fn whole_ticks(ms: u32) -> Duration {
    Duration::from_millis((ms - ms % TICK_MS).into())
}

fn start_of(printed: &str, max_bytes: u64) -> Vec<u8> {
    printed.as_bytes()[..printed.len().min(max_bytes as usize)].into()
}
