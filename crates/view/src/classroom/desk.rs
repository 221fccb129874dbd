//! What the review page asks of an output folder, through a server or in a browser's worker.

use gridlab_classroom::{Adjustments, Class, Edit, Folder, Outcome};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::Serialize;

use super::publish::publish;
use super::review::review;

/// What the page is told of a change.
#[derive(Serialize)]
pub struct Receipt {
    saved: bool,
    message: Option<Message>,
}

/// The page for the student with this `index`, or else for the last one. With a `section`, the
/// page knows of no other students.
pub fn review_page(folder: &Folder, index: usize, section: Option<&str>) -> Result<String, Error> {
    let class = Class::kept_in(folder.storage())?;
    let mut grades = class.finish(&Adjustments::read(folder)?, folder)?;
    section.map_or(Ok(()), |section| grades.keep_section(section))?;
    Ok(review(&class, &grades, index.min(grades.students.len() - 1), folder))
}

/// Makes a marker's `edit`, and brings every file up to date. `now` is as for [`publish`].
pub fn save_edit(folder: &Folder, edit: &Edit, now: u64) -> Result<Receipt, Error> {
    let class = Class::kept_in(folder.storage())?;
    Ok(match class.edit(edit, folder)? {
        Outcome::Refused(reason) => Receipt { saved: false, message: Some(reason) },
        Outcome::Saved { adjustments, notice } => {
            let failed = publish(&class, &adjustments, folder, now).err();
            let failed =
                failed.map(|error| message!("review-not-published", error = error.to_string()));
            Receipt { saved: true, message: failed.or(notice) }
        }
    })
}
