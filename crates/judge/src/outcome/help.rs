//! How much a student is told of a failure.

use std::str::FromStr;

use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Failure, Judgement, Report};

/// The steps of a report. Each tells all that those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// The verdict and the score, and a compiler's own words.
    Verdict,
    /// A case that fails, and what the program did in it.
    Case,
    /// Where the mistake is, and what it is.
    Cause,
    /// The change that makes the program right.
    #[default]
    Repair,
}

impl Help {
    /// From the least to the most.
    pub const EVERY: [Self; 4] = [Self::Verdict, Self::Case, Self::Cause, Self::Repair];

    /// Its name in `exercise.toml` and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Verdict => "verdict",
            Self::Case => "case",
            Self::Cause => "cause",
            Self::Repair => "repair",
        }
    }

    /// Whether it withholds nothing.
    pub fn is_whole(&self) -> bool {
        *self == Self::Repair
    }
}

impl FromStr for Help {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        Self::EVERY.into_iter().find(|help| help.name() == name).ok_or_else(|| {
            let known = Self::EVERY.map(|help| Message::verbatim(format!("`{}`", help.name())));
            message!("exercise-unknown-value", value = name, known = Message::one_of(known))
        })
    }
}

impl Failure {
    fn limit(&mut self, help: Help) {
        if help < Help::Cause {
            self.help = self.referees_help.clone();
        }
        if help < Help::Case && self.case.is_some() {
            let veiled = Self::new(self.verdict, message!("advice-case-withheld"));
            *self = Self { doubt: self.doubt.take(), ..veiled };
        }
    }
}

impl Report {
    /// It with no more than [`Report::help`] allows.
    #[must_use]
    pub fn for_student(&self) -> Self {
        let mut report = self.clone();
        report.limit(self.help);
        report
    }

    fn limit(&mut self, help: Help) {
        let of_groups = self.groups.iter_mut().filter_map(|group| group.failure.as_mut());
        of_groups.chain(&mut self.failure).for_each(|failure| failure.limit(help));
        if help < Help::Case {
            self.diagnosis = None;
            self.answer.take_if(|_| self.cases.passed < self.cases.run);
        }
        let Some(diagnosis) = &mut self.diagnosis else { return };
        if help < Help::Cause {
            diagnosis.observations.clear();
            diagnosis.causes.clear();
        }
        if help < Help::Repair {
            diagnosis.causes.iter_mut().for_each(|cause| cause.repair = None);
        }
    }
}

impl Judgement {
    /// It with no more than [`Report::help`] allows.
    #[must_use]
    pub fn for_student(self) -> Self {
        let help = self.report.help;
        Self { hidden_failure: None, ..self }.up_to(help)
    }

    /// It without the steps after `help`.
    #[must_use]
    pub fn up_to(mut self, help: Help) -> Self {
        self.report.limit(help);
        if help < Help::Cause {
            for remark in std::mem::take(&mut self.remarks) {
                let sentence = remark.sentence(Some(self.source.name()));
                self.report.notes.retain(|note| *note != sentence);
            }
        }
        // The cases that pass would tell which fail.
        let conceals = help < Help::Case && self.trials.iter().any(|trial| trial.failure.is_some());
        for trial in &mut self.trials {
            trial.failure.iter_mut().for_each(|failure| failure.limit(help));
            if conceals {
                trial.conceal();
            }
        }
        self
    }
}
