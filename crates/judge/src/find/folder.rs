//! The one program in a student's own folder.

use gridlab_messages::{Message, message};

use super::{Candidate, Finder, Open};
use crate::host::Host;
use crate::{Error, Exercise, Pipeline, Request, Source, Verdict};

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
    match programs[..] {
        [only] => Ok(only.source.clone()),
        [first, ..] if Candidate::are_one_project(&programs) => {
            Ok(best_of(&programs, exercise, pipeline).unwrap_or(first).source.clone())
        }
        _ => {
            let names = Candidate::names(&found.iter().collect::<Vec<_>>());
            Err(refusal(message!("find-several", names)))
        }
    }
}

/// Where one file imports another and each can be run, only running them shows which is the answer.
fn best_of<'a>(
    programs: &[&'a Candidate],
    exercise: Option<&Exercise>,
    pipeline: &Pipeline<impl Host>,
) -> Option<&'a Candidate> {
    let request = Request { quick: true, ..Request::new(exercise) };
    let mut best = None;
    for &program in programs {
        let Ok(judgement) = pipeline.run(&program.source, request, &()) else { continue };
        let merit = (judgement.report.verdict == Verdict::Accepted, judgement.report.score);
        if best.is_none_or(|(most, _)| merit > most) {
            best = Some((merit, program));
        }
    }
    best.map(|(_, program)| program)
}
