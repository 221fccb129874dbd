//! A course's two zips: the students', and the teacher's own.

use gridlab_authoring::Pack;
use gridlab_engine::Watch;
use gridlab_judge::contents::without_comments;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Pipeline};

use crate::archive::{self, Files};
use crate::course::Course;
use crate::spec::Spec;

/// What [`Course::pack`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CoursePack {
    /// The students' zip, which [`Course::from_zip`] opens.
    pub zip: Vec<u8>,
    /// The name and the pack of each exercise that is not built in.
    pub exercises: Vec<(String, Pack)>,
}

impl Course {
    /// Every file of the course, unchanged, solutions and hidden cases too.
    pub fn teachers_zip(&self) -> Result<Vec<u8>, Error> {
        archive::zip(self.files().map(|(path, bytes)| (format!("{}/{path}", self.name()), bytes)))
    }

    /// Packs it for students: each exercise as [`gridlab_authoring::pack`] does.
    pub fn pack(
        &self,
        pipeline: &Pipeline<impl Host>,
        seed: u64,
        threads: usize,
        watch: &dyn Watch,
    ) -> Result<CoursePack, Error> {
        let mut exercises = Vec::new();
        for exercise in self.exercises()?.iter().filter(|exercise| !exercise.is_built_in()) {
            let pack = gridlab_authoring::pack(pipeline, exercise, seed, threads, watch)?;
            exercises.push((exercise.name().to_owned(), pack));
        }
        let zip = self.students_zip(exercises.iter().map(|(_, pack)| pack.zip.as_slice()))?;
        Ok(CoursePack { zip, exercises })
    }

    /// The students' zip, from the [`Pack::zip`] of each of its own exercises.
    pub fn students_zip<'a>(
        &self,
        packs: impl IntoIterator<Item = &'a [u8]>,
    ) -> Result<Vec<u8>, Error> {
        let mut files = Files::from([(Self::FILE.into(), self.public_spec().to_toml().into())]);
        for pack in packs {
            files.extend(archive::unzip(pack, |_| true).map_err(Error::system)?);
        }
        let copy = Self::from_files(self.name(), files)?;
        copy.teachers_zip()
    }

    /// Comments may hold what students should not read.
    fn public_spec(&self) -> Spec {
        let mut spec = self.spec().clone();
        let of_parts = spec.parts.iter_mut().flat_map(|part| {
            part.asks.iter_mut().map(|ask| &mut ask.about).chain([&mut part.about])
        });
        for markdown in of_parts.chain([&mut spec.about]).flatten() {
            markdown.change(without_comments);
        }
        spec
    }
}
