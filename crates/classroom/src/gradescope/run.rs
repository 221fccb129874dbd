//! What runs inside the autograder.

use std::fs;
use std::path::Path;

use gridlab_judge::{Error, Judgement};
use gridlab_messages::{Message, message};
use gridlab_native::{Confinement, Isolation, exercise_in_folder};

use super::{EXERCISE, Results};
use crate::download::Stop;
use crate::error::writing;
use crate::{Download, Grader, Student};

/// Whom submissions run as. No account has this id, so it owns nothing.
const USER: u32 = 60_999;

/// Grades `root/submission` and writes `root/results/results.json`, whatever goes wrong.
///
/// `text` says what a judgement means, in plain text for the student.
pub fn run(root: &Path, seed: u64, text: &dyn Fn(&Judgement) -> String) -> Result<(), Error> {
    let results = match assess(root, seed) {
        Ok((student, judgements)) => Results::of(&student, judgements.first().map(text)),
        Err(error) => Results::fault(Message::verbatim(error)),
    };
    let path = root.join("results/results.json");
    gridlab_text::save(&path, results.to_json()).map_err(writing(&path))
}

fn assess(root: &Path, seed: u64) -> Result<(Student, Vec<Judgement>), Error> {
    let scratch = tempfile::tempdir_in(root).map_err(writing(root))?;
    let user = is_roots(scratch.path()).then_some(USER);
    if user.is_none() && !Confinement::available().is_full() {
        let cause = message!("gradescope-not-root");
        return Err(Error::System { cause, help: None });
    }
    let exercises = root.join("source").join(EXERCISE);
    let folder = fs::read_dir(&exercises).into_iter().flatten().flatten().next();
    let exercise = exercise_in_folder(&folder.map_or(exercises, |folder| folder.path()))?;
    let grader = Grader::new(vec![exercise], seed, Isolation { confine: true, user })?;

    let download = Download::of_one(&root.join("submission"))?;
    match download.unpack(&download.submissions[0], &scratch.path().join("files")) {
        Ok(unpacked) => grader.assess(&unpacked, &[root], &()),
        Err(Stop::Refused(why)) => {
            Ok((Student { reason: Some(why.into()), ..Student::default() }, Vec::new()))
        }
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// Whether root owns `path`. For a new file, that tells whether we are root.
#[cfg(unix)]
fn is_roots(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| std::os::unix::fs::MetadataExt::uid(&it) == 0)
}

#[cfg(not(unix))]
fn is_roots(_: &Path) -> bool {
    false
}
