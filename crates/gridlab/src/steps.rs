//! A report in a terminal: the verdict as soon as it is known, and the help one step at a time.
//!
//! Nothing waits for a key. The report ends with the command that shows the next step.

use std::cell::{Cell, RefCell};

use gridlab_judge::{Help, Judgement};
use gridlab_messages::message;
use gridlab_trace::Alone;
use gridlab_view::report;

use crate::error::{CommandError, Fault};
use crate::output::Output;

/// Chooses the step, where `--show` does not.
const VARIABLE: &str = "GRIDLAB_SHOW";

pub struct Steps<'a> {
    output: RefCell<&'a mut Output>,
    /// The last step that is shown.
    step: Help,
    /// How the student would run the program again, and the flags that choose its cases.
    command: String,
    selection: String,
    clears: bool,
    has_begun: Cell<bool>,
}

/// Reads the value of `--show`.
pub fn parse(name: &str) -> Result<Help, String> {
    name.parse::<Help>().map_err(|cause| cause.to_string())
}

impl<'a> Steps<'a> {
    pub fn new(
        output: &'a mut Output,
        asked: Option<Help>,
        command: String,
        selection: String,
    ) -> Result<Self, CommandError> {
        let step = match (asked, std::env::var(VARIABLE)) {
            (Some(step), _) => step,
            (None, Ok(name)) if !name.is_empty() => parse(&name).map_err(|cause| {
                CommandError::input(message!("advice-bad-variable", variable = VARIABLE, cause))
            })?,
            _ => Help::Case,
        };
        let output = RefCell::new(output);
        Ok(Self {
            output,
            step: step.max(Help::Case),
            command,
            selection,
            clears: false,
            has_begun: Cell::new(false),
        })
    }

    pub fn on_a_clear_screen(self) -> Self {
        Self { clears: true, ..self }
    }

    /// Prints what will not change when the help is known. Returns whether anyone still reads.
    pub fn begin(&self, verdict: &Judgement) -> bool {
        let mut output = self.output.borrow_mut();
        if output.is_json() {
            return true;
        }
        self.has_begun.set(true);
        let text = match self.step {
            Help::Case => report::text(verdict, &self.command),
            _ => report::headline(verdict),
        };
        let cleared = if self.clears { output.clear() } else { Ok(()) };
        !cleared
            .and_then(|()| output.say(&text))
            .is_err_and(|error| error.fault == Fault::ClosedPipe)
    }

    /// Prints all of a run that was traced, or that had an input of the student's own.
    pub fn finish_alone(
        self,
        alone: &Alone,
        has_own_input: bool,
    ) -> Result<&'a mut Output, CommandError> {
        let output = self.output.into_inner();
        if self.clears {
            output.clear()?;
        }
        output.show(&alone.document(), || {
            let judgement = alone.judgement.clone().up_to(self.step);
            let steps = alone.trace.as_ref().map(|trace| report::trace(trace, &judgement.source));
            let text = match has_own_input {
                true => report::on_own_input(&Alone { judgement, trace: None }, &self.command),
                false => report::text(&judgement, &self.command),
            };
            let command = format!("{}{}", self.command, self.selection);
            text + &report::offer(&alone.judgement, self.step, &command)
                + &steps.unwrap_or_default()
        })?;
        Ok(output)
    }

    /// Prints the rest. JSON has all that the exercise allows.
    pub fn finish(self, judgement: &Judgement) -> Result<&'a mut Output, CommandError> {
        let Self { output, step, command, selection, clears, has_begun } = self;
        let output = output.into_inner();
        if clears && !has_begun.get() {
            output.clear()?;
        }
        output.show(&judgement.report, || {
            let rest = match (has_begun.get(), step) {
                (false, _) => report::text(judgement, &command),
                (true, Help::Case) => String::new(),
                (true, _) => report::details(&judgement.clone().up_to(step), &command),
            };
            let shown = if has_begun.get() { step } else { Help::Repair };
            rest + &report::offer(judgement, shown, &format!("{command}{selection}"))
        })?;
        Ok(output)
    }
}
