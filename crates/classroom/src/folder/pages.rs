//! Puts the teacher's word at the top of students' reports, without judging anyone again.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use gridlab_judge::{Error, fingerprint};

use super::{Folder, REPORTS, remove};
use crate::error::writing;
use crate::{Grades, Student};

const BODY: &str = "<main>";
const START: &str = "<!--preface-->";
const END: &str = "<!--/preface-->";
/// The ending of a page that is made for one person, from a team's report or from none.
const PERSONAL: &str = ".own.html";

/// The page as the judgement alone made it.
pub(super) fn without_preface(page: &str) -> String {
    let parts = page.split_once(START).zip(page.split_once(END));
    parts.map_or_else(|| page.into(), |((before, _), (_, after))| format!("{before}{after}"))
}

fn with_preface(page: &str, preface: Option<&str>) -> String {
    let mut page = without_preface(page);
    if let Some(preface) = preface {
        let at = page.find(BODY).map_or(0, |at| at + BODY.len());
        page.insert_str(at, &format!("{START}{preface}{END}"));
    }
    page
}

impl Folder {
    /// Begins each student's report with the HTML that `preface` gives, if any. One who has no
    /// report gets a `blank` page for it.
    pub fn preface_reports(
        &self,
        grades: &mut Grades,
        preface: impl Fn(&Student, &Grades) -> Option<String>,
        blank: impl Fn(&Student) -> String,
    ) -> Result<(), Error> {
        let prefaces: Vec<_> =
            grades.students.iter().map(|student| preface(student, grades)).collect();
        // A team's report holds only what is meant for all its members.
        let mut shared = BTreeMap::<String, Option<&str>>::new();
        for (student, own) in grades.students.iter().zip(&prefaces) {
            let Some(report) = student.report.clone() else { continue };
            let common = shared.entry(report).or_insert(own.as_deref());
            *common = common.filter(|&common| Some(common) == own.as_deref());
        }
        for (report, &common) in &shared {
            self.renew(report, &with_preface(&self.page(report)?, common))?;
        }

        let mut personal = BTreeSet::new();
        for (student, own) in grades.students.iter_mut().zip(&prefaces) {
            let common = student.report.as_ref().and_then(|report| shared[report]);
            if own.as_deref() == common {
                continue;
            }
            let page = match &student.report {
                Some(report) => self.page(report)?,
                None => blank(student),
            };
            let owner = fingerprint([student.id.as_bytes(), student.name.as_bytes()]);
            let name = format!("{REPORTS}/{}{PERSONAL}", &owner[..16]);
            self.renew(&name, &with_preface(&page, own.as_deref()))?;
            personal.insert(self.path.join(&name));
            student.report = Some(name);
        }
        let pages = fs::read_dir(self.path.join(REPORTS)).into_iter().flatten().flatten();
        pages
            .map(|page| page.path())
            .filter(|page| page.to_string_lossy().ends_with(PERSONAL) && !personal.contains(page))
            .try_for_each(|page| remove(&page))
    }

    fn page(&self, name: &str) -> Result<String, Error> {
        let path = self.path.join(name);
        fs::read_to_string(&path).map_err(writing(&path))
    }

    /// Most pages stay as they are, and writing them all would take long in a large class.
    fn renew(&self, name: &str, page: &str) -> Result<(), Error> {
        if self.page(name).is_ok_and(|old| old == page) { Ok(()) } else { self.save(name, page) }
    }
}
