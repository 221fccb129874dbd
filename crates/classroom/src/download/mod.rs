//! What the course site gave the teacher, sorted by student.

mod archive;
mod names;
mod store;
mod unpack;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridlab_judge::Error;

pub(crate) use self::names::{Owner, Site};
use self::store::{Entry, Links, Store};
pub(crate) use self::unpack::{Stop, Unpacked};
use crate::error::request;
use crate::text::{self, listed};

/// The folder that marks gridlab's own output, which is no student's work. It holds the seed, the
/// lock and a record for each finished student.
pub(crate) const STATE: &str = crate::Folder::STATE;

/// A class's submissions: a Moodle or Canvas download, or a file or folder for each student.
pub struct Download {
    pub(crate) path: PathBuf,
    store: Store,
    pub(crate) submissions: Vec<Submission>,
    /// What the teacher should know of files that are nobody's.
    pub(crate) notes: Vec<String>,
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
    entries: Vec<(String, Entry)>,
}

impl Download {
    /// Lists the zip or folder at `path`, apart from the teacher's own files in `ignored`.
    pub fn open(path: &Path, ignored: &[&Path]) -> Result<Self, Error> {
        let (store, mut entries) = Store::open(path, ignored, Links::FollowOutermost)?;
        entries.retain(|entry| !is_litter(&entry.path));
        let paths: Vec<&str> = entries.iter().map(|entry| &*entry.path).collect();
        let places = names::sort_out(&paths, !path.is_dir());

        let mut owned = BTreeMap::<Owner, Submission>::new();
        let mut strays = Vec::new();
        for (entry, place) in entries.into_iter().zip(places) {
            let Some(place) = place else {
                strays.extend((!entry.is_folder()).then_some(entry.path));
                continue;
            };
            let submission =
                owned.entry(place.owner.clone()).or_insert(Submission::of(place.owner));
            submission.late |= place.late;
            if let Some(file) = place.attachment {
                let ids = format!("{}_{file}", submission.owner.id);
                submission.attachments.insert(place.path.clone(), ids);
            }
            submission.entries.push((place.path, entry));
        }
        if owned.is_empty() {
            return Err(request(
                format!("{} holds no submissions", path.display()),
                "name the course site's zip, or a folder with a file or folder for each student",
            ));
        }
        let mut submissions: Vec<_> = owned.into_values().collect();
        tell_apart(&mut submissions);
        let note = format!("Not graded, as no student's: {}.", listed(strays.iter().map(|s| &**s)));
        let notes = if strays.is_empty() { Vec::new() } else { vec![note] };
        Ok(Self { path: path.into(), store, submissions, notes })
    }

    /// The folder at `path` as one student's work.
    pub(crate) fn of_one(path: &Path) -> Result<Self, Error> {
        let (store, entries) = Store::open(path, &[], Links::FollowNone)?;
        let entries = entries.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
        let submission = Submission { entries, ..Submission::of(Owner::plain("student")) };
        Ok(Self { path: path.into(), store, submissions: vec![submission], notes: Vec::new() })
    }

    /// Copies `submission` to the folder `into`, opening its archives.
    pub(crate) fn unpack(&self, submission: &Submission, into: &Path) -> Result<Unpacked, Stop> {
        unpack::unpack(into, |sink| {
            let mut entries = submission.entries.iter();
            entries.try_for_each(|(path, entry)| self.store.copy(entry, path, sink))
        })
    }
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
    submissions.iter().for_each(|it| *uses.entry(it.slug.clone()).or_default() += 1);
    for Submission { owner, slug, .. } in submissions.iter_mut().filter(|it| uses[&it.slug] > 1) {
        let parts = [owner.name.as_bytes(), owner.id.as_bytes(), &[owner.site as u8]];
        *slug += &format!("_{}", &gridlab_judge::fingerprint(parts)[..12]);
    }
}

/// What operating systems and version control leave in folders.
fn is_litter(path: &str) -> bool {
    let litter = ["__MACOSX", ".DS_Store", ".git", "Thumbs.db", "desktop.ini"];
    let parts = || path.split('/');
    // A path that climbs is never overlooked: it must be refused.
    parts().any(|part| litter.contains(&part) || part.starts_with("._"))
        && parts().all(|part| part != "..")
}
