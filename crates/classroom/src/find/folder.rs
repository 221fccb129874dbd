//! The program in a student's own folder.

use std::fs;
use std::path::Path;

use gridlab_judge::{Error, Exercise, Source};
use gridlab_native::{Isolation, Judge};

use super::{Candidate, Catalogue, candidates, is_generated, match_up, sift};
use crate::download::Unpacked;
use crate::error::request;
use crate::text::listed;

/// More files and folders than a project has, apart from what builds made.
const MAX_ENTRIES: usize = 10_000;

/// The program in `folder`, with every file that it needs. Of several, the one for `exercise`.
pub fn program_in(folder: &Path, exercise: Option<&Exercise>) -> Result<Source, Error> {
    let refusal = |cause: &str| {
        let cause = format!("cannot judge {}: {}", folder.display(), cause.trim_end_matches('.'));
        request(cause, "name a program's file, or a folder that holds just one program")
    };
    let files = list(folder).map_err(|cause| refusal(&cause))?;
    let unpacked = Unpacked { folder: folder.into(), files, digest: [0; 32] };
    let exercises = Vec::from_iter(exercise.cloned());
    let catalogue = Catalogue::new(&exercises)?;
    let found = candidates(&unpacked).map_err(|cause| refusal(&cause))?;
    let found = sift(found, &exercises, &catalogue);

    let mut programs: Vec<&Candidate> = found.iter().collect();
    if exercise.is_some() && programs.len() > 1 {
        let matching = match_up(&found, &catalogue, &Judge::new(Isolation::default())?)?;
        programs.retain(|program| {
            matching.by_exercise[0].iter().any(|fit| std::ptr::eq(*fit, *program))
        });
    }
    match programs[..] {
        [only] => Ok(only.source.clone()),
        _ => {
            let names = listed(found.iter().map(|program| program.source.name()));
            Err(refusal(&format!("it holds several programs: {names}")))
        }
    }
}

fn list(root: &Path) -> Result<Vec<String>, String> {
    let mut files = Vec::new();
    let mut folders = vec![String::new()];
    let mut seen = 0;
    while let Some(prefix) = folders.pop() {
        for entry in fs::read_dir(root.join(&prefix)).map_err(|error| error.to_string())?.flatten()
        {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(format!("it holds over {MAX_ENTRIES} files"));
            }
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.extend(Some(path + "/").filter(|path| !is_generated(path)));
            } else if entry.path().is_file() {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
