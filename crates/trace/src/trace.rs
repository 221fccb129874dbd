//! A recorded run. A variable is kept as its changes, so that a step costs only what it changed.

use gridlab_judge::{Location, Trial};
use gridlab_messages::Message;
use serde::Serialize;
use serde_json::{Value, json};

use crate::indexes::Index;

/// The text of a variable, or of a part of one, that has no value yet.
pub const UNSET: &str = "?";

/// The index of the call whose variables are the globals.
pub(crate) const GLOBALS: usize = 0;

/// A program's steps in one case.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// The last is the [end](Event::End).
    pub steps: Vec<Step>,
    /// Each call that made a step, after one that only holds the globals.
    pub calls: Vec<Call>,
    /// The names of the program's files.
    pub files: Vec<String>,
    /// What the program printed, or the beginning of that.
    pub output: String,
    /// The steps that are left out of a long run.
    pub gap: Option<Gap>,
    /// Whether the program was stopped before it came to an end of its own.
    pub is_stopped: bool,
    /// Where things first go wrong, if that is known.
    pub wrong: Option<Wrong>,
    /// What is missing from it.
    pub notes: Vec<Message>,
    /// The case as it went when it was recorded.
    pub trial: Option<Trial>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) indexes: Vec<Index>,
    pub(crate) queens: Vec<Queens>,
}

/// The state before a line runs, as a call returns, or at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Which of these it is.
    pub event: Event,
    /// In the file of its call.
    pub line: u32,
    /// An index into [`Trace::calls`].
    pub call: usize,
    /// How many bytes of [`Trace::output`] have been printed.
    pub printed: usize,
    /// How many bytes of the input have been given, which comes a line at a time.
    pub read: usize,
    /// How many of its walk's steps the robot has made.
    pub acts: usize,
    /// What the call returns, where that is recorded.
    pub returned: Option<String>,
}

/// What a step stands before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A line is about to run.
    Line,
    /// A call is about to return.
    Return,
    /// The program is over.
    End,
}

/// One call of a function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Call {
    /// Its name. Python's top level is `<module>`.
    pub function: String,
    /// An index into [`Trace::files`].
    pub file: usize,
    /// How many calls are under way, with this one.
    pub depth: usize,
    pub(crate) caller: usize,
    pub(crate) caller_line: u32,
    /// Indexes into the trace's variables: all that it ever has.
    pub(crate) variables: Vec<usize>,
}

/// A name at one place in a call's list of variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variable {
    pub name: String,
    pub position: usize,
    /// The steps at which it is new, has changed or is gone.
    pub changes: Vec<(usize, Change)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Change {
    Gone,
    To(String),
    /// So many bytes of the last text stay at its start and at its end. Both texts are ASCII.
    Patch(usize, usize, String),
}

/// A list that stands for a board, with a queen's column for each row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Queens {
    pub name: String,
    pub side: usize,
    /// What the program calls the first row, and the first column: 0 or 1.
    pub first_row: usize,
    pub first_column: usize,
}

/// Steps that were run but not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gap {
    /// The index of the first step after them.
    pub before: usize,
    /// How many they are.
    pub skipped: u64,
}

/// The step at which things first go wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Wrong {
    /// Its index.
    pub step: usize,
    /// What shows that.
    pub why: Why,
    /// The same in a sentence.
    pub text: Message,
}

/// What shows that a step goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    /// The program crashes.
    Crash,
    /// It reaches a limit.
    Limit,
    /// It prints or displays what is wrong.
    Output,
    /// The robot hits a wall.
    Bump,
    /// The repaired program does otherwise.
    Repair,
}

impl Change {
    /// Turns the variable's last `text` into its next.
    pub fn apply(&self, text: &mut Option<String>) {
        match (self, &mut *text) {
            (Self::To(new), _) => *text = Some(new.clone()),
            (Self::Patch(start, end, middle), Some(old)) => {
                old.replace_range(*start..old.len() - end, middle)
            }
            _ => *text = None,
        }
    }
}

impl Trace {
    /// Whether it has every step of the run.
    pub fn is_complete(&self) -> bool {
        self.gap.is_none() && !self.is_stopped
    }

    /// The line of a step.
    pub fn location(&self, step: &Step) -> Location {
        Location { file: self.calls[step.call].file, line: step.line }
    }

    /// Whether the call with this index ever has a variable of this name.
    pub fn is_local(&self, call: usize, name: &str) -> bool {
        self.calls[call].variables.iter().any(|&index| self.variables[index].name == name)
    }

    /// What `assets/trace.js` in the view reads. Its offsets count UTF-16 units, as JavaScript does.
    pub fn for_pages(&self) -> Value {
        let exchange = self.trial.as_ref().and_then(Trial::exchange);
        let input = exchange.map(|exchange| exchange.input()).unwrap_or_default();
        let units = |text: &str, offset: fn(&Step) -> usize| {
            let mut changes = self.changes_of(offset);
            crate::offsets::to_utf16(text, changes.iter_mut().map(|[_, offset]| offset));
            changes
        };
        let steps = || self.steps.iter().enumerate();
        let returns = steps().filter(|(_, step)| step.event == Event::Return);
        let calls = self.calls.iter().map(|call| {
            let function = if call.function == "<module>" { "" } else { &call.function };
            (function, call.file, call.caller, call.caller_line, &call.variables)
        });
        let variables = self.variables.iter().map(|variable| {
            let (steps, changes): (Vec<usize>, Vec<&Change>) =
                variable.changes.iter().map(|(step, change)| (*step, change)).unzip();
            (&variable.name, variable.position, steps, changes)
        });
        json!({
            "files": self.files,
            "notes": self.notes,
            "gap": self.gap,
            "wrong": self.wrong,
            "lines": Vec::from_iter(self.steps.iter().map(|step| step.line)),
            "callOfStep": Vec::from_iter(self.steps.iter().map(|step| step.call)),
            "returns": Vec::from_iter(returns.map(|(index, step)| (index, &step.returned))),
            "printed": units(&self.output, |step| step.printed),
            "read": units(&input, |step| step.read),
            // A scene has one more frame, which tells how the case ended.
            "frames": self.changes_of(|step| step.acts + usize::from(step.event == Event::End)),
            "calls": Vec::from_iter(calls),
            "variables": Vec::from_iter(variables),
            "indexes": self.indexes,
            "queens": self.queens,
        })
    }

    /// The steps at which a count grows, with the count.
    fn changes_of(&self, count: fn(&Step) -> usize) -> Vec<[usize; 2]> {
        let mut changes = vec![[0, 0]];
        changes.extend(self.steps.iter().enumerate().map(|(index, step)| [index, count(step)]));
        changes.dedup_by_key(|[_, count]| *count);
        changes
    }
}
