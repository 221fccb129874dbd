//! Students who work in pairs, by the names in their hand-in files.

use std::collections::BTreeMap;

use gridlab_course::HandIn;
use gridlab_messages::{Message, message};

use super::directory::Directory;
use crate::download::Site;
use crate::grades::{Internal, Times};
use crate::text::{listed, points, squashed, words};
use crate::{Grades, Student, Team};

/// Whom a student's hand-in file names as their partner.
#[derive(Clone, Debug, PartialEq)]
enum Partner {
    None,
    /// The student with this index.
    Known(usize),
    /// A name that fits nobody.
    Unknown(String),
    /// Why the teacher must look.
    Doubtful(Message),
}

/// A hand-in file that lies loose in a folder, under the name that the site gave it, is named after
/// its part and both of a pair. It is taken to be from the first, as is one that is graded alone.
pub(super) fn name_senders(grades: &mut Grades) {
    for student in &mut grades.students {
        if let Some(hand_in) = &student.hand_in
            && student.internal.site == Site::Plain
            && [&*hand_in.stem, HandIn::FILE].map(squashed).contains(&squashed(&student.name))
        {
            student.id = hand_in.names[0].clone();
            student.name = student.id.clone();
        }
    }
    grades.sort();
}

/// Gives both of each pair their work. Without a class list, a partner is taken on trust.
pub(super) fn join(grades: &mut Grades, has_class_list: bool) {
    let students = &mut grades.students;
    let directory = Directory::of(students);
    let nameless = nameless_pairs(students, &directory);
    let partner = |own| match nameless.get(&own) {
        Some(&other) => Partner::Known(other),
        None => partner_of(own, students, &directory),
    };
    let mut partners: Vec<Partner> = (0..students.len()).map(partner).collect();
    if !has_class_list {
        add_unlisted(&mut partners, students);
    }
    for (own, partner) in partners.iter().enumerate() {
        match partner {
            Partner::None => {}
            Partner::Known(other) => join_two(own, *other, &partners, students),
            Partner::Unknown(name) => students[own].notes.push(message!("pair-nobody", name)),
            Partner::Doubtful(why) => students[own].notes.push(why.clone()),
        }
    }
    grades.sort();
}

/// Either of a pair may be the one who uploads the file, so either name may be the sender's.
fn partner_of(own: usize, students: &[Student], directory: &Directory) -> Partner {
    let Some(names) = typed_names(&students[own]) else { return Partner::None };
    let fitting = names
        .iter()
        .enumerate()
        .rev()
        .filter_map(|(at, name)| Some((directory.fit(name, own)?, at)));
    let own_name = match fitting.max_by_key(|(fit, _)| *fit) {
        Some((_, at)) => at,
        None => {
            // A nickname fits nobody, but another student's name does.
            let Some(at) = names.iter().position(|name| directory.best_fits(name).is_empty())
            else {
                let names = listed(names.iter().map(String::as_str));
                return Partner::Doubtful(message!("pair-sender-not-named", names));
            };
            at
        }
    };
    let Some(name) = names.get(1 - own_name) else { return Partner::None };
    let mut others = directory.best_fits(name);
    others.retain(|&other| other != own);
    match others[..] {
        [] => Partner::Unknown(name.clone()),
        [other] => Partner::Known(other),
        _ => {
            let names = listed(others.iter().map(|&other| &*students[other].name));
            Partner::Doubtful(message!("pair-several", name, names))
        }
    }
}

/// A team of the course site's own needs no names.
fn typed_names(student: &Student) -> Option<&[String]> {
    student.hand_in.as_ref().filter(|_| student.team.is_none()).map(|hand_in| &hand_in.names[..])
}

/// Under blind marking no name fits its sender. Two who sent the same two names, and are the only
/// ones who did, are then a pair. Gives each one's partner.
fn nameless_pairs(students: &[Student], directory: &Directory) -> BTreeMap<usize, usize> {
    let mut senders = BTreeMap::<Vec<String>, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        if let Some(names @ [_, _]) = typed_names(student)
            && names.iter().all(|name| directory.fit(name, index).is_none())
        {
            let mut all: Vec<String> = names.iter().flat_map(|name| words(name)).collect();
            all.sort();
            senders.entry(all).or_default().push(index);
        }
    }
    let pairs = senders.into_values().filter_map(|same| <[usize; 2]>::try_from(same).ok());
    pairs.flat_map(|[one, other]| [(one, other), (other, one)]).collect()
}

/// Adds each partner who handed in nothing, and so is not among the `students`.
fn add_unlisted(partners: &mut Vec<Partner>, students: &mut Vec<Student>) {
    let mut added = BTreeMap::new();
    for partner in partners.iter_mut() {
        let Partner::Unknown(name) = partner else { continue };
        let mut key = words(name);
        key.sort();
        let index = *added.entry(key).or_insert_with(|| {
            students.push(Student {
                id: name.clone(),
                name: name.clone(),
                reason: Some(message!("worksheet-no-submission")),
                notes: vec![message!("pair-unlisted")],
                internal: Internal { is_absent: true, ..Internal::default() },
                ..Student::default()
            });
            students.len() - 1
        });
        *partner = Partner::Known(index);
    }
    partners.resize(students.len(), Partner::None);
}

fn join_two(own: usize, other: usize, partners: &[Partner], students: &mut [Student]) {
    let sender = students[own].name.clone();
    let name = students[other].name.clone();
    let is_mutual = partners[other] == Partner::Known(own);
    let is_absent = students[other].internal.is_absent;
    let claims = partners.iter().filter(|partner| **partner == Partner::Known(other)).count();
    if is_mutual {
        // Each of the two comes here, and once is enough.
        if own < other {
            both_handed_in(own, other, students);
        }
    } else if is_absent && claims == 1 {
        share_work(own, other, students);
        form_team(own, other, students);
    } else {
        let note = match is_absent {
            true => message!("pair-named-twice", name),
            false => message!("pair-other-work", name),
        };
        students[own].notes.push(note);
        students[other].notes.push(message!("pair-named-by", sender));
    }
}

fn both_handed_in(one: usize, other: usize, students: &mut [Student]) {
    let work = |index: usize| students[index].hand_in.as_ref().map(|hand_in| &hand_in.work);
    let is_same = work(one) == work(other);
    if is_same {
        // What the pair handed in twice was there from the earlier time.
        let [first, second] = [one, other].map(|index| students[index].times);
        let is_earlier = match first.handed_in.zip(second.handed_in) {
            Some((first, second)) => second.seconds_after(first) < 0,
            None => (students[other].late, second.reported) < (students[one].late, first.reported),
        };
        let (from, to) = if is_earlier { (other, one) } else { (one, other) };
        share_work(from, to, students);
    }
    for (own, partner) in [(one, other), (other, one)] {
        let name = students[partner].name.clone();
        let note = match students[partner].automatic_score {
            _ if is_same => message!("pair-both-same", name),
            Some(score) => message!("pair-both-differ", name, score = points(score)),
            None => message!("pair-both-differ-ungraded", name),
        };
        students[own].notes.push(note);
    }
    form_team(one, other, students);
}

/// Gives the work of one student to another, who keeps what says who they are.
fn share_work(from: usize, to: usize, students: &mut [Student]) {
    let work = students[from].clone();
    let person = std::mem::take(&mut students[to]);
    let own_notes = if person.folder.is_some() { Vec::new() } else { person.notes };
    students[to] = Student {
        id: person.id,
        name: person.name,
        section: person.section,
        handles: person.handles,
        row: person.row,
        notes: [work.notes, own_notes].concat(),
        times: Times { due: person.times.due, extension: person.times.extension, ..work.times },
        internal: Internal {
            site: person.internal.site,
            attachments: person.internal.attachments,
            ..work.internal
        },
        ..work
    };
}

fn form_team(one: usize, other: usize, students: &mut [Student]) {
    let mut names = [&students[one].name, &students[other].name].map(String::as_str);
    names.sort_unstable();
    let team = Team { id: String::new(), name: names.join(" & ") };
    students[one].team = Some(team.clone());
    students[other].team = Some(team);
}
