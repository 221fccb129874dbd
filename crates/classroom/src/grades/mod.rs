//! What grading found, as `grades.json` holds it.

mod adjustment;
mod evidence;
mod handed_in;
mod traits;

use std::collections::BTreeMap;

use gridlab_engine::board::Picture;
use gridlab_judge::{Cause, Failure, Report, Title, Verdict};
use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

pub use self::adjustment::{Adjustment, Target};
pub use self::evidence::{Copies, Side, SourceLine};
pub(crate) use self::evidence::{Kind, Mark};
pub use self::handed_in::{HandedIn, Times};
pub(crate) use self::traits::Traits;
use crate::download::Site;

/// A class's grades.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grades {
    /// The version of this format: [`Grades::FORMAT`].
    pub format: u32,
    /// What the seeded cases were made from.
    pub seed: u64,
    /// The points for all the exercises together.
    pub max_score: f64,
    /// The exercises, in the order given.
    pub exercises: Vec<Task>,
    /// The parts that a person marks, and that belong to no exercise.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub manual: Vec<ManualPart>,
    /// Everyone, graded or not, by name.
    pub students: Vec<Student>,
    /// What else the teacher should know.
    pub notes: Vec<Message>,
    /// Who may have copied, once [`Grades::find_copies`] has looked.
    pub copies: Vec<Copies>,
}

impl Grades {
    /// The version that this gridlab writes.
    pub const FORMAT: u32 = 1;

    /// Whether [`Grader::diagnosing`](crate::Grader::diagnosing) has work to do.
    pub fn awaits_diagnosis(&self) -> bool {
        self.students.iter().any(Student::awaits_diagnosis)
    }

    pub(crate) fn sort(&mut self) {
        // Padding puts `Team 9` before `Team 10`.
        let key = |text: &str| -> Vec<String> {
            let pad =
                |word: String| word.parse().map_or(word, |number: u64| format!("{number:020}"));
            crate::text::words(text).into_iter().map(pad).collect()
        };
        self.students.sort_by_cached_key(|student| {
            (key(&student.name), key(&student.id), student.name.clone())
        });
    }
}

/// An exercise that was graded.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Task {
    /// Such as `robot-pyramid`.
    pub name: String,
    /// Such as `Count the rooms of a pyramid`.
    pub title: Title,
    /// The points that perfect work gets, with those that a person gives.
    pub max_score: f64,
    /// The parts that a person marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub manual: Vec<ManualPart>,
}

impl Task {
    /// What an adjustment calls one of its parts.
    pub fn name_of(&self, part: &ManualPart) -> String {
        format!("{}/{}", self.name, part.name)
    }

    /// What an adjustment calls the claim in the exercise of this `name`.
    pub fn name_of_claim(name: &str) -> String {
        format!("{name}/claim")
    }

    /// The most that the judge gives.
    pub fn max_judged_score(&self) -> f64 {
        rounded(self.max_score - self.manual.iter().map(|part| part.points).sum::<f64>())
    }
}

/// A part of an exercise's score that a person gives.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ManualPart {
    /// Such as `explanation`.
    pub name: String,
    /// The most that it earns.
    pub points: f64,
}

/// One student; or a team, until a worksheet names its members.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Student {
    /// The course site's id, or else the name.
    pub id: String,
    /// As the download or the worksheet gives it.
    pub name: String,
    /// The team whose work this is.
    pub team: Option<Team>,
    /// The part of the class that an assistant reviews.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// What their hand-in files say, if they used the course's page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand_in: Option<HandedIn>,
    /// When the work came, and when it was due.
    #[serde(default, skip_serializing_if = "Times::is_empty")]
    pub times: Times,
    /// Whether it is late.
    pub late: bool,
    /// The days begun since the deadline; none where that cannot be read.
    #[serde(default)]
    pub days_late: Option<u32>,
    /// The points that lateness took.
    #[serde(default)]
    pub late_penalty: f64,
    /// Whether Moodle holds it as a draft, which was never submitted.
    #[serde(default)]
    pub draft: bool,
    /// The final score; none if the teacher must decide.
    pub score: Option<f64>,
    /// The judge's sum over the exercises, before lateness and adjustments.
    #[serde(default)]
    pub automatic_score: Option<f64>,
    /// The teacher's rows for this student.
    #[serde(default)]
    pub adjustments: Vec<Adjustment>,
    /// The comments of those rows.
    #[serde(default)]
    pub comments: Vec<String>,
    /// Why there is no score.
    pub reason: Option<Message>,
    /// Whether that is a fault of gridlab's or the machine's, so that grading again may fix it.
    pub fault: bool,
    /// What the teacher should know of the choice of files.
    pub notes: Vec<Message>,
    /// The student's page, within the output folder.
    pub report: Option<String>,
    /// Where the submission is unpacked, within the output folder.
    pub folder: Option<String>,
    /// The first of its files there, apart from what builds and editors made.
    pub files: Vec<String>,
    /// One for each program that was judged.
    pub results: Vec<Graded>,
    #[serde(skip)]
    pub(crate) internal: Internal,
    /// The worksheet's row, once one is found.
    #[serde(skip)]
    pub(crate) row: Option<usize>,
    /// That row's ids, logins and mail addresses, in lower case.
    #[serde(skip)]
    pub(crate) handles: Vec<String>,
}

/// What is kept of a student from run to run, but not published.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Internal {
    pub site: Site,
    /// By each file's name, Canvas's ids of the user and of that file, such as `7_99`.
    #[serde(default)]
    pub attachments: BTreeMap<String, String>,
    /// The ids of the last of them, which is all that gridlab 0.1 stored.
    #[serde(default, skip_serializing)]
    pub attachment: Option<String>,
    /// The programs that the teacher did not choose, by their index in the report.
    #[serde(skip)]
    pub not_chosen: Vec<usize>,
    /// Whether they are in the class, but handed in nothing.
    #[serde(skip)]
    pub is_absent: bool,
    /// Whether an adjustment was made for other files than they have now.
    #[serde(skip)]
    pub has_stale_adjustment: bool,
    /// The fingerprint of the files.
    pub digest: String,
    /// The report as it was judged, which a team shares.
    pub shared_report: Option<String>,
    /// The exercises that the teacher must decide. Empty also where nothing was judged.
    pub undecided: Vec<String>,
    /// By exercise, what may show a copy.
    pub marks: BTreeMap<String, Vec<Mark>>,
}

impl Student {
    pub(crate) fn awaits_diagnosis(&self) -> bool {
        self.results.iter().any(Graded::awaits_diagnosis)
    }

    /// Whether they are in the class, but handed in nothing.
    pub fn is_absent(&self) -> bool {
        self.internal.is_absent
    }

    /// The path of what they handed in for the ask with this `id`.
    pub fn answer(&self, id: &str) -> Option<&str> {
        self.hand_in.as_ref()?.answers.get(id).map(String::as_str)
    }

    /// Whether they and `other` name each other in what they handed in, or one names the other.
    pub(crate) fn is_partner_of(&self, other: &Self) -> bool {
        let teams = self.team.as_ref().zip(other.team.as_ref());
        teams.is_some_and(|(own, others)| own.id.is_empty() && own.name == others.name)
    }

    /// The result for the exercise of this name.
    pub fn result(&self, exercise: &str) -> Option<&Graded> {
        self.results.iter().find(|graded| graded.report.exercise.as_deref() == Some(exercise))
    }
}

/// A group that handed in one submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Team {
    /// The group's id, which is not a participant's. Empty for a pair that a hand-in file names.
    pub id: String,
    /// The group's name.
    pub name: String,
}

impl Team {
    /// The group with this `id` in its course site.
    pub fn new(id: String, name: String) -> Self {
        Self { id, name }
    }
}

/// One program's result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Graded {
    /// Its path within the submission.
    pub file: String,
    /// The program's other files, if it has several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_files: Vec<String>,
    /// The start of its header comment.
    pub header: String,
    /// As `gridlab run --json` prints it.
    #[serde(flatten)]
    pub report: Report,
    /// Whether the result cannot be believed, so that it has no place in a ranking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub suspect: bool,
    /// The smallest failing case as it ended, if it is small enough to take in.
    #[serde(skip)]
    pub picture: Option<Picture>,
    #[serde(skip)]
    pub(crate) traits: Traits,
}

impl Graded {
    /// Why it fails, the surest first.
    pub fn causes(&self) -> &[Cause] {
        self.report.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.causes)
    }

    /// What went wrong in a hidden case, which the report does not tell. It is for the teacher alone.
    pub fn hidden_failure(&self) -> Option<&Failure> {
        self.traits.hidden_failure.as_ref()
    }

    /// The start of the input on which it fails. It too may be a hidden case's.
    pub fn failing_input(&self) -> Option<&str> {
        self.traits.failing_input.as_deref()
    }

    /// Whether a change in one place was found to make it right.
    pub fn is_one_edit_from_right(&self) -> bool {
        self.causes().iter().flat_map(|cause| &cause.repair).any(|repair| repair.edits == 1)
    }

    /// Only a program that fails an open case has a mistake to search for.
    pub(crate) fn awaits_diagnosis(&self) -> bool {
        let diagnosis = self.report.diagnosis.as_ref();
        !self.traits.is_diagnosed && diagnosis.is_some_and(|diagnosis| diagnosis.case.is_some())
    }

    /// A right program's moves from its worst starts, summed over the sizes.
    pub fn moves(&self) -> Option<u64> {
        let is_right = self.report.verdict == Verdict::Accepted && !self.suspect;
        let cost = self.report.cost.as_ref().filter(|_| is_right)?;
        Some(cost.sizes.iter().map(|size| size.worst).sum())
    }

    /// The header's claim, if gridlab could not read it and the teacher should.
    pub fn unreadable_claim(&self) -> Option<&str> {
        self.report.claim.as_ref().filter(|claim| !claim.readable).map(|claim| &*claim.text)
    }

    /// The points that such a claim would earn, if it is true.
    pub fn points_for_unread_claim(&self) -> Option<f64> {
        self.unreadable_claim()?;
        let part = self.report.points.iter().rfind(|part| part.name == "claim")?;
        Some(part.possible - part.earned).filter(|&points| points > 0.0)
    }
}

/// Points as they are written: to two decimals.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
