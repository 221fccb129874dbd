//! Grading a class in a tab. `site/teach` is the other half.
//!
//! One worker keeps the class's files, and runs no program. It packs each student who is still to
//! be judged into a parcel, from which another worker makes that student's report and record.

mod given;
mod moodle;
mod order;
mod parcel;
mod run;
mod shelf;
mod summary;
mod zipped;

use gridlab_classroom::{Adjustments, Class, Edit, Folder};
use gridlab_judge::Exercise;
use gridlab_view::classroom;
use gridlab_view::pages::Form;
use serde::Deserialize;
use serde_json::{Value, json};

use self::given::Given;
pub(crate) use self::moodle::Desk;
use self::order::Order;
pub(crate) use self::run::Run;
use self::shelf::Shelf;
use crate::journal::Journal;
use crate::problem::Problem;
use crate::worker::Worker;

/// Where the output folder lies among the worker's files.
const OUTPUT: &str = "grades";

/// A `path` names one of the worker's files or folders, and `now` counts seconds since 1970.
#[derive(Deserialize)]
#[serde(tag = "step", rename_all = "kebab-case")]
pub(crate) enum Step {
    /// Says what the teacher has given.
    Inspect { path: String },
    /// The names of an order's exercises.
    Exercises { order: Box<Order> },
    /// Checks an order, and begins or resumes its run. Gives the number of submissions.
    Begin { order: Box<Order>, random: u64 },
    /// Writes the parcel of the run's next student `into` a file, if one is left.
    Next { into: String },
    /// Judges the parcel that comes with the request. Gives what is done, or what is missing.
    Judge { journal: Journal },
    /// The same for the records of its runs alone, in a sandbox whose verdicts are not believed.
    Play { journal: Journal },
    /// Gives the parcel's student no grade, for a `cause` that is not theirs.
    GiveUp { cause: String },
    /// Ends the run, once all its students are judged. Says whether any awaits a diagnosis.
    Finish,
    /// Brings every file of the output folder up to date.
    Publish { now: u64 },
    /// What the teacher's page shows of a finished class.
    Summary,
    /// A file of the output folder as text, or null if it is none.
    Text { path: String },
    /// The review page, for the fields of its address.
    Review { query: String },
    /// A change from that page.
    Edit { edit: Box<Edit>, now: u64 },
    /// Writes the output folder as a zip.
    Save { into: String },
    /// Replaces the output folder with one that was given.
    Open { path: String },
    /// A step of a talk with Moodle.
    Moodle(moodle::Task),
}

pub(crate) fn take(
    step: Step,
    bytes: &[u8],
    run: &mut Option<Run>,
    desk: &mut Desk,
    worker: &'static dyn Worker,
) -> Result<Value, Problem> {
    let files = Shelf::new(worker, "");
    let folder = Folder::new(Shelf::new(worker, OUTPUT));
    const BEGUN: &str = "the page begins a run first";
    Ok(match step {
        Step::Inspect { path } => Given::at(&files, &path).describe()?,
        Step::Exercises { order } => {
            json!(Vec::from_iter(order.assignment(&files)?.exercises.iter().map(Exercise::name)))
        }
        Step::Begin { order, random } => {
            json!(run.insert(Run::begin(*order, &files, &folder, random)?).count())
        }
        Step::Next { into } => json!(run.as_mut().expect(BEGUN).next(&files, &folder, &into)?),
        Step::Judge { journal } => parcel::judge(bytes, journal, worker)?,
        Step::Play { journal } => json!(parcel::play(bytes, journal, worker).is_ok()),
        Step::GiveUp { cause } => parcel::give_up(bytes, &cause)?,
        Step::Finish => json!(run.take().expect(BEGUN).finish(&folder)?),
        Step::Publish { now } => {
            let class = Class::kept_in(folder.storage())?;
            classroom::publish(&class, &Adjustments::read(&folder)?, &folder, now)?;
            Value::Null
        }
        Step::Moodle(task) => desk.take(task, bytes, &files),
        Step::Summary => summary::of(&folder),
        Step::Text { path } => {
            let text = folder.storage().read(&path).map(|bytes| gridlab_text::decode(&bytes));
            json!(text.ok().filter(|text| !text.contains('\0')))
        }
        Step::Review { query } => {
            let form = Form::read(&query);
            let index = form.text("student").and_then(|index| index.parse().ok()).unwrap_or(0);
            json!(classroom::review_page(&folder, index, form.text("section"))?)
        }
        Step::Edit { edit, now } => json!(classroom::save_edit(&folder, &edit, now)?),
        Step::Save { into } => json!(zipped::save_folder(folder.storage(), &files, &into)?),
        Step::Open { path } => json!(Given::at(&files, &path).copy_class(&folder)?),
    })
}
