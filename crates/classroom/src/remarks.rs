//! What bears on a student's grade. The overview, the table and the terminal all show it.

use gridlab_text::counted;

use crate::{Graded, Student};

impl Student {
    /// What the teacher should know, beside any reason for having no grade.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = self.notes.clone();
        if self.draft {
            remarks.push("This is a draft, which the student did not submit.".into());
        }
        if let Some(days) = self.days_late.filter(|&days| days > 0) {
            let taken = (self.late_penalty > 0.0)
                .then(|| format!(", which takes {} points", self.late_penalty));
            remarks.push(format!("{} late{}.", counted(days, "day"), taken.unwrap_or_default()));
        }
        remarks.extend(self.results.iter().flat_map(Graded::remarks));
        remarks
    }
}

impl Graded {
    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(claim) = self.unreadable_claim() {
            let is_unclear = self.report.claim.iter().any(|claim| !claim.readings.is_empty());
            let fault =
                if is_unclear { "true in only one of these readings" } else { "unreadable" };
            remarks.push(format!("The claim \"{claim}\" is {fault}, and earned nothing."));
        }
        // What is said of a line, a reading or a key is advice to the student, and changes no grade.
        let is_advice = |note: &str| {
            pattern!(r"^(Line \d|The compiler warns|In case |The program waits)").is_match(note)
        };
        let notes = self.report.notes.iter().filter(|note| !is_advice(note));
        remarks.extend(notes.map(|note| format!("{}: {note}", self.file)));
        remarks
    }
}
