//! Brings students' reports in line with their final grades, without judging anyone again.
//!
//! A report has one `<main>`, and each program's part lies between two comments.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_judge::{Error, fingerprint};
use gridlab_messages::Locale;

use super::Folder;
use super::judged::{PREFACE, without};
use crate::{Grades, Student};

const BODY: &str = "<main>";
/// The ending of a page that is made for one person, from a team's report or from none.
const PERSONAL: &str = ".own.html";

/// How a student's page differs from what the judgements made.
#[derive(Clone, Default, PartialEq)]
struct Changes {
    preface: Option<String>,
    /// The programs that the teacher did not choose, by their index among the results.
    left_out: Vec<usize>,
}

impl Changes {
    fn apply(&self, judged: &str) -> String {
        let cut = |page: String, index| without(&page, &format!("program {index}"));
        let mut page = self.left_out.iter().fold(judged.into(), cut);
        if let Some(preface) = &self.preface {
            let at = page.find(BODY).map_or(0, |at| at + BODY.len());
            page.insert_str(at, &format!("<!--{PREFACE}-->{preface}<!--/{PREFACE}-->"));
        }
        page
    }
}

impl Folder {
    /// Begins each student's report with the HTML that `preface` gives, if any, and leaves out the
    /// programs that the teacher did not choose. One who has no report gets a `blank` page.
    pub fn finish_reports(
        &self,
        grades: &mut Grades,
        preface: impl Fn(&Student, &Grades) -> Option<String>,
        blank: impl Fn(&Student) -> String,
    ) -> Result<(), Error> {
        let changes_for = |student: &Student| Changes {
            preface: preface(student, grades),
            left_out: student.internal.not_chosen.clone(),
        };
        let changes: Vec<Changes> = grades.students.iter().map(changes_for).collect();
        // A team's report holds only what is meant for all its members.
        let mut shared = BTreeMap::<String, Changes>::new();
        for (student, own) in grades.students.iter().zip(&changes) {
            let Some(report) = student.report.clone() else { continue };
            let common = shared.entry(report).or_insert_with(|| own.clone());
            common.preface.take_if(|preface| Some(&*preface) != own.preface.as_ref());
            common.left_out.retain(|index| own.left_out.contains(index));
        }
        for (report, common) in &shared {
            let judged = self.judged_page(report, Locale::current())?;
            if !common.left_out.is_empty() {
                self.keep_whole(report)?;
            }
            self.renew(report, &common.apply(&judged))?;
        }

        let mut personal = BTreeSet::new();
        for (student, own) in grades.students.iter_mut().zip(&changes) {
            let judged = match &student.report {
                Some(report) if shared[report] != *own => {
                    self.judged_page(report, Locale::current())?
                }
                None if own.preface.is_some() => blank(student),
                _ => continue,
            };
            let owner = fingerprint([student.id.as_bytes(), student.name.as_bytes()]);
            let name = format!("{}/{}{PERSONAL}", Self::REPORTS, &owner[..16]);
            self.renew(&name, &own.apply(&judged))?;
            personal.insert(name.clone());
            student.report = Some(name);
        }
        let pages = self.storage.list(Self::REPORTS).unwrap_or_default().into_iter();
        pages
            .map(|page| format!("{}/{page}", Self::REPORTS))
            .filter(|page| page.ends_with(PERSONAL) && !personal.contains(page))
            .try_for_each(|page| self.remove(&page))
    }

    /// Most pages stay as they are, and writing them all would take long in a large class.
    fn renew(&self, name: &str, page: &str) -> Result<(), Error> {
        let is_current = self.storage.read(name).is_ok_and(|old| old == page.as_bytes());
        if is_current { Ok(()) } else { self.save(name, page) }
    }
}
