//! What the variables of a Python line held when it crashed.

use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Failure, Language, Trial, Verdict};
use gridlab_messages::{Message, message};
use gridlab_syntax::Node;
use gridlab_text::shorten;
use serde_json::json;

use crate::tree::layout::tokens_on;

const MAX_VARIABLES: usize = 12;
const MAX_LENGTH: usize = 80;

/// Such as "On line 7, n = 3, row = 4." `failure` is that of `shown`, with its line.
pub(crate) fn observation(lab: &Lab, shown: &Trial, failure: &Failure) -> Option<Message> {
    let source = lab.source;
    let is_wanted = source.language == Language::Python && failure.verdict == Verdict::Crash;
    let location = failure.location().filter(|_| is_wanted && lab.spare_builds() > 0)?;
    let tokens = tokens_on(source.files().get(location.file)?, location.line);
    let names: Vec<&str> = tokens.into_iter().map(Node::text).collect();
    let arguments = json!([source.text(), location.line, names]);
    let copy =
        source.with_text(format!("{}\nwatch(*{arguments})\n", include_str!("crash_values.py")));

    let stderr = lab.rerun(Some(&copy), shown)?.stderr;
    let pairs = stderr.lines().filter_map(|line| line.strip_prefix('\x1e')).take(MAX_VARIABLES);
    let pairs: Vec<Message> =
        pairs.map(|pair| Message::verbatim(shorten(pair, MAX_LENGTH))).collect();
    let line = source.line_name(location);
    (!pairs.is_empty())
        .then(|| message!("tutor-values-at-crash", line, values = Message::joined(pairs, ", ")))
}
