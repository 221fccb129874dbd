//! The parts of Moodle's replies that gridlab reads, under Moodle's own names. A time counts
//! seconds since 1970, and 0 means none.

use gridlab_judge::fingerprint;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct SiteInfo {
    pub userid: i64,
}

#[derive(Deserialize)]
pub(crate) struct ModuleReply {
    pub cm: Module,
}

#[derive(Deserialize)]
pub(crate) struct Module {
    pub course: u64,
    pub instance: u64,
    pub modname: String,
    /// Only a teacher who may edit the assignment is told.
    pub advancedgrading: Option<Vec<GradingArea>>,
}

#[derive(Deserialize)]
pub(crate) struct GradingArea {
    pub method: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Courses {
    pub courses: Vec<Assignments<Settings>>,
}

#[derive(Deserialize)]
pub(crate) struct Assignments<T> {
    pub assignments: Vec<T>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub id: u64,
    pub name: String,
    pub duedate: i64,
    /// The maximum; 0 for no grades; below that for a scale.
    pub grade: f64,
    pub teamsubmission: u8,
    pub blindmarking: u8,
    pub revealidentities: u8,
    pub markingworkflow: u8,
    pub configs: Vec<Config>,
}

#[derive(Deserialize)]
pub(crate) struct Config {
    pub plugin: String,
    pub subtype: String,
    pub name: String,
    pub value: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Groups {
    pub groups: Vec<Group>,
}

#[derive(Deserialize)]
pub(crate) struct Group {
    pub id: u64,
}

#[derive(Deserialize)]
pub(crate) struct Participant {
    pub id: i64,
    pub fullname: String,
    /// Their number under blind marking, or -1.
    pub recordid: Option<i64>,
    pub email: Option<String>,
    pub username: Option<String>,
    pub idnumber: Option<String>,
    pub groupid: Option<u64>,
    pub groupname: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct Dates {
    /// With any override for the student or their group.
    pub duedate: i64,
}

#[derive(Deserialize)]
pub(crate) struct Submissions {
    pub submissions: Vec<Submission>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Submission {
    /// 0 for a team's.
    pub userid: i64,
    #[serde(default)]
    pub groupid: u64,
    pub attemptnumber: u32,
    pub timemodified: i64,
    pub status: String,
    #[serde(default)]
    pub plugins: Vec<Plugin>,
}

impl Submission {
    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.plugins.iter().flat_map(Plugin::files)
    }

    pub fn typed(&self) -> Option<&Text> {
        Plugin::of("onlinetext", &self.plugins)?
            .text()
            .filter(|typed| !typed.text.trim().is_empty())
    }

    /// Changes whenever the work does, or its time. None if there is no work.
    pub fn stamp(&self) -> Option<String> {
        let mut parts: Vec<String> = self.files().map(File::stamp).collect();
        parts.extend(self.typed().map(|typed| typed.text.clone()));
        if parts.is_empty() {
            return None;
        }
        parts.push(format!("{} {} {}", self.attemptnumber, self.timemodified, self.status));
        Some(fingerprint(parts.iter().map(String::as_bytes)))
    }
}

#[derive(Clone, Deserialize)]
pub(crate) struct Plugin {
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    fileareas: Vec<FileArea>,
    #[serde(default)]
    editorfields: Vec<Text>,
}

impl Plugin {
    pub fn of<'a>(kind: &str, plugins: &'a [Self]) -> Option<&'a Self> {
        plugins.iter().find(|plugin| plugin.kind == kind)
    }

    pub fn files(&self) -> impl Iterator<Item = &File> {
        self.fileareas.iter().flat_map(|area| &area.files)
    }

    pub fn text(&self) -> Option<&Text> {
        self.editorfields.first()
    }
}

#[derive(Clone, Deserialize)]
struct FileArea {
    #[serde(default)]
    files: Vec<File>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Text {
    pub text: String,
    pub format: u8,
}

impl Text {
    pub const HTML: u8 = 1;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct File {
    /// Its folder, with a slash at each end.
    pub filepath: String,
    pub filename: String,
    pub filesize: u64,
    pub fileurl: String,
    pub timemodified: i64,
    #[serde(default)]
    pub isexternalfile: bool,
}

impl File {
    pub fn path(&self) -> String {
        format!("{}{}", self.filepath.trim_start_matches('/'), self.filename)
    }

    pub fn stamp(&self) -> String {
        format!("{} {} {}", self.fileurl, self.filesize, self.timemodified)
    }
}

#[derive(Deserialize)]
pub(crate) struct Grades {
    pub grades: Vec<Grade>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct Grade {
    pub userid: i64,
    pub attemptnumber: u32,
    pub timecreated: i64,
    pub timemodified: i64,
    /// -1 until someone saves it.
    pub grader: Option<i64>,
    /// Empty or negative for none.
    pub grade: Option<String>,
}

#[derive(Deserialize)]
pub(crate) struct UserFlags {
    pub userflags: Vec<Flags>,
}

#[derive(Deserialize)]
pub(crate) struct Flags {
    pub userid: i64,
    pub extensionduedate: Option<i64>,
}

#[derive(Deserialize)]
pub(crate) struct Status {
    pub lastattempt: Option<LastAttempt>,
    pub feedback: Option<Feedback>,
    #[serde(default)]
    pub previousattempts: Vec<Attempt>,
}

#[derive(Deserialize)]
pub(crate) struct LastAttempt {
    pub submission: Option<Submission>,
    pub teamsubmission: Option<Submission>,
    /// `graded` or `notgraded`, or the state in the marking workflow.
    pub gradingstatus: String,
}

#[derive(Deserialize)]
pub(crate) struct Feedback {
    pub grade: Option<Grade>,
    #[serde(default)]
    pub plugins: Vec<Plugin>,
}

#[derive(Deserialize)]
pub(crate) struct Attempt {
    pub attemptnumber: u32,
    pub submission: Option<Submission>,
    pub grade: Option<Grade>,
    #[serde(default)]
    pub feedbackplugins: Vec<Plugin>,
}

#[derive(Deserialize)]
pub(crate) struct Gradebook {
    pub usergrades: Vec<GradeItems>,
}

#[derive(Deserialize)]
pub(crate) struct GradeItems {
    pub gradeitems: Vec<GradeItem>,
}

#[derive(Deserialize)]
pub(crate) struct GradeItem {
    pub cmid: Option<u64>,
    /// An outcome of the same assignment has another.
    pub itemnumber: Option<u64>,
    pub locked: Option<bool>,
    pub gradeislocked: Option<bool>,
    pub gradeisoverridden: Option<bool>,
}
