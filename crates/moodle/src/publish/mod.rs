//! Returns a class's grades to Moodle: first a plan, and then the sending of it.

mod decide;
mod graded;
mod hold;
mod rows;
mod send;

use std::collections::BTreeSet;

use gridlab_classroom::Student;
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::Serialize;

use self::decide::{Decision, Publisher};
pub use self::graded::Graded;
use self::hold::Hold;
pub use self::rows::{Row, Section, Status};
use crate::marks::Marks;
use crate::{Address, Moodle};

/// What publishing would do for each student; and after [`Plan::send`], what it did.
#[derive(Serialize)]
pub struct Plan {
    /// The assignment's.
    pub address: Address,
    /// Its name in Moodle.
    pub title: String,
    /// Everyone, by name.
    pub students: Vec<Row>,
    /// What else the teacher should know.
    pub notes: Vec<Message>,
    #[serde(skip)]
    anyway: BTreeSet<String>,
}

impl Plan {
    /// Compares the class with Moodle, and changes nothing.
    ///
    /// The teacher has looked at the students with the ids in `anyway`, and wants them sent.
    pub async fn make(
        moodle: &Moodle,
        class: &Graded<'_>,
        anyway: &[String],
    ) -> Result<Self, Error> {
        let students = &class.grades.students;
        if let Some(id) = anyway.iter().find(|id| students.iter().all(|student| student.id != **id))
        {
            let cause = message!("moodle-no-such-student", id);
            return Err(Error::request(cause, message!("moodle-no-such-student-help")));
        }
        let anyway = anyway.iter().cloned().collect();
        let publisher = Publisher::open(moodle, class, &anyway).await?;
        let mut marks = Marks::new(&publisher.assignment);
        // It is refused to one who may see grades, but not give them.
        marks.flags().await?;
        let mut rows = Vec::new();
        for (index, student) in students.iter().enumerate() {
            moodle.line.tell_progress(index, students.len());
            rows.push(Row::of(student, publisher.decide(student, &mut marks).await?));
        }
        hold_partners(&mut rows, students);
        let notes = [publisher.notes(), moodle.take_warnings()].concat();
        let title = publisher.assignment.settings.name.clone();
        Ok(Self { address: moodle.address.clone(), title, students: rows, notes, anyway })
    }

    /// How many students have this `status`.
    pub fn count(&self, status: Status) -> usize {
        self.students.iter().filter(|row| row.status == status).count()
    }
}

/// Of a pair, only the one who uploaded is seen to have handed in again.
fn hold_partners(rows: &mut [Row], students: &[Student]) {
    let is_stale = |row: &Row| row.reason == Some(Hold::Resubmitted.code());
    let both = rows.iter().zip(students);
    let stale: BTreeSet<&String> =
        both.filter(|(row, _)| is_stale(row)).filter_map(|(_, own)| own.folder.as_ref()).collect();
    for (row, student) in rows.iter_mut().zip(students) {
        if row.status == Status::Send
            && student.folder.as_ref().is_some_and(|own| stale.contains(own))
        {
            *row = Row::of(student, Decision::Hold(Hold::Resubmitted));
        }
    }
}
