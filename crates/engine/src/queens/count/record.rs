//! A [`Tally`] as it is stored.

use gridlab_messages::{Message, message};

use super::{Job, Shard, Tally};

/// Stands for the fields, and for the order of the pieces that they count.
const FORMAT: u32 = 1;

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
        let Tally { job, pieces, done, sum } = tally;
        let (n, unique, shard, shards) =
            (job.n(), job.is_unique(), job.shard().index(), job.shard().of());
        let text = format!("{FORMAT} {n} {unique} {shard} {shards} {pieces} {done} {sum}");
        let fnv = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let (count, checksum) = (tally.count(), text.bytes().fold(0x811c_9dc5, fnv));
        Self { format: FORMAT, count, n, unique, shard, shards, pieces, done, sum, checksum }
    }
}

impl TryFrom<Record> for Tally {
    type Error = Message;

    fn try_from(record: Record) -> Result<Self, Message> {
        let Record { format, n, pieces, done, sum, .. } = record;
        if format != FORMAT {
            return Err(message!("queens-other-format", format, own = FORMAT));
        }
        let job = if record.unique { Job::unique(n) } else { Job::all(n) };
        let job = job.ok().zip(Shard::new(record.shard, record.shards));
        job.map(|(job, shard)| Self { job: job.with_shard(shard), pieces, done, sum })
            .filter(|&tally| done <= pieces && Record::from(tally) == record)
            .ok_or_else(|| message!("queens-changed-record"))
    }
}
