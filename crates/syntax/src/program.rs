use crate::{Edit, File, Node};

/// A program's files, the main one first. No two have the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    files: Vec<File>,
}

impl Program {
    /// A program of one file.
    pub fn new(main: File) -> Self {
        Self { files: vec![main] }
    }

    /// Adds a file, or replaces the one of that name.
    pub fn add(&mut self, file: File) {
        match self.files.iter_mut().find(|known| known.name() == file.name()) {
            Some(known) => *known = file,
            None => self.files.push(file),
        }
    }

    /// The file with which it starts.
    pub fn main(&self) -> &File {
        &self.files[0]
    }

    /// All its files.
    pub fn files(&self) -> &[File] {
        &self.files
    }

    /// The file of this name.
    pub fn file(&self, name: &str) -> Option<&File> {
        self.files.iter().find(|file| file.name() == name)
    }

    /// Every node of every file.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.files.iter().flat_map(File::nodes)
    }

    /// It with all the `edits`, unless two overlap or one does not fit.
    ///
    /// Files that do not change keep their trees.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        if edits.iter().any(|edit| self.file(&edit.file).is_none()) {
            return None;
        }
        let files = self.files.iter().map(|file| file.edited(edits));
        Some(Self { files: files.collect::<Option<_>>()? })
    }
}
