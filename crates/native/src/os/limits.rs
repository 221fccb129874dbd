//! The system's own limits, which stop a program that outruns gridlab's measuring.

use rustix::process::{Resource, Rlimit, getrlimit};

use super::Cell;
use crate::toolchain::STACK_BYTES;

/// Each is at most what gridlab itself may have.
pub(super) fn of(cell: &Cell) -> [(Resource, Rlimit); 6] {
    [
        (Resource::Cpu, cell.cpu.as_secs()),
        (Resource::Data, cell.data_bytes),
        (Resource::Fsize, cell.file_bytes),
        (Resource::Stack, STACK_BYTES),
        (Resource::Nofile, 256),
        (Resource::Core, 0),
    ]
    .map(|(resource, wanted)| {
        let limit = Some(wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
        (resource, Rlimit { current: limit, maximum: limit })
    })
}
