//! Submissions that share what the rest of their class does not. This changes no grade.

mod authors;
mod marks;
mod rarity;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use gridlab_messages::{Message, message};

use self::authors::are_named;
pub(crate) use self::marks::Given;
use self::marks::{comparable, split};
use self::rarity::Census;
use crate::grades::{Kind, Mark};
use crate::text::listed;
use crate::{Copies, Folder, Grades, Side, SourceLine, Student};

/// So much of a group is shown side by side.
const SHOWN_GROUPS: usize = 50;
const SHOWN_SIDES: usize = 4;
const SHOWN_LINES: usize = 200;

/// The students who handed in one submission: one, or a team.
type Authors<'a> = Vec<&'a Student>;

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
            let marks = comparable(&marks);
            let mut links = Census::of(&marks).links();
            // Partners who each name both have copied from nobody.
            links.retain(|&(one, other), _| {
                let both = [submissions[one][0], submissions[other][0]];
                !both[0].is_partner_of(both[1])
                    && !both.iter().all(|student| {
                        student
                            .result(&task.name)
                            .is_some_and(|graded| are_named(&both, &graded.header))
                    })
            });
            for (members, shared) in groups(&links) {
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
fn groups<'a>(
    pairs: &BTreeMap<(usize, usize), Vec<&'a Mark>>,
) -> Vec<(BTreeSet<usize>, BTreeSet<&'a Mark>)> {
    let mut links = BTreeMap::<usize, Vec<(usize, &[&Mark])>>::new();
    for (&(one, other), shared) in pairs {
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

fn evidence(shared: &BTreeSet<&Mark>) -> Message {
    let code = shared.iter().find_map(|mark| match mark.kind {
        Kind::Files => Some(message!("copies-files")),
        Kind::Tokens { .. } => Some(message!("copies-tokens")),
        Kind::Structure { .. } => Some(message!("copies-structure")),
        _ => None,
    });
    let quoted = |kinds: &[Kind]| {
        let marks = shared.iter().filter(|mark| kinds.contains(&mark.kind));
        let quoted: Vec<String> = marks.map(|mark| format!("\"{}\"", mark.text)).collect();
        (!quoted.is_empty()).then(|| listed(quoted.iter().map(String::as_str)))
    };
    let parts = [
        code,
        quoted(&[Kind::Header, Kind::Comment]).map(|marks| message!("copies-comments", marks)),
        quoted(&[Kind::Name]).map(|marks| message!("copies-names", marks)),
        quoted(&[Kind::Mistake]).map(|marks| message!("copies-mistake", marks)),
    ];
    Message::joined(parts.into_iter().flatten(), " ")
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
