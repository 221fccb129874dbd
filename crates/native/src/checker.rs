//! Calls a teacher's checker on this computer, confined as any program is.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use gridlab_judge::Error;
use gridlab_judge::host::{Checked, Checker, CheckerTexts, Feed, Limits, Runner};

use super::exercises::read_start;
use super::program::CachedProgram;
use super::{Isolation, os};

const INPUT: &str = "input";
const ANSWER: &str = "answer";
/// Kattis ends this argument with a separator, and checkers rely on that.
const FEEDBACK: &str = "feedback/";
const FOR_STUDENT: &str = "teammessage.txt";
const FOR_TEACHER: &str = "judgemessage.txt";
/// A confined program can make no file, so all that Kattis's checkers write must be there already.
const FEEDBACK_FILES: [&str; 6] = [
    FOR_STUDENT,
    FOR_TEACHER,
    "judgeerror.txt",
    "score.txt",
    "score_multiplier.txt",
    "diffposition.txt",
];
const MESSAGE_BYTES: u64 = 1 << 16;

impl Checker for CachedProgram {
    fn check(
        &self,
        texts: CheckerTexts,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Checked, Error> {
        let mut runner = self.runner_with(&[INPUT, ANSWER, FEEDBACK], Limits::for_helpers())?;
        let folder = runner.folder().to_owned();
        write_files(&folder, texts, self.isolation).map_err(Error::at(&folder))?;
        let run = runner.run(Feed::Input(texts.output), cpu, cancelled)?;
        // Without confinement, a checker may have removed the file.
        let message = |name: &str| {
            let bytes = read_start(&folder.join(FEEDBACK).join(name), MESSAGE_BYTES);
            gridlab_text::decode(&bytes.unwrap_or_default())
        };
        Ok(Checked { run, for_student: message(FOR_STUDENT), for_teacher: message(FOR_TEACHER) })
    }
}

fn write_files(folder: &Path, texts: CheckerTexts, isolation: Isolation) -> io::Result<()> {
    let write = |path: &Path, text: &str| {
        fs::write(path, text)?;
        os::hand_over(path, isolation)
    };
    write(&folder.join(INPUT), texts.input)?;
    write(&folder.join(ANSWER), texts.answer)?;
    let feedback = folder.join(FEEDBACK);
    fs::create_dir(&feedback)?;
    os::hand_over(&feedback, isolation)?;
    FEEDBACK_FILES.iter().try_for_each(|name| write(&feedback.join(name), ""))
}
