//! One run of grading, in the worker that keeps the class.

use gridlab_classroom::{
    Adjustments, Assignment, Class, Download, Folder, Grader, Options, Worksheet,
};
use gridlab_judge::{Error, Exercise, Pipeline};
use gridlab_view::report;
use serde::Serialize;

use super::given::Given;
use super::moodle;
use super::order::Order;
use super::parcel::{self, Label};
use super::shelf::Shelf;
use crate::host::JournalHost;
use crate::journal::Journal;

pub(crate) struct Run {
    order: Order,
    exercises: Vec<Exercise>,
    options: Options,
    worksheet: Option<Worksheet>,
    download: Download,
    seed: u64,
    /// It can run nothing.
    pipeline: Pipeline<JournalHost>,
    /// How many submissions have been looked at.
    taken: usize,
}

/// One submission's turn.
#[derive(Serialize)]
pub(super) struct Turn {
    /// Whose parcel was written. None if there is nothing to judge.
    name: Option<String>,
}

impl Run {
    pub(super) fn begin(
        order: Order,
        files: &Shelf,
        folder: &Folder,
        random: u64,
    ) -> Result<Self, Error> {
        let Assignment { exercises, terms } = order.assignment(files)?;
        let inbox = moodle::inbox(files);
        let reading =
            order.moodle.as_ref().map(|address| moodle::fetched(&inbox, address)).transpose()?;
        let (download, terms) = match &reading {
            Some(reading) => (reading.download(&inbox)?, terms.with_roster(reading.roster.clone())),
            None => (Given::at(files, &order.submissions).download()?, terms),
        };
        let options = order.options(terms)?;
        let run = Self {
            worksheet: order.worksheet(files, &options, &exercises)?,
            download,
            seed: folder.seed(order.seed()?, || random)?,
            pipeline: Pipeline::new(JournalHost::new(Journal::default(), None)),
            taken: 0,
            order,
            exercises,
            options,
        };
        // Mistakes are told before the long work.
        run.grader()?;
        Adjustments::read(folder)?;
        run.options.keep(folder)?;
        if !run.order.diagnoses {
            reading.map_or(Ok(()), |reading| reading.adopt(folder))?;
            folder.forget_class()?;
        }
        Ok(run)
    }

    pub(super) fn count(&self) -> usize {
        self.download.count()
    }

    fn grader(&self) -> Result<Grader<'_, JournalHost>, Error> {
        self.order.grader(&self.pipeline, &self.exercises, self.seed, &parcel::guard)
    }

    /// Takes the next submission, if one is left, and packs it `into` a parcel if it must be judged.
    pub(super) fn next(
        &mut self,
        files: &Shelf,
        folder: &Folder,
        into: &str,
    ) -> Result<Option<Turn>, Error> {
        if self.taken == self.count() {
            return Ok(None);
        }
        let pending = self.grader()?.pending(&self.download, self.taken, folder)?;
        self.taken += 1;
        let Some(pending) = pending else { return Ok(Some(Turn { name: None })) };
        let label = Label { order: self.order.for_one_student(), seed: self.seed, pending };
        parcel::pack(&label, files, folder, into)?;
        Ok(Some(Turn { name: Some(label.pending.name().into()) }))
    }

    /// The folder remembers every student by now, so nobody is judged here. Says whether a
    /// second run has mistakes to look for.
    pub(super) fn finish(self, folder: &Folder) -> Result<bool, Error> {
        let grades = self.grader()?.grade(&self.download, folder, 1, &report::page, &())?;
        let awaits_diagnosis = grades.awaits_diagnosis();
        Class { grades, worksheet: self.worksheet, options: self.options }.keep(folder)?;
        Ok(awaits_diagnosis)
    }
}
