//! How many days late each student is, from the most exact times that are known.

use gridlab_course::Time;
use gridlab_messages::message;

use crate::download::Site;
use crate::text::{listed, written};
use crate::{Grades, Student, Terms};

const DAY: i64 = 86_400;

/// Only Canvas's names say what is on time. For all other work, a worksheet or a time must say so.
pub(super) fn doubt_punctuality(grades: &mut Grades) {
    for student in &mut grades.students {
        if student.internal.site != Site::Canvas {
            student.days_late = None;
        }
    }
}

/// Counts the days begun after each student's own date, unless the work came within the grace.
pub(super) fn count_days(grades: &mut Grades, terms: &Terms) {
    let grace = i64::from(terms.grace_minutes) * 60;
    for student in &mut grades.students {
        student.times.due = student.times.due.or(terms.due);
        if student.internal.is_absent {
            continue;
        }
        match seconds_late(student) {
            Some(seconds) => {
                student.late = seconds > grace;
                let days = if student.late { (seconds - 1) / DAY + 1 } else { 0 };
                student.days_late = u32::try_from(days).ok();
            }
            None => note_when_made(student, grace),
        }
    }
    let disputed = grades.students.iter().filter(|student| is_disputed(student));
    let names: Vec<&str> = disputed.map(|student| &*student.name).collect();
    if !names.is_empty() {
        grades.notes.push(message!("terms-site-disagrees", names = listed(names)));
    }
}

pub(super) fn deadline(student: &Student) -> Option<Time> {
    student.times.due.into_iter().chain(student.times.extension).reduce(Time::max)
}

fn seconds_late(student: &Student) -> Option<i64> {
    let times = student.times;
    if let Some((handed_in, deadline)) = times.handed_in.zip(deadline(student)) {
        return Some(handed_in.seconds_after(deadline));
    }
    let extra = deadline(student).zip(times.due).map_or(0, |(own, due)| own.seconds_after(due));
    Some(times.reported? - extra)
}

/// A student can set their clock, so the time in a hand-in file decides nothing.
fn note_when_made(student: &mut Student, grace: i64) {
    let made = student.hand_in.as_ref().map(|hand_in| hand_in.made);
    if let Some((made, deadline)) = made.zip(deadline(student))
        && made.seconds_after(deadline) > grace
    {
        student.notes.push(message!("terms-made-late", made = written(made)));
    }
}

/// Whether the course site and the course's date differ on whether the work is late at all.
fn is_disputed(student: &Student) -> bool {
    let times = student.times;
    let by_course = times.handed_in.zip(times.due).map(|(time, due)| time.seconds_after(due));
    let Some((by_course, by_site)) = by_course.zip(times.reported) else { return false };
    // A worksheet's times have no seconds.
    times.extension.is_none()
        && (by_course > 0) != (by_site > 0)
        && (by_course - by_site).abs() >= 60
}
