//! The second pass, which looks for each failing program's mistake. It changes no grade.

use std::io::Read;

use gridlab_engine::{Quiet, Watch};
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Judgement, Selection, Source};

use super::{Grader, Page};
use crate::download::Unpacked;
use crate::grades::Traits;
use crate::{Download, Folder, Graded, Student};

impl<H: Host> Grader<'_, H> {
    /// The same grader, to which a graded student is [pending](Grader::pending) again until diagnosed.
    #[must_use]
    pub fn diagnosing(self) -> Self {
        Self { diagnoses: true, ..self }
    }

    /// Finishes each pending student. The class and its uploads stay as they were written, so
    /// this may be interrupted at any time. [`Grader::grade`] then gathers what was found.
    pub fn finish_each(
        &self,
        download: &Download,
        folder: &Folder,
        threads: usize,
        page: &Page,
        watch: &dyn Watch,
    ) -> Result<(), Error> {
        let finish = |index| match self.pending(download, index, folder)? {
            Some(pending) => self.judge(&pending, folder, page, &Quiet(watch)).map(drop),
            None => Ok(()),
        };
        self.each(download.submissions.len(), threads, watch, finish).map(drop)
    }

    /// Adds the diagnoses to `student`. Gives each new judgement, with its index among the results.
    pub(super) fn diagnose(
        &self,
        student: &mut Student,
        unpacked: &Unpacked,
        watch: &dyn Watch,
    ) -> Result<Vec<(usize, Judgement)>, Error> {
        let open = |path: &str| Ok(Box::new(unpacked.open(path)?) as Box<dyn Read>);
        let candidates = self.finder.candidates(&unpacked.files, &open).unwrap_or_default();
        let sources =
            candidates.iter().flat_map(|program| program.twins.iter().chain([&program.source]));
        let mut judgements = Vec::new();
        for (index, graded) in
            student.results.iter_mut().enumerate().filter(|(_, graded)| graded.awaits_diagnosis())
        {
            let source = sources.clone().find(|source| source.name() == graded.file);
            match source.map(|source| self.examine(source, graded, watch)).transpose() {
                Ok(judgement) => {
                    graded.traits.is_diagnosed = true;
                    judgements.extend(judgement.flatten().map(|judgement| (index, judgement)));
                }
                Err(error @ Error::Cancelled(_)) => return Err(error),
                // The grade stands, and the next run tries again.
                Err(_) => {}
            }
        }
        Ok(judgements)
    }

    /// None if the program went otherwise this time, as one that is near a limit may.
    fn examine(
        &self,
        source: &Source,
        graded: &mut Graded,
        watch: &dyn Watch,
    ) -> Result<Option<Judgement>, Error> {
        let name = graded.report.exercise.as_deref();
        let Some(exercise) = self.exercises.iter().find(|exercise| Some(exercise.name()) == name)
        else {
            return Ok(None);
        };
        (self.guard)(source.language)?;
        let mut request = self.request(exercise, Selection::All);
        request.quick = false;
        let judgement = self.pipeline.run(source, request, watch)?;
        if (judgement.report.verdict, judgement.report.score)
            != (graded.report.verdict, graded.report.score)
        {
            return Ok(None);
        }
        graded.report = judgement.report.clone();
        graded.traits = Traits {
            is_diagnosed: true,
            notes: graded.traits.notes.clone(),
            ..Traits::of(&judgement)
        };
        Ok(Some(judgement.for_student()))
    }
}
