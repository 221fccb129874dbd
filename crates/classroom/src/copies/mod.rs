//! Submissions that share what students seldom write by themselves. This changes no grade.
//!
//! Only marks that few students have are compared, so the work grows in step with the class.

mod marks;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use self::marks::Given;
use self::marks::split;
use crate::grades::{Kind, Mark};
use crate::text::listed;
use crate::{Copies, Folder, Grades, Side, SourceLine, Student};

/// What two submissions' shared marks must weigh: one striking comment, or three names.
const STRONG: u32 = 9;
/// So much of a group is shown side by side.
const SHOWN_GROUPS: usize = 50;
const SHOWN_SIDES: usize = 4;
const SHOWN_LINES: usize = 200;

/// The students who handed in one submission: one, or a team.
type Authors<'a> = Vec<&'a Student>;

fn weight(mark: &Mark) -> u32 {
    match mark.kind {
        Kind::StrikingComment => STRONG,
        Kind::UnusualComment => 4,
        Kind::Name | Kind::Mistake => 3,
        Kind::PlainComment => 2,
    }
}

impl Grades {
    /// Fills in [`Grades::copies`], with the programs that are unpacked in `folder`.
    pub fn find_copies(&mut self, folder: &Folder) {
        let mut copies = Vec::new();
        for task in &self.exercises {
            let mut submissions = BTreeMap::<&Option<String>, Authors>::new();
            for student in
                self.students.iter().filter(|student| student.result(&task.name).is_some())
            {
                submissions.entry(&student.folder).or_default().push(student);
            }
            let submissions: Vec<Authors> = submissions.into_values().collect();
            let marks = submissions.iter().map(|authors| authors[0].internal.marks.get(&task.name));
            let marks: Vec<&[Mark]> =
                marks.map(|marks| marks.map_or(&[][..], Vec::as_slice)).collect();
            for (members, shared) in groups(&marks) {
                let members: Vec<&Authors> =
                    members.iter().map(|&index| &submissions[index]).collect();
                let students = || members.iter().copied().flatten();
                let shown =
                    members.iter().take(if copies.len() < SHOWN_GROUPS { SHOWN_SIDES } else { 0 });
                copies.push(Copies {
                    students: students().map(|student| student.id.clone()).collect(),
                    exercise: task.name.clone(),
                    evidence: evidence(&shared),
                    names: students().map(|student| student.name.clone()).collect(),
                    sides: shown
                        .map(|authors| side(authors[0], &task.name, &shared, folder))
                        .collect(),
                });
            }
        }
        self.copies = copies;
    }
}

/// The indexes of the submissions that strong evidence links, each group with its evidence.
fn groups<'a>(marks: &[&'a [Mark]]) -> Vec<(BTreeSet<usize>, BTreeSet<&'a Mark>)> {
    // What more students share is likelier to come from a lecture than from each other.
    let most_owners = if marks.len() <= 3 { 2 } else { (marks.len() / 3).clamp(3, 10) };
    let mut owners = BTreeMap::<&Mark, Vec<usize>>::new();
    for (index, own) in marks.iter().enumerate() {
        own.iter().for_each(|mark| owners.entry(mark).or_default().push(index));
    }
    let mut pairs = BTreeMap::<(usize, usize), Vec<&Mark>>::new();
    for (mark, owners) in owners.into_iter().filter(|(_, owners)| owners.len() <= most_owners) {
        for (at, &one) in owners.iter().enumerate() {
            for &other in &owners[at + 1..] {
                pairs.entry((one, other)).or_default().push(mark);
            }
        }
    }
    pairs.retain(|_, shared| shared.iter().map(|mark| weight(mark)).sum::<u32>() >= STRONG);

    let mut links = BTreeMap::<usize, Vec<(usize, &[&Mark])>>::new();
    for (&(one, other), shared) in &pairs {
        links.entry(one).or_default().push((other, shared));
        links.entry(other).or_default().push((one, shared));
    }
    let mut groups = Vec::new();
    while let Some((&first, _)) = links.first_key_value() {
        let (mut members, mut evidence) = (BTreeSet::new(), BTreeSet::new());
        let mut waiting = vec![first];
        while let Some(member) = waiting.pop() {
            members.insert(member);
            for (other, shared) in links.remove(&member).unwrap_or_default() {
                waiting.push(other);
                evidence.extend(shared);
            }
        }
        groups.push((members, evidence));
    }
    groups
}

fn evidence(shared: &BTreeSet<&Mark>) -> String {
    let part = |what: &str, kinds: &[Kind]| {
        let marks = shared.iter().filter(|mark| kinds.contains(&mark.kind));
        let quoted: Vec<String> = marks.map(|mark| format!("\"{}\"", mark.text)).collect();
        (!quoted.is_empty())
            .then(|| format!("The same {what}: {}.", listed(quoted.iter().map(|text| &**text))))
    };
    let parts = [
        part("comments", &[Kind::StrikingComment, Kind::UnusualComment, Kind::PlainComment]),
        part("unusual names", &[Kind::Name]),
        part("rare wrong answer", &[Kind::Mistake]),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn side(student: &Student, exercise: &str, shared: &BTreeSet<&Mark>, folder: &Folder) -> Side {
    let lines = student.result(exercise).map(|graded| folder.listing(student, graded));
    let marked = |line: SourceLine| {
        let words = split(&line.text).join(" ");
        let is_evidence = shared.iter().any(|mark| words.contains(&mark.text));
        (line, is_evidence)
    };
    let lines = lines.into_iter().flatten().take(SHOWN_LINES).map(marked).collect();
    Side { name: student.name.clone(), lines }
}
