//! A run on an input of the student's own, in a terminal.

use gridlab_judge::Trial;
use gridlab_messages::message;
use gridlab_text::printable;
use gridlab_trace::Alone;

use super::text::{details, headline};
use crate::terminal::indent;
use crate::terminal::style::{NOTE, STRONG, paint};

/// The most lines of a right answer that are shown.
const MAX_LINES: usize = 200;

/// The report, with the right answer or with why there is none.
pub fn on_own_input(alone: &Alone, command: &str) -> String {
    let judgement = &alone.judgement;
    let Some(exchange) = alone.trial().and_then(Trial::exchange) else {
        return headline(judgement) + &details(judgement, command);
    };
    let mut text = match alone.passed() {
        Some(_) => headline(judgement),
        None => {
            let verdict = paint(NOTE, format!("{}:", message!("input-not-checked")));
            format!("{verdict} {}\n", printable(judgement.source.name()))
        }
    };
    text += &details(judgement, command);
    if let Some(right) = exchange.right_output() {
        let lines: Vec<&str> = right.lines().take(MAX_LINES).collect();
        let cut = if right.lines().count() > MAX_LINES { "\n…" } else { "" };
        let heading = paint(STRONG, message!("input-right-answer"));
        text +=
            &format!("\n{}", indent(&format!("{heading}\n{}{cut}", printable(&lines.join("\n")))));
    }
    if let Some(note) = alone.note() {
        text += &format!(
            "\n{} {}\n",
            paint(NOTE, message!("label-note")),
            printable(&note.to_string())
        );
    }
    text
}
