//! Tells what gridlab wrote in a folder from what is the teacher's.

use gridlab_judge::Error;
use gridlab_messages::message;
use zip::ZipArchive;

use super::Folder;
use crate::error::request;
use crate::storage::Storage;
use crate::text::listed;

pub(super) const OVERVIEW_MARK: &str = "<!--gridlab overview-->";
/// What marks an overview of gridlab 0.1.
const OLD_OVERVIEW_MARK: &str = "<title>Grades for ";

impl Folder {
    /// How the name of every entry in a zip of reports ends.
    pub(crate) const REPORT_ENDING: &str = "_gridlab-report.html";

    /// Refuses a `storage` in which grading would replace something of the teacher's.
    pub fn check(storage: &dyn Storage) -> Result<(), Error> {
        let is_marked = storage.list(Self::STATE).is_ok();
        let is_theirs =
            |name: &&str| has_contents(storage, name) && !(is_marked && looks_ours(storage, name));
        let files = [Self::OVERVIEW, Self::TABLE, Self::JSON, Self::WORKSHEET, Self::CHANGES];
        let names = files.into_iter().chain(Self::FEEDBACK).chain([Self::FILES, Self::REPORTS]);
        let theirs: Vec<&str> = names.filter(is_theirs).collect();
        if theirs.is_empty() {
            return Ok(());
        }
        let path = storage.path().display().to_string();
        let cause = message!("folder-not-ours", path, names = listed(theirs));
        Err(request(cause, message!("folder-not-ours-help")))
    }
}

fn has_contents(storage: &dyn Storage, name: &str) -> bool {
    storage.list(name).is_ok_and(|names| !names.is_empty())
        || storage.read_start(name, 1).is_ok_and(|start| !start.is_empty())
}

fn looks_ours(storage: &dyn Storage, name: &str) -> bool {
    let Ok(start) = storage.read_start(name, 4096) else {
        return [Folder::FILES, Folder::REPORTS].contains(&name);
    };
    let start = gridlab_text::decode(&start);
    match name {
        Folder::OVERVIEW => start.starts_with(OVERVIEW_MARK) || start.contains(OLD_OVERVIEW_MARK),
        Folder::TABLE => pattern!(r"^\W*id\W+name\W+score\b").is_match(&start),
        Folder::JSON => start.starts_with('{') && start.contains("\"exercises\""),
        // They have the course site's form. Of one that gridlab did not write last, a copy is kept.
        Folder::WORKSHEET | Folder::CHANGES => true,
        _ => holds_only_reports(storage, name),
    }
}

fn holds_only_reports(storage: &dyn Storage, name: &str) -> bool {
    let zip = storage.open(name).ok().and_then(|file| ZipArchive::new(file).ok());
    zip.is_some_and(|zip| {
        zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with(Folder::REPORT_ENDING)))
    })
}
