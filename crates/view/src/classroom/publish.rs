//! Writes a class's final grades into every file of its output folder.

use gridlab_classroom::{Adjustments, Class, Folder, Grades, Student};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};

use super::feedback::{feedback, letter, preface};
use super::overview::overview;
use crate::report;

/// Each file's path and purpose.
type Written = Vec<(String, Message)>;

/// Writes every file that holds grades, and lists them. `now` counts seconds since 1970.
pub fn publish(
    class: &Class,
    adjustments: &Adjustments,
    folder: &Folder,
    now: u64,
) -> Result<(Grades, Written), Error> {
    let mut grades = class.finish(adjustments, folder)?;
    grades.find_copies(folder);
    folder.withdraw_uploads()?;
    let blank = |student: &Student| report::page(&[], &student.name);
    let students = class.options.terms.students_locale();
    students.scope(|| folder.finish_reports(&mut grades, preface, blank))?;
    let feedback =
        |student: &Student, grades: &Grades| students.scope(|| feedback(student, grades));
    let letter = |student: &Student, grades: &Grades| students.scope(|| letter(student, grades));

    let upload = class.worksheet.as_ref();
    let upload = upload.map(|sheet| sheet.fill(&mut grades, feedback, folder, now)).transpose()?;
    grades.notes.extend(grades.note_on_feedback());
    grades.notes.extend(class.options.note());
    folder.save_grades(&mut grades)?;
    folder.save_overview(&overview(&grades))?;

    let mut written = vec![(Folder::OVERVIEW, message!("folder-purpose-overview"))];
    if let Some(upload) = upload {
        folder.save_table(Folder::WORKSHEET, &upload.first)?;
        written.push((Folder::WORKSHEET, message!("folder-purpose-worksheet")));
        if let Some(later) = upload.later {
            folder.save_table(Folder::CHANGES, &later)?;
            written.push((Folder::CHANGES, message!("folder-purpose-changes")));
        }
    }
    written.push((Folder::TABLE, message!("folder-purpose-table")));
    written.push((Folder::JSON, message!("folder-purpose-json")));
    let zips = folder.save_feedback(&grades, &letter)?;
    written.extend(zips.into_iter().map(|zip| (zip, message!("folder-purpose-feedback"))));
    written.push((Folder::ADJUSTMENTS, message!("folder-purpose-adjustments")));

    let placed = |(name, purpose)| (folder.path().join(name).display().to_string(), purpose);
    Ok((grades, written.into_iter().map(placed).collect()))
}
