//! The rules of the diagnosis, as a student looks them up.

use gridlab_judge::Cause;
use gridlab_messages::{Message, message};
use gridlab_tutor::{Example, Rule};
use minijinja::{Value, context};

use crate::terminal::indent;
use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, STRONG, paint};

/// Each rule's id and summary, for a terminal.
pub fn list() -> String {
    let width = Rule::all().iter().map(|rule| rule.id.len()).max().unwrap_or(0);
    let line = |rule: &'static Rule| {
        format!("{}  {}\n", paint(ACCENT, format!("{:width$}", rule.id)), rule.summary())
    };
    let lines: String = Rule::all().iter().map(line).collect();
    format!("{lines}\n{}\n", paint(FAINT, message!("explain-list-footer")))
}

/// One rule with its examples, for a terminal.
pub fn text(rule: &'static Rule) -> String {
    let example = |example: &Example| {
        let language = example.language.to_string();
        let wrong = paint(BAD, message!("explain-wrong", language));
        let right = paint(GOOD, message!("explain-right"));
        format!("\n{wrong}\n{}\n{right}\n{}", indent(&example.wrong), indent(&example.right))
    };
    let examples: String = rule.examples.iter().map(example).collect();
    let languages = Message::all_of(rule.languages().iter().map(Message::verbatim));
    let footer = paint(FAINT, message!("explain-languages", languages));
    let heading = paint(STRONG, format!("{}: {}", rule.id, rule.summary()));
    format!("{heading}\n\n{}\n{examples}\n{footer}\n", rule.explanation())
}

/// A cause's kind of mistake, in a few words.
pub(crate) fn summary(cause: &Cause) -> Message {
    Rule::named(&cause.rule).map_or_else(|| cause.message.clone(), Rule::summary)
}

/// What `templates/rule.html` shows: the rule, with its example in `language` if it has one.
pub(crate) fn card(id: &str, language: gridlab_judge::Language) -> Option<Value> {
    let rule = Rule::named(id)?;
    let own = rule.examples.iter().find(|example| example.language == language);
    let example = own.or(rule.examples.first())?;
    Some(context! {
        id,
        summary => rule.summary(),
        explanation => rule.explanation(),
        language => example.language.to_string(),
        wrong => example.wrong.trim_end(),
        right => example.right.trim_end(),
    })
}
