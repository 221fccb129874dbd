//! The seed that an output folder keeps from run to run.

use std::fs;

use gridlab_judge::Error;
use gridlab_native::random_seed;

use super::Folder;
use crate::download::STATE;
use crate::error::request;

impl Folder {
    /// Records the seed to grade with: the one `given`, else the last run's, else a random one.
    pub fn seed(&self, given: Option<u64>) -> Result<u64, Error> {
        let seed = match given {
            Some(seed) => seed,
            None => self.last_seed()?.unwrap_or_else(random_seed),
        };
        self.save_sealed(&format!("{STATE}/seed.check"), &seed)?;
        self.save(&format!("{STATE}/seed"), format!("{seed}\n"))?;
        Ok(seed)
    }

    fn last_seed(&self) -> Result<Option<u64>, Error> {
        let file = self.path.join(STATE).join("seed");
        let written = fs::read_to_string(&file).ok().and_then(|text| text.trim().parse().ok());
        // The first versions kept no check.
        let checked = self.read_sealed(&format!("{STATE}/seed.check"));
        match checked.or(written).or_else(|| self.published_seed()) {
            Some(seed) if written != Some(seed) => {
                self.note(format!(
                    "{} was damaged. It is mended with the last run's seed, {seed}.",
                    file.display()
                ));
                Ok(Some(seed))
            }
            None if file.exists() => Err(request(
                format!("{} is damaged, so the last run's seed is not known", file.display()),
                "give --seed N; another seed than the last may change some grades",
            )),
            seed => Ok(seed),
        }
    }

    fn published_seed(&self) -> Option<u64> {
        let path = Some(self.path.join("grades.json")).filter(|path| path.is_file())?;
        let grades = fs::read_to_string(path).ok()?;
        pattern!(r#""seed":\s*(\d+)"#).captures(&grades)?[1].parse().ok()
    }
}
