//! Writes a class's final grades into every file of its output folder.

use std::time::{SystemTime, UNIX_EPOCH};

use gridlab_classroom::{Adjustments, Class, Folder, Grades, Student};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use gridlab_view::{classroom, report};

/// Each file's path and purpose.
type Written = Vec<(String, Message)>;

pub fn publish(
    class: &Class,
    adjustments: &Adjustments,
    folder: &Folder,
) -> Result<(Grades, Written), Error> {
    let mut grades = class.finish(adjustments, folder)?;
    grades.find_copies(folder);
    folder.withdraw_uploads()?;
    let blank = |student: &Student| report::page(&[], &student.name);
    folder.finish_reports(&mut grades, classroom::preface, blank)?;

    let now = seconds_since_1970(SystemTime::now());
    let upload = class.worksheet.as_ref();
    let upload = upload
        .map(|sheet| sheet.fill(&mut grades, classroom::feedback, folder, now))
        .transpose()?;
    grades.notes.extend(grades.note_on_feedback());
    grades.notes.extend(class.options.note());
    folder.save_grades(&mut grades)?;
    folder.save_overview(&classroom::overview(&grades))?;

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
    let zips = folder.save_feedback(&grades, &classroom::letter)?;
    written.extend(zips.into_iter().map(|zip| (zip, message!("folder-purpose-feedback"))));
    written.push((Folder::ADJUSTMENTS, message!("folder-purpose-adjustments")));

    let placed = |(name, purpose)| (folder.path().join(name).display().to_string(), purpose);
    Ok((grades, written.into_iter().map(placed).collect()))
}

pub fn seconds_since_1970(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
