//! The one file that a student hands in for a part: a zip of programs and answers, with a label.

use std::collections::BTreeMap;

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::archive::{self, Files};
use crate::media::Media;
use crate::spec::{Ask, AskKind, Part};
use crate::time::Time;

const FORMAT: u32 = 1;
const PROGRAMS: &str = "programs";
const ANSWERS: &str = "answers";
const MAX_NAMES: usize = 2;
const MAX_NAME_CHARACTERS: usize = 100;
/// Of a part's title or a person's name, in the name of the file.
const MAX_SLUG_CHARACTERS: usize = 30;

/// `hand-in.json`, which says who made the zip around it, and what each file there is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandIn {
    format: u32,
    /// The part's title.
    pub part: String,
    /// The name of the zip when it was made, without its ending.
    pub stem: String,
    /// One student, or a pair, as they typed it.
    pub names: Vec<String>,
    /// When it was made, by a clock that the student can set.
    pub made: Time,
    /// By exercise, the path of the main file. The program's other files lie in or below its folder.
    pub programs: BTreeMap<String, String>,
    /// By [`Ask::id`], the path of the answer.
    pub answers: BTreeMap<String, String>,
}

/// What a student has done for a part.
#[derive(Clone, Debug)]
pub struct Work {
    /// Their own name, and perhaps a partner's.
    pub names: Vec<String>,
    /// The time now.
    pub made: Time,
    /// By exercise, the name and the text of each file, the main one first.
    pub programs: BTreeMap<String, Vec<(String, String)>>,
    /// By [`Ask::id`].
    pub answers: BTreeMap<String, Vec<u8>>,
}

impl HandIn {
    /// Its name, at the top of the zip.
    pub const FILE: &str = "hand-in.json";
    /// The largest that is read.
    pub const MAX_BYTES: u64 = 1 << 20;

    /// Whether a hand-in file may have something at this `path`.
    pub fn holds(path: &str) -> bool {
        [Self::FILE, PROGRAMS, ANSWERS].contains(&path.split('/').next().unwrap_or(path))
    }

    /// Reads the file. It comes from a student, so its paths may name anything or nothing.
    pub fn read(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let text = gridlab_text::decode(bytes);
        let damaged = |error| Message::verbatim(gridlab_text::shorten(&format!("{error}"), 200));
        let found = serde_json::from_str::<Version>(&text).map_err(damaged)?.format;
        if found != FORMAT {
            return Err(message!("exercise-other-format", known = FORMAT, found));
        }
        let mut hand_in: Self = serde_json::from_str(&text).map_err(damaged)?;
        hand_in.names = tidy_names(&hand_in.names)?;
        hand_in.part = gridlab_text::shorten(&hand_in.part, 200);
        Ok(hand_in)
    }

    /// The name and the bytes of the file that holds `work` for `part`.
    pub fn pack(part: &Part, work: &Work) -> Result<(String, Vec<u8>), Error> {
        let names = tidy_names(&work.names)
            .map_err(|cause| Error::request(cause, message!("course-names-help")))?;
        let title = part.title.to_string();
        let slugs: Vec<String> =
            [&title].into_iter().chain(&names).map(|name| slug(name)).collect();
        let mut hand_in = Self {
            format: FORMAT,
            part: title,
            stem: slugs.join("-"),
            names,
            made: work.made,
            programs: BTreeMap::new(),
            answers: BTreeMap::new(),
        };
        let mut files = Files::new();
        for exercise in &part.exercises {
            for (name, text) in work.programs.get(exercise).into_iter().flatten() {
                let path = format!("{PROGRAMS}/{exercise}/{name}");
                hand_in.programs.entry(exercise.clone()).or_insert_with(|| path.clone());
                files.insert(path, text.clone().into());
            }
        }
        for ask in &part.asks {
            let Some(answer) = work.answers.get(&ask.id()) else { continue };
            let path = format!("{ANSWERS}/{}.{}", ask.id(), ask.check(answer)?);
            hand_in.answers.insert(ask.id(), path.clone());
            files.insert(path, answer.clone());
        }
        let label = serde_json::to_vec_pretty(&hand_in).expect("it is plain data");
        files.insert(Self::FILE.into(), label);
        Ok((format!("{}.zip", hand_in.stem), archive::zip(files)?))
    }
}

impl Ask {
    /// The largest answer.
    pub const MAX_BYTES: u64 = 10 << 20;

    /// The ending for the file of this `answer`, if it is of the kind that is asked for.
    pub fn check(&self, answer: &[u8]) -> Result<&'static str, Error> {
        if answer.len() as u64 > Self::MAX_BYTES {
            let cause = message!("course-answer-too-large", megabytes = Self::MAX_BYTES >> 20);
            return Err(Error::request(cause, message!("course-answer-too-large-help")));
        }
        match (self.kind, Media::of(answer)) {
            (AskKind::Text, _) => Ok("txt"),
            (kind, Some(media)) if media.kind == kind => Ok(media.ending),
            (AskKind::Picture, _) => Err(Error::request(
                message!("course-not-picture"),
                message!("course-not-picture-help"),
            )),
            (AskKind::Pdf, _) => {
                Err(Error::request(message!("course-not-pdf"), message!("course-not-pdf-help")))
            }
        }
    }
}

fn tidy_names(typed: &[String]) -> Result<Vec<String>, Message> {
    let tidy = |name: &String| {
        let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
        gridlab_text::shorten(&gridlab_text::printable(&spaced), MAX_NAME_CHARACTERS)
    };
    let mut names: Vec<String> = typed.iter().map(tidy).collect();
    names.retain(|name| name.contains(char::is_alphanumeric));
    names.dedup_by_key(|name| name.to_lowercase());
    if names.is_empty() || names.len() > MAX_NAMES {
        return Err(message!("course-names"));
    }
    Ok(names)
}

/// It has no `_`, at which course sites split a file's name.
fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let whole = words.collect::<Vec<_>>().join("-");
    whole.chars().take(MAX_SLUG_CHARACTERS).collect::<String>().trim_end_matches('-').into()
}
