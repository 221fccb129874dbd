//! The next step of a report's help, for a terminal.

use gridlab_judge::{Help, Judgement};
use gridlab_messages::message;
use gridlab_text::printable;

use super::words;
use crate::terminal::style::{ACCENT, FAINT, paint};

/// How to see the step after the one that is `shown`, if `judgement` has another. `command` is how
/// the student would run the program again.
pub fn offer(judgement: &Judgement, shown: Help, command: &str) -> String {
    let Some(diagnosis) = &judgement.report.diagnosis else { return String::new() };
    let has_remarks = !diagnosis.observations.is_empty() || !judgement.remarks.is_empty();
    let has_repair = diagnosis.causes.iter().any(|cause| cause.repair.is_some());
    let (purpose, next) = match shown {
        Help::Case if !diagnosis.causes.is_empty() => (message!("advice-offer-cause"), Help::Cause),
        Help::Case if has_remarks => (message!("advice-offer-observations"), Help::Cause),
        Help::Cause if has_repair => (message!("advice-offer-repair"), Help::Repair),
        _ => {
            let withheld = words::withheld(&judgement.report).filter(|_| !has_repair);
            return withheld.map_or(String::new(), |text| format!("\n{}\n", paint(FAINT, text)));
        }
    };
    let command = printable(&format!("{command} --show {}", next.name()));
    format!("\n{purpose}\n    {}\n", paint(ACCENT, command))
}
