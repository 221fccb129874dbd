//! The hand-in files among a student's, which say what each program and answer is for.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use gridlab_course::HandIn;
use gridlab_judge::find::is_generated;
use gridlab_judge::fingerprint;
use gridlab_messages::{Message, message};

use crate::download::Unpacked;
use crate::grades::HandedIn;
use crate::text::{base_name, file_name};

/// Further ones are read as any other files.
const MAX_HAND_INS: usize = 50;

/// One hand-in file, unpacked.
struct Labelled {
    /// Its folder among the student's files: empty, or ending in `/`.
    root: String,
    label: HandIn,
}

/// A student's hand-in files, the newest first.
pub(super) struct HandIns<'a> {
    unpacked: &'a Unpacked<'a>,
    all: Vec<Labelled>,
    /// What the teacher should know of them.
    pub notes: Vec<Message>,
}

/// The files of one program.
pub(super) struct Program {
    pub main: String,
    pub files: Vec<String>,
}

impl<'a> HandIns<'a> {
    pub fn among(unpacked: &'a Unpacked<'a>) -> Self {
        let is_label = |file: &&String| base_name(file) == HandIn::FILE && !is_generated(file);
        let mut all = Vec::new();
        let mut notes = Vec::new();
        for file in unpacked.files.iter().filter(is_label).take(MAX_HAND_INS) {
            let root = file[..file.len() - HandIn::FILE.len()].into();
            match HandIn::read(&contents(unpacked, file, HandIn::MAX_BYTES)) {
                Ok(label) => all.push(Labelled { root, label }),
                Err(cause) => notes.push(message!("hand-in-damaged", file, cause)),
            }
        }
        all.sort_by_key(|own| std::cmp::Reverse(own.label.made.sort_key()));
        let is_repeated = |own: &&Labelled| {
            all.iter().filter(|other| other.label.part == own.label.part).count() > 1
        };
        if let Some(newest) = all.iter().find(is_repeated) {
            let file = newest.root.trim_end_matches('/');
            notes.push(message!("hand-in-several", part = &newest.label.part, file));
        }
        Self { unpacked, all, notes }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The newest program for `exercise`.
    pub fn program(&self, exercise: &str) -> Option<Program> {
        self.all.iter().find_map(|own| {
            let mut programs = own.label.programs.iter();
            let (_, main) = programs.find(|(name, _)| name.eq_ignore_ascii_case(exercise))?;
            self.program_at(own, main)
        })
    }

    /// The titles of their parts.
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|own| own.label.part.as_str())
    }

    /// Whether they have programs, which may be for any exercises.
    pub fn has_programs(&self) -> bool {
        self.all.iter().any(|own| !own.label.programs.is_empty())
    }

    /// The student's files that no hand-in file accounts for.
    pub fn other_files(&self) -> Vec<String> {
        let labelled = self.labelled_files();
        let is_other = |file: &&String| {
            !labelled.contains(*file) && (self.is_empty() || base_name(file) != HandIn::FILE)
        };
        self.unpacked.files.iter().filter(is_other).cloned().collect()
    }

    /// All that the grades keep of them.
    pub fn summary(&self) -> Option<HandedIn> {
        let newest = &self.all.first()?.label;
        let sum = |file: &String| fingerprint([&*contents(self.unpacked, file, u64::MAX)]);
        let work = self.labelled_files().into_iter().chain(self.other_files());
        let mut sums: Vec<String> =
            work.filter(|file| !is_generated(file)).map(|file| sum(&file)).collect();
        sums.sort();
        Some(HandedIn {
            part: newest.part.clone(),
            stem: newest.stem.clone(),
            names: newest.names.clone(),
            made: newest.made,
            answers: self.all.iter().rev().flat_map(|own| self.answers(own)).collect(),
            work: fingerprint(sums.iter().map(String::as_bytes)),
        })
    }

    fn labelled_files(&self) -> BTreeSet<String> {
        let mut files = BTreeSet::new();
        for own in &self.all {
            let programs =
                own.label.programs.values().filter_map(|main| self.program_at(own, main));
            files.extend(programs.flat_map(|program| program.files));
            files.extend(self.answers(own).into_values());
        }
        files
    }

    fn program_at(&self, own: &Labelled, main: &str) -> Option<Program> {
        let main = self.file_at(own, main)?;
        let folder = &main[..main.len() - base_name(&main).len()];
        let files = self.unpacked.files.iter().filter(|file| file.starts_with(folder));
        Some(Program { files: files.cloned().collect(), main })
    }

    fn answers(&self, own: &Labelled) -> BTreeMap<String, String> {
        let answers = own.label.answers.iter();
        answers.filter_map(|(id, path)| Some((id.clone(), self.file_at(own, path)?))).collect()
    }

    /// Where the label's `path` was unpacked. It can name no file but one of the student's.
    fn file_at(&self, own: &Labelled, path: &str) -> Option<String> {
        let parts: Vec<String> = path.split('/').map(file_name).collect();
        let file = format!("{}{}", own.root, parts.join("/"));
        self.unpacked.files.binary_search(&file).is_ok().then_some(file)
    }
}

/// A file that cannot be read is as good as an empty one.
fn contents(unpacked: &Unpacked, file: &str, max_bytes: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    let read = unpacked.open(file).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
    read.map(|_| bytes).unwrap_or_default()
}
