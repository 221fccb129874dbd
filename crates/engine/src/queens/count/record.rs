//! A [`Tally`] as it is stored.

use gridlab_messages::{Message, message};

use super::tally::LEAST_JOINED;
use super::{Job, Shard, Tally};

/// A format stands for the fields, and for the pieces that they count.
const BACKTRACKED: u32 = 1;
const JOINED: u32 = 2;

#[derive(PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) struct Record {
    format: u32,
    count: Option<u128>,
    n: u32,
    unique: bool,
    shard: u32,
    shards: u32,
    pieces: u64,
    done: u64,
    sum: u128,
    /// Catches a changed digit, such as by a tool that reads numbers as doubles.
    checksum: u32,
}

impl From<Tally> for Record {
    fn from(tally: Tally) -> Self {
        let Tally { job, is_backtracking, pieces, done, sum } = tally;
        let format = if is_backtracking { BACKTRACKED } else { JOINED };
        let (n, unique, shard, shards) =
            (job.n(), job.is_unique(), job.shard().index(), job.shard().of());
        let text = format!("{format} {n} {unique} {shard} {shards} {pieces} {done} {sum}");
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let (count, checksum) = (tally.count(), text.bytes().fold(0x811c_9dc5, fnv));
        Self { format, count, n, unique, shard, shards, pieces, done, sum, checksum }
    }
}

impl TryFrom<Record> for Tally {
    type Error = Message;

    fn try_from(record: Record) -> Result<Self, Message> {
        let Record { format, n, pieces, done, sum, .. } = record;
        if ![BACKTRACKED, JOINED].contains(&format) {
            return Err(message!("queens-other-format", format, own = JOINED));
        }
        let job = if record.unique { Job::unique(n) } else { Job::all(n) };
        let job = job.ok().zip(Shard::new(record.shard, record.shards));
        let is_backtracking = format == BACKTRACKED;
        job.filter(|_| is_backtracking || n >= LEAST_JOINED)
            .map(|(job, shard)| job.with_shard(shard))
            .map(|job| Self { job, is_backtracking, pieces, done, sum })
            .filter(|&tally| done <= pieces && Record::from(tally) == record)
            .ok_or_else(|| message!("queens-changed-record"))
    }
}
