//! What a sanitizer or a trap found, as the rules' `exception` patterns read it.

use gridlab_judge::{Complaint, Failure, Rerun, Verdict};
use gridlab_text::pattern;

use crate::dialect::Subject;
use crate::finding::Finding;
use crate::signs;

pub(super) fn finding(checked: &Rerun, subject: &Subject) -> Option<Finding> {
    let crash = checked.failure.as_ref().filter(|failure| failure.verdict == Verdict::Crash)?;
    let said =
        pattern!(r"(?m)^(.*?)((?:runtime error|AddressSanitizer): .*)").captures(&checked.stderr);
    let is_trap = crash.message.id() == Some("ending-trap");
    let headline = said.as_ref().map(|said| &said[2]).or(is_trap.then_some("signal: trap"))?;
    let named = said.as_ref().and_then(|said| subject.source.locations_in(&said[1]).next());
    // A line past the end of the file is a driver's.
    let location = named.or(crash.location()).filter(|&at| subject.source.line_text(at).is_some());
    let mut failure = Failure::new(Verdict::Crash, crash.message.clone()).at(Some(location?));
    failure.complaint =
        Some(Complaint { headline: headline.into(), ..Complaint::default() }.into());
    signs::explained(subject, &failure)
}
