//! A class as its course site lists it.

use gridlab_course::Time;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::text::written;
use crate::{Team, Terms};

/// Who is in a class, by a course site that was asked directly. It takes a worksheet's place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roster {
    /// The date for the whole class.
    pub due: Option<Time>,
    /// Everyone, with work or without.
    pub members: Vec<Member>,
    /// What the teacher should know of it.
    pub notes: Vec<Message>,
}

/// One student of a [`Roster`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Member {
    /// The course site's.
    pub id: String,
    /// The same.
    pub name: String,
    /// Their mail address, login and the like, by which `students.csv` may know them.
    pub handles: Vec<String>,
    /// The team that they hand in with.
    pub team: Option<Team>,
    /// The id of their [`Work`](crate::Work), or their team's.
    pub work: Option<String>,
    /// When it last changed.
    pub handed_in: Option<Time>,
    /// Whether it was never submitted.
    pub draft: bool,
    /// Their own date, which may be earlier than the class's, or none.
    pub due: Option<Time>,
    /// False where the site would not tell their own date, so that it is the class's.
    pub is_due_known: bool,
    /// A later date that they were granted.
    pub extension: Option<Time>,
}

impl Terms {
    /// The same for this class. A date in the course site overrules the course's.
    #[must_use]
    pub fn with_roster(mut self, roster: Roster) -> Self {
        if let Some(site) = roster.due
            && let Some(course) = self.due.take()
            && course.has_offset()
            && course.seconds_after(site).abs() >= 60
        {
            let [site, course] = [site, course].map(written);
            self.notes.push(message!("moodle-other-date", site, course));
        }
        Self { roster: Some(roster), ..self }
    }
}
