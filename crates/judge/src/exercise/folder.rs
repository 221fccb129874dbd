use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use gridlab_engine::ParseError;
use include_dir::Dir;

use crate::Error;

const MAX_FILES: usize = 10_000;
const MAX_BYTES: u64 = 32 << 20;
const MAX_DEPTH: usize = 4;
/// The folders that belong to an exercise. Its others may hold anything, such as students' work.
const PARTS: [&str; 5] = ["cases", "hidden", "solutions", "starters", "worlds"];

/// An exercise's files, read once, so that a class is graded by one version of them.
#[derive(Clone, Debug)]
pub(crate) struct Folder {
    /// What errors call the folder.
    pub path: PathBuf,
    /// By path within the folder, with `/` between the parts.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Folder {
    pub fn embedded(root: &Dir) -> Self {
        let mut files = BTreeMap::new();
        let mut pending = vec![root];
        while let Some(folder) = pending.pop() {
            pending.extend(folder.dirs());
            for file in folder.files() {
                files.insert(relative(file.path(), root.path()), file.contents().to_vec());
            }
        }
        Self { path: root.path().into(), files }
    }

    pub fn read(root: &Path) -> Result<Self, Error> {
        let refuse = |path: &Path, cause: String| {
            Error::file(path.display().to_string(), "", ParseError::new(cause))
        };
        let (mut files, mut room) = (BTreeMap::new(), MAX_BYTES);
        let mut pending = vec![(root.to_owned(), 0)];
        while let Some((folder, depth)) = pending.pop() {
            for entry in
                fs::read_dir(&folder).map_err(|error| refuse(&folder, error.to_string()))?
            {
                let path = entry.map_err(|error| refuse(&folder, error.to_string()))?.path();
                let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
                let is_part = PARTS.contains(&&*name);
                let is_text =
                    [".toml", ".md", ".svg", ".txt"].iter().any(|end| name.ends_with(end));
                if name.starts_with('.') || name == "target" || name == "__pycache__" {
                    continue;
                } else if path.is_dir()
                    && depth < MAX_DEPTH + usize::from(is_part)
                    && (is_part || depth > 0)
                {
                    pending.push((path, depth + 1));
                } else if path.is_file() && (depth > 0 || is_text) {
                    let mut bytes = Vec::new();
                    let read = fs::File::open(&path)
                        .and_then(|it| it.take(room + 1).read_to_end(&mut bytes));
                    let size = read.map_err(|error| refuse(&path, error.to_string()))? as u64;
                    if size > room || files.len() == MAX_FILES {
                        let limits = format!("{MAX_FILES} files and {} MB", MAX_BYTES >> 20);
                        return Err(refuse(root, format!("an exercise may hold at most {limits}")));
                    }
                    room -= size;
                    files.insert(relative(&path, root), bytes);
                }
            }
        }
        Ok(Self { path: root.into(), files })
    }

    /// A file's decoded text. Case does not matter, as on the system where it may have been made.
    pub fn text(&self, name: &str) -> Option<String> {
        let alike =
            || self.files.iter().find(|file| file.0.eq_ignore_ascii_case(name)).map(|it| it.1);
        self.files.get(name).or_else(alike).map(|bytes| gridlab_text::decode(bytes))
    }

    /// The error of a reader of the file `name`.
    pub fn error(&self, name: &str, error: ParseError) -> Error {
        let text = self.text(name).unwrap_or_default();
        Error::file(self.path.join(name).display().to_string(), &text, error)
    }
}

fn relative(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}
