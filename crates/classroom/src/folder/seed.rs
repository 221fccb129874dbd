//! The seed that an output folder keeps from run to run.

use gridlab_judge::Error;
use gridlab_messages::message;

use super::{Folder, state_file};
use crate::error::request;

const SEED: &str = "seed";
const CHECK: &str = "seed.check";

impl Folder {
    /// Records the seed to grade with: the one `given`, else the last run's, else a `random` one.
    pub fn seed(&self, given: Option<u64>, random: impl FnOnce() -> u64) -> Result<u64, Error> {
        let seed = match given {
            Some(seed) => seed,
            None => self.last_seed()?.unwrap_or_else(random),
        };
        self.save_sealed(CHECK, &seed)?;
        self.save(&state_file(SEED), format!("{seed}\n"))?;
        Ok(seed)
    }

    fn last_seed(&self) -> Result<Option<u64>, Error> {
        let bytes = self.storage.read(&state_file(SEED)).ok();
        let written =
            bytes.as_ref().and_then(|bytes| str::from_utf8(bytes).ok()?.trim().parse().ok());
        let file = self.path().join(state_file(SEED)).display().to_string();
        // The first versions kept no check.
        match self.read_sealed(CHECK).or(written).or_else(|| self.published_seed()) {
            Some(seed) if written != Some(seed) => {
                self.note(message!("folder-seed-repaired", file, seed));
                Ok(Some(seed))
            }
            None if bytes.is_some() => {
                Err(request(message!("folder-seed-lost", file), message!("folder-seed-lost-help")))
            }
            seed => Ok(seed),
        }
    }

    fn published_seed(&self) -> Option<u64> {
        let start = self.storage.read_start(Self::JSON, 4096).ok()?;
        pattern!(r#""seed":\s*(\d+)"#).captures(&String::from_utf8_lossy(&start))?[1].parse().ok()
    }
}
