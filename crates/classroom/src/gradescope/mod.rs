//! An autograder for Gradescope: the zip, and what runs inside it.

mod binary;
mod results;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use gridlab_judge::{Error, Exercise, Judgement, Language};
use gridlab_native::{Confinement, Isolation, exercise_in_folder};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::results::Results;
use crate::download::Stop;
use crate::error::{request, writing};
use crate::{Download, Grader, Student};

/// Whom submissions run as. No account has this id, so it owns nothing.
const USER: u32 = 60_999;
/// The zip's folder that holds the exercise's folder.
const EXERCISE: &str = "exercise";
const BINARY_HELP: &str = "give --binary a gridlab that was built for x86-64 Linux";

/// Writes to `zip` an autograder for `exercise` in `languages`, with the Linux gridlab `binary`.
///
/// Everyone is judged with the same `seed`, so that the leaderboard is fair.
pub fn package(
    exercise: &Exercise,
    languages: &[Language],
    seed: u64,
    binary: &Path,
    zip: &Path,
) -> Result<(), Error> {
    let start = read_start(binary)?;
    if let Some(fault) = binary::fault(&start) {
        return Err(request(format!("{} {fault}", binary.display()), BINARY_HELP));
    }

    let tools: Vec<_> =
        languages.iter().map(|it| <[_; 2]>::from(it.debian_package()).join(":")).collect();
    let setup = include_str!("setup.sh").replace("@TOOLS@", &tools.join(" "));
    let run = include_str!("run_autograder")
        .replace(
            "@UNFINISHED@",
            &Results::fault("gridlab stopped before it had a result.").to_json(),
        )
        .replace("@SEED@", &seed.to_string());
    let saved = gridlab_text::save_with(zip, |file| {
        let mut zip = ZipWriter::new(file);
        let mode =
            |mode| SimpleFileOptions::default().compression_level(Some(2)).unix_permissions(mode);
        for (name, script) in [("setup.sh", &setup), ("run_autograder", &run)] {
            zip.start_file(name, mode(0o755))?;
            // A checkout on Windows may have changed the scripts' line ends.
            zip.write_all(script.replace('\r', "").as_bytes())?;
        }
        zip.start_file("gridlab", mode(0o755))?;
        io::copy(&mut File::open(binary)?, &mut zip)?;
        for (name, bytes) in exercise.files() {
            zip.start_file(format!("{EXERCISE}/{}/{name}", exercise.name()), mode(0o600))?;
            zip.write_all(bytes)?;
        }
        zip.finish()?.flush()
    });
    saved.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::IsADirectory => request(
            format!("cannot write {}: {error}", zip.display()),
            "name a file in a folder that exists",
        ),
        _ => writing(zip)(error),
    })
}

/// What to tell the teacher, if the gridlab `binary` may not start on Gradescope's default image.
pub fn warning(binary: &Path) -> Result<Option<String>, Error> {
    Ok(binary::warning(&read_start(binary)?))
}

/// Enough of a program to hold its header, and the names of the libraries that it needs.
fn read_start(binary: &Path) -> Result<Vec<u8>, Error> {
    let mut start = Vec::new();
    let read = File::open(binary).and_then(|file| file.take(1 << 20).read_to_end(&mut start));
    read.map_err(|error| {
        request(format!("cannot read {}: {error}", binary.display()), BINARY_HELP)
    })?;
    Ok(start)
}

/// Grades `root/submission` and writes `root/results/results.json`, whatever goes wrong.
///
/// `text` says what a judgement means, in plain text for the student.
pub fn run(root: &Path, seed: u64, text: &dyn Fn(&Judgement) -> String) -> Result<(), Error> {
    let results = match assess(root, seed) {
        Ok((student, judgements)) => Results::of(&student, judgements.first().map(text)),
        Err(error) => Results::fault(&error.to_string()),
    };
    let path = root.join("results/results.json");
    gridlab_text::save(&path, results.to_json()).map_err(writing(&path))
}

fn assess(root: &Path, seed: u64) -> Result<(Student, Vec<Judgement>), Error> {
    let scratch = tempfile::tempdir_in(root).map_err(writing(root))?;
    let user = is_roots(scratch.path()).then_some(USER);
    if user.is_none() && !Confinement::available().is_full() {
        let cause = "without root, gridlab cannot keep a submission from the results here".into();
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
            Ok((Student { reason: Some(why), ..Student::default() }, Vec::new()))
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
