//! What the course site gave the teacher, sorted by student.

mod archive;
mod entry;
mod names;
mod unpack;

use std::collections::BTreeMap;
use std::sync::Mutex;

use gridlab_course::HandIn;
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use zip::ZipArchive;

pub use self::entry::{Content, Entry};
use self::entry::{Origin, Zip};
use self::names::Attribution;
pub(crate) use self::names::{Owner, Site};
pub(crate) use self::unpack::{Stop, Unpacked};
use crate::text::{self, listed};
use crate::{Reader, Storage};

/// A class's submissions: a Moodle or Canvas download, or a file or folder for each student.
pub struct Download {
    zip: Option<Zip>,
    pub(crate) submissions: Vec<Submission>,
    /// What the teacher should know of files that are nobody's.
    pub(crate) notes: Vec<Message>,
}

/// What one student or team handed in, where a course site says whose it is.
pub struct Work {
    /// No other work has the same.
    pub id: String,
    /// The student's or the team's.
    pub name: String,
    /// Its files.
    pub entries: Vec<Entry>,
}

/// What one student or team handed in.
pub(crate) struct Submission {
    pub owner: Owner,
    /// What its folder and report are called. No other submission has the same.
    pub slug: String,
    pub late: bool,
    /// By each file's name, Canvas's ids of the user and of that file, such as `7_99`.
    pub attachments: BTreeMap<String, String>,
    /// Each with its path within the submission.
    entries: Vec<(String, Origin)>,
}

impl Download {
    /// The download that is the zip in `file`. Errors call it `name`.
    pub fn of_zip(name: &str, file: Box<dyn Reader>) -> Result<Self, Error> {
        let damaged = |_| Self::unreadable(name, message!("download-not-a-zip"));
        let zip = ZipArchive::new(file).map_err(damaged)?;
        let entry = |index| Ok((archive::zipped_path(&zip, index)?, Origin::Zipped(index)));
        let entries = (0..zip.len()).map(entry).collect::<Result<_, _>>().map_err(damaged)?;
        Self::sorted(name, entries, Some(Mutex::new(zip)))
    }

    /// The download that is a folder with these `entries`. Errors call it `name`.
    pub fn of_folder(name: &str, entries: Vec<Entry>) -> Result<Self, Error> {
        Self::sorted(name, loose(entries), None)
    }

    /// A folder with these `entries` as one student's work.
    pub fn of_one(entries: Vec<Entry>) -> Self {
        let submission =
            Submission { entries: loose(entries), ..Submission::of(Owner::plain("student")) };
        Self { zip: None, submissions: vec![submission], notes: Vec::new() }
    }

    /// The download of these `works`, of which there is at least one.
    pub fn of_works(works: Vec<Work>) -> Self {
        // Its ids are not those that the site's uploads of feedback go by.
        let submission = |Work { id, name, entries }| Submission {
            entries: loose(entries),
            ..Submission::of(Owner { name, id, site: Site::Plain })
        };
        let mut submissions: Vec<_> = works.into_iter().map(submission).collect();
        tell_apart(&mut submissions);
        Self { zip: None, submissions, notes: Vec::new() }
    }

    /// How many students or teams handed something in.
    pub fn count(&self) -> usize {
        self.submissions.len()
    }

    /// The error for a download that cannot be read at all.
    pub fn unreadable(path: &str, cause: Message) -> Error {
        Error::request(
            message!("download-unreadable", path, cause),
            message!("download-unreadable-help"),
        )
    }

    /// Whether `path` is what operating systems and version control leave in folders.
    pub fn is_litter(path: &str) -> bool {
        let litter = ["__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
        let parts = || path.split('/');
        // A path that climbs is never overlooked: it must be refused.
        parts().any(|part| litter.contains(&part) || part.starts_with("._"))
            && parts().all(|part| part != "..")
    }

    fn sorted(
        name: &str,
        mut entries: Vec<(String, Origin)>,
        zip: Option<Zip>,
    ) -> Result<Self, Error> {
        entries.retain(|(path, _)| !Self::is_litter(path));
        let paths: Vec<&str> = entries.iter().map(|(path, _)| &**path).collect();
        // One student's hand-in file is no class. Another file at its top shows that it is one.
        let is_hand_in =
            paths.contains(&HandIn::FILE) && paths.iter().all(|path| HandIn::holds(path));
        let attributions = match is_hand_in {
            true => names::all_to(HandIn::FILE, &paths),
            false => names::sort_out(&paths, zip.is_some()),
        };

        let mut owned = BTreeMap::<Owner, Submission>::new();
        let mut strays = Vec::new();
        for ((whole, origin), attribution) in entries.into_iter().zip(attributions) {
            let Some(Attribution { owner, late, path, attachment }) = attribution else {
                strays.extend((!whole.ends_with('/')).then_some(whole));
                continue;
            };
            let submission = owned.entry(owner.clone()).or_insert(Submission::of(owner));
            submission.late |= late;
            if let Some(file) = attachment {
                let ids = format!("{}_{file}", submission.owner.id);
                submission.attachments.insert(path.clone(), ids);
            }
            submission.entries.push((path, origin));
        }
        if owned.is_empty() {
            return Err(Error::request(
                message!("download-empty", path = name),
                message!("download-empty-help"),
            ));
        }
        let mut submissions: Vec<_> = owned.into_values().collect();
        tell_apart(&mut submissions);
        let note = message!("download-strays", files = listed(strays.iter().map(String::as_str)));
        let notes = if strays.is_empty() { Vec::new() } else { vec![note] };
        Ok(Self { zip, submissions, notes })
    }

    /// Copies `submission` to the folder `into` of `storage`, opening its archives.
    pub(crate) fn unpack<'a>(
        &self,
        submission: &Submission,
        storage: &'a dyn Storage,
        into: &str,
    ) -> Result<Unpacked<'a>, Stop> {
        unpack::unpack(storage, into, |sink| {
            let mut entries = submission.entries.iter();
            entries.try_for_each(|(path, origin)| origin.copy(self.zip.as_ref(), path, sink))
        })
    }
}

fn loose(entries: Vec<Entry>) -> Vec<(String, Origin)> {
    entries.into_iter().map(|entry| (entry.path, Origin::Loose(entry.content))).collect()
}

impl Submission {
    fn of(owner: Owner) -> Self {
        let whole = match owner.id.is_empty() || owner.id == owner.name {
            true => owner.name.clone(),
            false => format!("{} {}", owner.name, owner.id),
        };
        let slug = text::file_name(&text::words(&whole).join("-"));
        Self { owner, slug, late: false, attachments: BTreeMap::new(), entries: Vec::new() }
    }
}

/// Lengthens the slugs that several submissions share.
fn tell_apart(submissions: &mut [Submission]) {
    let mut uses = BTreeMap::<String, usize>::new();
    submissions.iter().for_each(|own| *uses.entry(own.slug.clone()).or_default() += 1);
    for Submission { owner, slug, .. } in submissions.iter_mut().filter(|own| uses[&own.slug] > 1) {
        let parts = [owner.name.as_bytes(), owner.id.as_bytes(), &[owner.site as u8]];
        *slug += &format!("_{}", &gridlab_judge::fingerprint(parts)[..12]);
    }
}
