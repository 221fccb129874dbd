//! The students' copy of an exercise: nothing hidden and no solutions, but the same yardstick.

use std::borrow::Cow;

use gridlab_engine::Watch;
use gridlab_judge::contents::{PACKED_FILE, Packed, zip};
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Language, Pipeline, Request};
use gridlab_messages::{Message, message};

/// What [`pack()`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pack {
    /// The zip, which [`Exercise::from_zip`] opens.
    pub zip: Vec<u8>,
    /// The paths of the exercise's files that it lacks.
    pub left_out: Vec<String>,
    /// How many cases it lacks.
    pub hidden_cases: usize,
    /// The points that a perfect program gets on it.
    pub max_score: f64,
    /// Whether it holds the moves of the teacher's solution.
    pub has_yardstick: bool,
    /// What became of a checker, a generator and drivers, in sentences.
    pub notes: Vec<Message>,
}

/// Packs `exercise` for students. A solution that is its yardstick walks the mazes of `seed`.
pub fn pack(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    seed: u64,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Pack, Error> {
    let own_paths = exercise.files().map(|(path, _)| path);
    let exercise = &*pipeline.with_generated(Cow::Borrowed(exercise), seed, watch)?;
    let exercise = &exercise.with_least(watch)?;
    let mut files = exercise.public_files()?;
    let copy = Exercise::from_files(exercise.name(), files.clone())?;
    files.extend(exercise.least_for(&copy)?.map(|text| (Exercise::LEAST_FILE.into(), text.into())));
    let mut request = Request::new(None);
    request.seed = seed;
    request.threads = threads;
    let yardstick = pipeline.yardstick_to_store(exercise, &copy, request, watch)?;
    let hidden = exercise.list_cases(seed)?.iter().filter(|case| case.hidden).count();
    let hidden_cases = hidden + exercise.packed().map_or(0, |packed| packed.hidden_cases);
    let has_yardstick = yardstick.is_some();
    let packed = Packed { format: Packed::FORMAT, hidden_cases, yardstick };
    files.push((PACKED_FILE.into(), packed.to_text().into_bytes()));

    let is_kept = |path: &str| files.iter().any(|(kept, _)| kept.eq_ignore_ascii_case(path));
    let left_out = own_paths.filter(|path| !is_kept(path));
    Ok(Pack {
        left_out: left_out.map(Into::into).collect(),
        zip: zip(exercise.name(), &files)?,
        hidden_cases,
        max_score: copy.max_score(),
        has_yardstick,
        notes: packing_notes(exercise, &copy, seed)?,
    })
}

/// What became of a checker, a generator and drivers in the students' `copy` of `exercise`.
fn packing_notes(exercise: &Exercise, copy: &Exercise, seed: u64) -> Result<Vec<Message>, Error> {
    let mut notes = Vec::new();
    if let Some(checker) = exercise.checker()? {
        let name = checker.name();
        if copy.lacks_checker() {
            notes.push(message!("authoring-checker-left-out", name));
        } else {
            notes.push(message!("authoring-checker-packed", name));
            if checker.language != Language::Python {
                notes.push(message!(
                    "authoring-checker-not-on-site",
                    language = checker.language.to_string()
                ));
            }
        }
    }
    if exercise.generator()?.is_some() {
        notes.push(message!(
            "authoring-generator-packed",
            count = copy.generated_cases().len(),
            seed
        ));
    }
    if !exercise.drivers()?.is_empty() {
        notes.push(message!("authoring-drivers-packed"));
    }
    Ok(notes)
}
