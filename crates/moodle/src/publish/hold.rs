//! Why a student's grade is not sent.

use gridlab_classroom::points;
use gridlab_messages::{Message, message};

pub(super) enum Hold {
    /// There is no grade, or a part of it is not marked.
    Undecided(Message),
    /// There is a grade, and something that the teacher should see first.
    Look(Message),
    /// Someone has changed it in Moodle, to this grade if that is what they changed.
    Changed {
        grade: Option<f64>,
        is_grade: bool,
    },
    /// Someone may have, and Moodle does not show it.
    Hidden,
    /// Moodle has a grade that may come from a rubric.
    MaybeRubric,
    Locked,
    /// It is past marking in the workflow, in this state.
    Reviewed(String),
    Resubmitted,
    NewerAttempt,
    /// Moodle has no such participant, or will not tell of them.
    Unavailable(Message),
    /// What would be sent is no longer what the teacher was shown.
    Overtaken,
}

impl Hold {
    /// For scripts.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Undecided(_) => "undecided",
            Self::Look(_) => "needs-a-look",
            Self::Changed { .. } => "changed-in-moodle",
            Self::Hidden => "hidden",
            Self::MaybeRubric => "maybe-rubric",
            Self::Locked => "locked",
            Self::Reviewed(_) => "workflow",
            Self::Resubmitted => "resubmitted",
            Self::NewerAttempt => "newer-attempt",
            Self::Unavailable(_) => "unavailable",
            Self::Overtaken => "overtaken",
        }
    }

    /// Whether the teacher can have it sent anyway.
    pub fn can_be_waived(&self) -> bool {
        matches!(self, Self::Look(_) | Self::Changed { .. } | Self::Hidden | Self::MaybeRubric)
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Undecided(what) | Self::Look(what) => message!("moodle-hold-look", what),
            Self::Changed { is_grade: false, .. } => message!("moodle-hold-comment"),
            Self::Changed { grade: None, .. } => message!("moodle-hold-cleared"),
            Self::Changed { grade: Some(grade), .. } => {
                message!("moodle-hold-grade", grade = points(*grade))
            }
            Self::Hidden => message!("moodle-hold-hidden"),
            Self::MaybeRubric => message!("moodle-hold-maybe-rubric"),
            Self::Locked => message!("moodle-hold-locked"),
            Self::Reviewed(state) => message!("moodle-hold-workflow", state),
            Self::Resubmitted => message!("moodle-hold-resubmitted"),
            Self::NewerAttempt => message!("moodle-hold-attempt"),
            Self::Unavailable(cause) => message!("moodle-hold-unavailable", cause),
            Self::Overtaken => message!("moodle-hold-overtaken"),
        }
    }
}
