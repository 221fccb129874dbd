//! A trace in a terminal: each line as it runs, with what it did.

use gridlab_judge::{Act, Source, Trial};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use gridlab_trace::{Cursor, Event, Step, Trace, UNSET};

use super::words;
use crate::terminal::style::{BAD, FAINT, NOTE, STRONG, paint};
use crate::terminal::{Align, indent, table};

/// Of a longer trace, so many lines are shown at its start and end, and around a wrong step.
const MAX_ROWS: usize = 400;
const ROWS_AT_ENDS: usize = 100;
const ROWS_AROUND_WRONG: usize = 20;
const MAX_CODE_LENGTH: usize = 48;
const MAX_VALUE_LENGTH: usize = 72;
const MAX_INDENT: usize = 10;

type Variables<'a> = Vec<(&'a str, String)>;

/// The steps of `source`, for a terminal.
pub fn trace(trace: &Trace, source: &Source) -> String {
    let Some(trial) = &trace.trial else { return String::new() };
    let is_line = |index: &usize| trace.steps[*index].event == Event::Line;
    let lines: Vec<usize> = (0..trace.steps.len()).filter(is_line).collect();
    let wrong = trace.wrong.as_ref().map(|wrong| {
        (lines.partition_point(|&line| line <= wrong.step).saturating_sub(1), &wrong.text)
    });
    let is_shown = |row: &usize| {
        lines.len() <= MAX_ROWS
            || *row < ROWS_AT_ENDS
            || lines.len() - row <= ROWS_AT_ENDS
            || wrong.is_some_and(|(wrong, _)| wrong.abs_diff(*row) <= ROWS_AROUND_WRONG)
    };
    let mut story = Story { trace, trial, cursor: Cursor::new(trace), last_seen: Vec::new() };
    let aside = |text: String| vec![String::new(), String::new(), String::new(), text];
    let mut rows = Vec::new();
    let mut last_number = 0;
    for row in (0..lines.len()).filter(is_shown) {
        let skipped = trace.gap.filter(|gap| gap.before <= lines[row]).map_or(0, |gap| gap.skipped);
        let number = row as u64 + 1 + skipped;
        if let count @ 1.. = number - last_number - 1 {
            rows.push(aside(paint(FAINT, message!("trace-left-out", count))));
            story.last_seen.clear();
        }
        last_number = number;
        let step = &trace.steps[lines[row]];
        let [line, code] = place(trace, step, source);
        rows.push(vec![number.to_string(), line, code, story.effects(lines[row])]);
        if let Some((_, text)) = wrong.filter(|(wrong, _)| *wrong == row) {
            rows.push(aside(paint(BAD, format!("^ {text}"))));
        }
    }
    let columns = [
        (message!("trace-column-step"), Align::Right),
        (message!("trace-column-line"), Align::Right),
        (message!("trace-column-code"), Align::Left),
        (message!("trace-column-effect"), Align::Left),
    ];
    let see_all = (lines.len() > MAX_ROWS).then(|| message!("trace-see-all"));
    let note = |note: &Message| format!("{} {note}\n", paint(NOTE, message!("label-note")));
    let notes: String = trace.notes.iter().chain(&see_all).map(note).collect();
    let heading = printable(&message!("trace-heading", case = words::case(trial)).to_string());
    format!("\n{}\n{}{notes}", paint(STRONG, heading), indent(&table(&columns, &rows)))
}

/// A step's line, and its code further in for each call that is under way.
fn place(trace: &Trace, step: &Step, source: &Source) -> [String; 2] {
    let location = trace.location(step);
    let line = match source.other_file_at(location) {
        Some(file) => format!("{}:{}", printable(file), location.line),
        None => location.line.to_string(),
    };
    let bars = "| ".repeat(trace.calls[step.call].depth.saturating_sub(1).min(MAX_INDENT));
    let code = source.line_text(location).unwrap_or_default().trim().replace('\t', " ");
    [line, paint(FAINT, bars) + &printable(&shorten(&code, MAX_CODE_LENGTH))]
}

struct Story<'a> {
    trace: &'a Trace,
    trial: &'a Trial,
    cursor: Cursor<'a>,
    /// For each call that is under way, its index and its variables as they were last shown.
    last_seen: Vec<(usize, Variables<'a>)>,
}

impl<'a> Story<'a> {
    /// What happens from the step `index` to the next line.
    fn effects(&mut self, index: usize) -> String {
        let steps = &self.trace.steps;
        let mut effects = Vec::new();
        let start = self.changes(index);
        if index == 0 {
            effects.extend(start);
        }
        for next in index + 1..steps.len() {
            if self.trace.gap.is_some_and(|gap| gap.before == next) {
                break;
            }
            effects
                .extend(self.events(&steps[next - 1], &steps[next]).iter().map(Message::to_string));
            let call = steps[next].call;
            let is_new = call > self.last_seen.last().map_or(0, |(last, _)| *last);
            let changes = self.changes(next);
            if is_new {
                let is_own = |change: &String| {
                    change.split(' ').next().is_some_and(|name| self.trace.is_local(call, name))
                };
                let (own, globals): (Vec<_>, Vec<_>) = changes.into_iter().partition(is_own);
                effects.extend(globals);
                let call = format!("{}({})", self.trace.calls[call].function, own.join(", "));
                effects.push(message!("trace-calls", call).to_string());
            } else {
                effects.extend(changes);
            }
            let returned = steps[next].returned.as_ref();
            let returns =
                |value| message!("trace-returns", value = shorten(value, MAX_VALUE_LENGTH));
            effects.extend(returned.map(|value| returns(value).to_string()));
            if steps[next].event == Event::Line {
                break;
            }
        }
        printable(&effects.join("; "))
    }

    /// The variables of a step that were not so at the last step, nor at the last in its own call.
    fn changes(&mut self, index: usize) -> Vec<String> {
        let call = self.trace.steps[index].call;
        let now = self.cursor.variables(index);
        let just_before = self.last_seen.last().map(|(_, seen)| seen.clone()).unwrap_or_default();
        self.last_seen.retain(|(open, _)| *open <= call);
        let own = self.last_seen.pop_if(|(open, _)| *open == call).map(|(_, seen)| seen);
        let is_parameter = |name: &str| own.is_none() && self.trace.is_local(call, name);
        let changed = now.iter().filter(|variable| {
            let is_known =
                just_before.contains(variable) || own.iter().flatten().any(|old| old == *variable);
            is_parameter(variable.0) || !is_known
        });
        let changes = changed.map(|(name, text)| match text.as_str() {
            UNSET => format!("{name} = {}", message!("trace-no-value")),
            _ => format!("{name} = {}", shorten(text, MAX_VALUE_LENGTH)),
        });
        let changes = changes.collect();
        self.last_seen.push((call, now));
        changes
    }

    /// What is read, printed and done by the robot between two steps.
    fn events(&self, from: &Step, to: &Step) -> Vec<Message> {
        let quoted = |text: &str| format!("{:?}", shorten(text, MAX_VALUE_LENGTH));
        let mut events = Vec::new();
        if to.printed > from.printed {
            let text = quoted(&self.trace.output[from.printed..to.printed]);
            events.push(message!("trace-prints", text));
        }
        if let Some(exchange) = self.trial.exchange().filter(|_| to.read > from.read) {
            let text = quoted(exchange.input().get(from.read..to.read).unwrap_or_default());
            events.push(message!("trace-reads", text));
        }
        let Some(walk) = self.trial.walk() else { return events };
        let acts = walk.steps.get(from.acts..to.acts).unwrap_or_default();
        events.extend(acts.iter().map(|step| match step.act {
            Act::Move(direction) => message!("trace-moves", direction = direction.letter()),
            Act::Hit(direction) => message!("trace-hits", direction = direction.letter()),
            Act::Say(index) => {
                message!("trace-displays", text = quoted(&walk.messages[usize::from(index)]))
            }
        }));
        events
    }
}
