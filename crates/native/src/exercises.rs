//! Exercises that are folders on the disk.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use gridlab_engine::ParseError;
use gridlab_judge::host::{Folder, MAX_ZIP_BYTES, SPEC_FILE, relative};
use gridlab_judge::{Error, Exercise, Source};

/// The built-in exercise of this name, or else the one in this folder or zip.
pub fn open_exercise(name_or_folder: &Path) -> Result<Exercise, Error> {
    let name = name_or_folder.to_string_lossy();
    if name.to_lowercase().ends_with(".zip") && !name_or_folder.is_dir() {
        let bytes = read_start(name_or_folder, MAX_ZIP_BYTES + 1);
        return Exercise::from_zip(&name, &bytes.map_err(unreadable(name_or_folder))?);
    }
    let is_spec = name_or_folder.file_name().is_some_and(|file| file == SPEC_FILE);
    let folder = name_or_folder.parent().filter(|_| is_spec).unwrap_or(name_or_folder);
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    // A folder that only shares a built-in name, as a student's does, is no exercise.
    let is_built_in = Exercise::BUILT_IN.iter().any(|known| known.eq_ignore_ascii_case(&name));
    if folder.join(SPEC_FILE).is_file() || (folder.is_dir() && !is_built_in) {
        exercise_in_folder(folder)
    } else {
        Exercise::built_in(&name)
    }
}

/// The exercise that a comment in `source` names, if one does. A teacher's is looked for here,
/// then in each folder that holds the file, as a folder or a zip.
pub fn exercise_named_in(source: &Source) -> Result<Option<Exercise>, Error> {
    let Some(name) = source.named_exercise() else { return Ok(None) };
    let zip = format!("{name}.zip");
    // A student's own folder may have the exercise's name.
    let is_here = Path::new(name).join(SPEC_FILE).is_file();
    let here = if is_here { open_exercise(name.as_ref()) } else { Exercise::built_in(name) };
    let Err(Error::Request { cause, help }) = here else { return here.map(Some) };
    let file = std::path::absolute(source.name()).unwrap_or_default();
    let found = file.ancestors().skip(1).chain([Path::new(".")]).find_map(|folder| {
        let places = [folder.join(name).join(SPEC_FILE), folder.join(&zip)];
        places.into_iter().find(|place| place.is_file())
    });
    match found {
        Some(place) => open_exercise(&place).map(Some),
        None if gridlab_text::suggest(name, Exercise::BUILT_IN.iter().copied()).is_some() => {
            Err(Error::request(cause, help))
        }
        None => Err(Error::request(cause, help)),
    }
}

/// The exercise in `folder`, which gives it its name.
pub fn exercise_in_folder(folder: &Path) -> Result<Exercise, Error> {
    let name = folder_name(folder).unwrap_or_else(|| "exercise".into());
    Exercise::checked(name, read_folder(folder)?)
}

/// What the folder is called, also where its path is `.` or a link.
pub fn folder_name(folder: &Path) -> Option<String> {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.into());
    Some(whole.file_name()?.to_string_lossy().into())
}

pub(super) fn read_folder(root: &Path) -> Result<Folder, Error> {
    let mut folder = Folder::empty(root);
    let mut pending = vec![root.to_owned()];
    while let Some(parent) = pending.pop() {
        for entry in fs::read_dir(&parent).map_err(unreadable(&parent))? {
            let path = entry.map_err(unreadable(&parent))?.path();
            let name = relative(&path, root);
            if path.is_dir() && Folder::takes_folder(&name) {
                pending.push(path);
            } else if path.is_file() && Folder::takes_file(&name) {
                let bytes = read_start(&path, folder.room() + 1).map_err(unreadable(&path))?;
                folder.add(name, bytes)?;
            }
        }
    }
    for name in folder.wanted_pictures() {
        let path = root.join(&name);
        if path.is_file() {
            let bytes = read_start(&path, folder.room() + 1).map_err(unreadable(&path))?;
            folder.add(name, bytes)?;
        }
    }
    Ok(folder)
}

pub(super) fn read_start(file: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(file)?.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn unreadable(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| {
        Error::file(
            path.display().to_string(),
            "",
            ParseError::new(gridlab_messages::Message::verbatim(error)),
        )
    }
}
