//! An autograder for Gradescope: the zip, and the results that it writes.

mod binary;
mod results;

use std::io::{self, Seek, Write};

use gridlab_judge::{Exercise, Language};
use gridlab_messages::message;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub use self::binary::Binary;
pub use self::results::Results;

/// The zip's folder that holds the exercise's folder.
pub const EXERCISE: &str = "exercise";

/// Writes the zip of an autograder for `exercise` in `languages`.
///
/// Everyone is judged with the same `seed`, so that the leaderboard is fair.
pub fn package(
    exercise: &Exercise,
    languages: &[Language],
    seed: u64,
    binary: &Binary,
    to: impl Write + Seek,
) -> io::Result<()> {
    let tool = |language: &Language| <[_; 2]>::from(language.debian_package()).join(":");
    let tools: Vec<_> = with_helpers_languages(exercise, languages).iter().map(tool).collect();
    let setup = include_str!("setup.sh").replace("@TOOLS@", &tools.join(" "));
    let unfinished = Results::fault(message!("gradescope-unfinished"));
    let run = include_str!("run_autograder")
        .replace("@UNFINISHED@", &unfinished.to_json())
        .replace("@SEED@", &seed.to_string())
        .replace("@LOCALE@", gridlab_messages::Locale::current().tag());

    let mut zip = ZipWriter::new(to);
    let mode =
        |mode| SimpleFileOptions::default().compression_level(Some(2)).unix_permissions(mode);
    for (name, script) in [("setup.sh", &setup), ("run_autograder", &run)] {
        zip.start_file(name, mode(0o755))?;
        // A checkout on Windows may have changed the scripts' line ends.
        zip.write_all(script.replace('\r', "").as_bytes())?;
    }
    zip.start_file("gridlab", mode(0o755))?;
    zip.write_all(binary.bytes())?;
    for (name, bytes) in exercise.files() {
        zip.start_file(format!("{EXERCISE}/{}/{name}", exercise.name()), mode(0o600))?;
        zip.write_all(bytes)?;
    }
    zip.finish()?.flush()
}

/// `languages`, and those of the teacher's programs that run with a student's.
fn with_helpers_languages(exercise: &Exercise, languages: &[Language]) -> Vec<Language> {
    let generator = exercise.generator().ok().flatten();
    let gives_answers = generator.is_some() || !exercise.unanswered_inputs().is_empty();
    let solution = exercise.answering_solution().ok().flatten().filter(|_| gives_answers);
    let mut all = languages.to_vec();
    for helper in [generator, solution, exercise.checker().ok().flatten()].into_iter().flatten() {
        if !all.contains(&helper.language) {
            all.push(helper.language);
        }
    }
    all
}
