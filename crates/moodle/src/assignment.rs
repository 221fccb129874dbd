//! An assignment's settings and participants, as they are now.

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::de::DeserializeOwned;

use crate::Moodle;
use crate::client::SITE_INFO;
use crate::failure::{Failure, unless_fatal};
use crate::replies::{
    Assignments, Courses, Gradebook, Groups, ModuleReply, Participant, Settings, SiteInfo, Status,
};

/// The most students in one assignment.
const MAX_PARTICIPANTS: usize = 20_000;

pub(crate) struct Assignment<'a> {
    pub moodle: &'a Moodle,
    pub settings: Settings,
    /// The user whose token it is.
    pub teacher: i64,
    /// Whether it is graded with a rubric or a marking guide. None if Moodle does not say.
    pub has_rubric: Option<bool>,
    course: u64,
}

impl Participant {
    /// What gridlab knows them by. Under blind marking it is not their user's id, then or later.
    pub fn key(&self) -> String {
        self.recordid.filter(|&number| number > 0).unwrap_or(self.id).to_string()
    }
}

impl<'a> Assignment<'a> {
    pub async fn open(moodle: &'a Moodle) -> Result<Self, Error> {
        let info = unless_fatal(moodle.ask(SITE_INFO, &[]).await)?;
        let SiteInfo { userid: teacher } =
            info.map_err(|why| Error::request(why, message!("moodle-not-understood-help")))?;
        let module = [("cmid", moodle.address.module().to_string())];
        let not_found = |cause: Message| {
            let cause =
                message!("moodle-no-assignment", address = moodle.address.to_string(), cause);
            Error::request(cause, message!("moodle-no-assignment-help"))
        };
        let found = unless_fatal(moodle.ask("core_course_get_course_module", &module).await)?;
        let ModuleReply { cm } = found.map_err(not_found)?;
        let course =
            [("courseids[0]", cm.course.to_string()), ("includenotenrolledcourses", "1".into())];
        let Courses { courses } = moodle.ask("mod_assign_get_assignments", &course).await?;
        let mut all = courses.into_iter().flat_map(|course| course.assignments);
        let settings = all.find(|settings| cm.modname == "assign" && settings.id == cm.instance);
        let settings = settings.ok_or_else(|| not_found(message!("moodle-other-activity")))?;
        let has_rubric = cm.advancedgrading.map(|areas| {
            areas.iter().any(|area| area.method.as_ref().is_some_and(|method| !method.is_empty()))
        });
        Ok(Self { moodle, settings, teacher, has_rubric, course: cm.course })
    }

    pub fn has_teams(&self) -> bool {
        self.settings.teamsubmission != 0
    }

    pub fn has_workflow(&self) -> bool {
        self.settings.markingworkflow != 0
    }

    pub fn is_blind(&self) -> bool {
        self.settings.blindmarking != 0 && self.settings.revealidentities == 0
    }

    /// The highest grade, if grades are points.
    pub fn maximum(&self) -> Option<f64> {
        Some(self.settings.grade).filter(|&maximum| maximum > 0.0)
    }

    /// Whether feedback of a kind, `comments` or `file`, is switched on.
    pub fn takes(&self, kind: &str) -> bool {
        self.settings.configs.iter().any(|config| {
            [&*config.subtype, &config.plugin, &config.name] == ["assignfeedback", kind, "enabled"]
                && config.value.as_deref() == Some("1")
        })
    }

    /// What a `function` that takes several assignments says of this one.
    pub async fn table<T: DeserializeOwned>(&self, function: &str) -> Result<Option<T>, Failure> {
        let id = [("assignmentids[0]", self.settings.id.to_string())];
        let mut reply: Assignments<T> = self.moodle.ask(function, &id).await?;
        Ok(reply.assignments.pop())
    }

    /// What a `function` says of one `user`.
    pub async fn about<T: DeserializeOwned>(
        &self,
        function: &str,
        user: i64,
    ) -> Result<T, Failure> {
        let ids = [("assignid", self.settings.id.to_string()), ("userid", user.to_string())];
        self.moodle.ask(function, &ids).await
    }

    pub async fn status(&self, user: i64) -> Result<Status, Failure> {
        self.about("mod_assign_get_submission_status", user).await
    }

    /// Whether the gradebook has locked or overridden the grade. None if Moodle does not say.
    pub async fn is_locked(&self, user: i64) -> Result<Option<bool>, Error> {
        let ids = [("courseid", self.course.to_string()), ("userid", user.to_string())];
        let reply = self.moodle.ask("gradereport_user_get_grade_items", &ids).await;
        let Ok(Gradebook { usergrades }) = unless_fatal(reply)? else { return Ok(None) };
        let mut items = usergrades.into_iter().flat_map(|own| own.gradeitems);
        let module = Some(self.moodle.address.module());
        let item = items.find(|item| item.cmid == module && item.itemnumber.unwrap_or(0) == 0);
        Ok(item.map(|item| {
            [item.locked, item.gradeislocked, item.gradeisoverridden].contains(&Some(true))
        }))
    }

    /// All whom this teacher may grade.
    pub async fn participants(&self) -> Result<Vec<Participant>, Error> {
        let mut all = self.in_own_groups().await?;
        // Moodle numbers a blind class as it first lists it, too late for that list.
        let is_unnumbered = |one: &Participant| one.recordid.is_none_or(|number| number <= 0);
        if self.is_blind() && all.iter().any(is_unnumbered) {
            all = self.in_own_groups().await?;
        }
        if all.len() > MAX_PARTICIPANTS {
            let cause = message!("moodle-too-many", most = MAX_PARTICIPANTS);
            return Err(Error::request(cause, message!("moodle-too-many-help")));
        }
        Ok(all)
    }

    async fn in_own_groups(&self) -> Result<Vec<Participant>, Error> {
        let mut all = self.in_group(0).await?;
        // With separate groups, an assistant is shown nobody until they name a group of theirs.
        if all.is_empty() {
            let module = [("cmid", self.moodle.address.module().to_string())];
            let reply = self.moodle.ask("core_group_get_activity_allowed_groups", &module).await;
            for group in unless_fatal(reply)?.map_or(Vec::new(), |own: Groups| own.groups) {
                all.extend(self.in_group(group.id).await?);
            }
        }
        all.sort_by_key(|participant| participant.id);
        all.dedup_by_key(|participant| participant.id);
        // The order of users' ids would tell who is who in a blind class.
        all.sort_by_cached_key(Participant::key);
        Ok(all)
    }

    async fn in_group(&self, group: u64) -> Result<Vec<Participant>, Failure> {
        let fields = [
            ("assignid", self.settings.id.to_string()),
            ("groupid", group.to_string()),
            ("filter", String::new()),
            ("includeenrolments", "0".into()),
        ];
        self.moodle.ask("mod_assign_list_participants", &fields).await
    }
}
