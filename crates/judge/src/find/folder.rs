//! The one program in a student's own folder.

use gridlab_messages::{Message, message};

use super::{Candidate, Finder, Open};
use crate::host::Host;
use crate::{Error, Exercise, Pipeline, Request, Source};

/// The program among the files at `paths` in `folder`. Of several, the one for `exercise`.
pub fn program_among(
    folder: &str,
    paths: &[String],
    open: &Open,
    exercise: Option<&Exercise>,
    pipeline: &Pipeline<impl Host>,
) -> Result<Source, Error> {
    let refusal = |cause: Message| {
        Error::request(message!("find-folder", folder, cause), message!("find-folder-help"))
    };
    let finder = Finder::new(exercise.map_or(&[], std::slice::from_ref))?;
    let found = finder.candidates(paths, open).map_err(refusal)?;
    let mut programs: Vec<&Candidate> = match exercise {
        Some(_) => finder.match_up(&found, pipeline)?.by_exercise.remove(0),
        None => found.iter().collect(),
    };
    programs.sort_by_key(|program| found.iter().any(|other| other.imports(program)));
    if programs.iter().any(|one| programs.iter().any(|other| one.imports(other))) {
        let request = Request { quick: true, ..Request::new(exercise) };
        let report =
            |program: &&Candidate| Some(pipeline.run(&program.source, request, &()).ok()?.report);
        let reports: Vec<_> = programs.iter().map(report).collect();
        let unbeaten =
            Candidate::unbeaten(&programs, &Vec::from_iter(reports.iter().map(Option::as_ref)));
        programs = unbeaten.into_iter().map(|index| programs[index]).collect();
    }
    match programs[..] {
        [only] => Ok(only.source.clone()),
        _ => {
            let names = Candidate::names(&found.iter().collect::<Vec<_>>());
            Err(refusal(message!("find-several", names)))
        }
    }
}
