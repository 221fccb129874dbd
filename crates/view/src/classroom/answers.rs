//! What a person marks, each beside what the student handed in for it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridlab_classroom::{Folder, Grades, Student, Terms};
use gridlab_course::{Ask, AskKind, Media};
use gridlab_syntax::project::base_name;
use minijinja::{Value, context};

const MAX_TEXT_CHARACTERS: usize = 50_000;
/// Of the pictures and documents that answer no ask.
const MAX_OTHERS: usize = 6;

/// Every part that a person marks and every ask, in the order of the exercises.
pub(super) fn markings(
    student: &Student,
    grades: &Grades,
    terms: &Terms,
    folder: &Folder,
) -> Vec<Value> {
    let has_several = grades.exercises.len() > 1;
    let marking = |target: &str, name: &str, points: Option<f64>| {
        let ask = terms.asks.iter().find(|ask| ask.id() == target);
        let file = student.answer(target);
        context! {
            target,
            label => if has_several { target } else { name },
            points,
            given => student.given(target),
            question => ask.map(|ask| ask.title.to_string()),
            answer => file.map(|file| shown(file, student, folder)),
        }
    };
    let unmarked = |exercise: Option<&str>| -> Vec<Value> {
        let asks = terms.asks.iter().filter(|ask| ask.exercise.as_deref() == exercise);
        let asks = asks.filter(|ask| ask.points.unwrap_or(0.0) == 0.0);
        asks.map(|ask| marking(&ask.id(), &ask.name, None)).collect()
    };
    let mut all = Vec::new();
    for task in &grades.exercises {
        let parts = task.manual.iter();
        all.extend(parts.map(|part| marking(&task.name_of(part), &part.name, Some(part.points))));
        all.extend(unmarked(Some(&task.name)));
    }
    all.extend(grades.manual.iter().map(|part| marking(&part.name, &part.name, Some(part.points))));
    all.extend(unmarked(None));
    all
}

/// The pictures and PDFs that came beside a hand-in file, or without one.
pub(super) fn other_documents(student: &Student, folder: &Folder) -> Vec<Value> {
    let is_document = |file: &&String| {
        let ending = file.rsplit('.').next().unwrap_or_default().to_lowercase();
        ["pdf", "png", "jpg", "jpeg", "gif", "webp"].contains(&&*ending)
    };
    let others = student.files.iter().filter(is_document).filter(|file| !is_answer(file, student));
    others.take(MAX_OTHERS).map(|file| shown(file, student, folder)).collect()
}

pub(super) fn is_answer(file: &str, student: &Student) -> bool {
    student.hand_in.iter().flat_map(|hand_in| hand_in.answers.values()).any(|own| own == file)
}

/// Its contents alone say what a file is shown as, so a page that is called a picture stays text.
fn shown(file: &str, student: &Student, folder: &Folder) -> Value {
    let named = context! { file, name => base_name(file), folder => student.folder };
    let bytes = folder.file_of(student, file).filter(|bytes| bytes.len() as u64 <= Ask::MAX_BYTES);
    let Some(bytes) = bytes else { return named };
    let encoded = || Value::from_safe_string(STANDARD.encode(&bytes));
    match Media::of(&bytes) {
        Some(media) if media.kind == AskKind::Pdf => context! { pdf => encoded(), ..named },
        Some(media) => context! { picture => encoded(), media_type => media.media_type, ..named },
        None => {
            let text = gridlab_text::decode(&bytes);
            let shown = gridlab_text::printable(&gridlab_text::shorten(&text, MAX_TEXT_CHARACTERS));
            context! { text => (!text.contains('\0')).then_some(shown), ..named }
        }
    }
}
