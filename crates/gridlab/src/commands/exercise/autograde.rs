//! What runs inside the autograder.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_classroom::gradescope::{EXERCISE, Results};
use gridlab_classroom::{Grader, Student, writing};
use gridlab_judge::{Error, Judgement};
use gridlab_messages::message;
use gridlab_native::{Confinement, Isolation, Judge, exercise_in_folder};
use gridlab_view::report;

use crate::disk::Disk;
use crate::error::{Answer, CommandResult};
use crate::{output, submissions};

/// Whom submissions run as. No account has this id, so it owns nothing.
const USER: u32 = 60_999;

#[derive(clap::Args)]
pub struct Args {
    root: PathBuf,
    #[arg(long, value_name = "N")]
    seed: u64,
}

impl Args {
    pub fn run(self) -> CommandResult {
        let text = |judgement: &Judgement| {
            let file = output::quoted(judgement.source.name().as_ref());
            let exercise = judgement.report.exercise.as_deref().unwrap_or_default();
            let command = format!(
                "gridlab run {file} --exercise {} --seed {}",
                output::quoted(exercise.as_ref()),
                self.seed
            );
            anstream::adapter::strip_str(&report::text(judgement, &command)).to_string()
        };
        // There must be results, whatever goes wrong.
        let results = match assess(&self.root, self.seed) {
            Ok((student, judgements)) => Results::of(&student, judgements.first().map(text)),
            Err(error) => Results::fault(error.cause()),
        };
        let path = self.root.join("results/results.json");
        gridlab_text::save(&path, results.to_json()).map_err(writing(&path))?;
        Ok(Answer::Yes)
    }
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
    let exercises = [exercise_in_folder(&folder.map_or(exercises, |folder| folder.path()))?];
    let judge = Judge::new(Isolation { confine: true, user })?;
    let guard = |language| submissions::keep_private(&judge, language, &[root]);
    let mut grader = Grader::new(judge.pipeline(), &exercises, seed)?;
    if Confinement::available().files {
        grader = grader.guarded_by(&guard);
    }
    grader.grade_one(&submissions::open_one(&root.join("submission"))?, &Disk::at(scratch.path()))
}

/// Whether root owns `path`. For a new file, that tells whether we are root.
#[cfg(unix)]
fn is_roots(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| std::os::unix::fs::MetadataExt::uid(&file) == 0)
}

#[cfg(not(unix))]
fn is_roots(_: &Path) -> bool {
    false
}
