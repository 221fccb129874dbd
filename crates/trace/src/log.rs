//! Reads what a recorder sent: entries, apart by tabs or line ends. Each is a letter and its fields.
//!
//! | Entry | Meaning |
//! |---|---|
//! | `xCOUNT` | Only so many of the calls are still under way |
//! | `cFILE LINE NAME` | A function of that file is called, from this line of its caller |
//! | `fDEPTH COUNT` | The call at this depth has so many variables; depth 0 has the globals |
//! | `vINDEX NAME START END TEXT` | One of those has a new text, which keeps so many bytes at the old one's start and end |
//! | `oPRINTED READ` | So many bytes have been printed, and so many read |
//! | `sLINE`, `rLINE TEXT` | A step: before a line, or as a call returns, perhaps this value |
//! | `nCOUNT` | So many steps have been made, recorded or not |
//! | `q` | The recorder stops the program |
//! | `m`, `d` | The robot moves, or displays. The judge adds these |
//!
//! A value's text is as its language writes it, on one line: `[1, 2]`, `{'a': 1}`, `Point(x=1)` or
//! `Point {x: 1}`. `?` has no value yet, `...+N` stands for N more items, and `-> ` is a pointer's target.
//!
//! The program can write to the log too, so nothing in it is trusted.

use gridlab_judge::host::Recording;
use gridlab_judge::{Act, Step as WalkStep};

use crate::trace::{Change, GLOBALS, Variable};
use crate::{Call, Event, Gap, Step, Trace, offsets};

/// A reader finds a variable's text from the last whole one, so that is never far back.
const MAX_PATCHES: usize = 64;
const MAX_VALUE_BYTES: usize = 1 << 16;
const MAX_VARIABLES_IN_CALL: usize = 1000;
const MAX_STEPS: usize = 400_000;
/// Of all the values that are kept.
const MAX_KEPT_BYTES: usize = 64 << 20;
const MAX_OUTPUT_BYTES: usize = 1 << 20;

pub(crate) struct Read {
    pub trace: Trace,
    /// How many steps the program is known to have made.
    pub counted: u64,
    /// Whether the last of them were not recorded.
    pub lacks_end: bool,
}

/// A call that is under way.
#[derive(Default)]
struct Open {
    call: usize,
    variables: Vec<Option<Live>>,
}

struct Live {
    variable: usize,
    text: String,
    patches: usize,
}

struct Reader<'a> {
    trace: Trace,
    files: usize,
    walk: &'a [WalkStep],
    /// The globals, and then the calls.
    stack: Vec<Open>,
    /// The depth whose variables are being told.
    chosen: usize,
    /// What the next step will hold.
    next: Step,
    counted: u64,
    recorded: u64,
    kept_bytes: usize,
}

/// The trace of a program of so many `files`, which was given `input` and made `walk`.
pub(crate) fn read(recording: &Recording, files: usize, input: &str, walk: &[WalkStep]) -> Read {
    let next =
        Step { event: Event::End, line: 0, call: 0, printed: 0, read: 0, acts: 0, returned: None };
    let mut reader = Reader {
        trace: Trace { calls: vec![Call::default()], ..Trace::default() },
        files,
        walk,
        stack: vec![Open::default()],
        chosen: 0,
        next,
        counted: 0,
        recorded: 0,
        kept_bytes: 0,
    };
    let log = String::from_utf8_lossy(&recording.log);
    let entries = log.split(['\t', '\n']).filter(|entry| !entry.is_empty());
    if entries.map(|entry| reader.take(entry)).any(|taken| taken.is_none()) {
        reader.trace.is_stopped = true;
    }
    reader.finish(recording, input)
}

impl Reader<'_> {
    /// None if nothing more can be read.
    fn take(&mut self, entry: &str) -> Option<()> {
        let (letter, rest) = entry.split_at_checked(1)?;
        let (first, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        match letter {
            "x" => self.stack.truncate(first.parse::<usize>().ok()?.saturating_add(1)),
            "c" => self.call(first.parse().ok()?, rest)?,
            "f" => self.choose(first.parse().ok()?, rest.parse().ok()?)?,
            "v" => self.set(first.parse().ok()?, rest)?,
            "o" => {
                self.next.printed = self.next.printed.max(first.parse().unwrap_or(0));
                self.next.read = self.next.read.max(rest.parse().unwrap_or(0));
            }
            "s" => self.step(Event::Line, first.parse().ok()?, "")?,
            "r" => self.step(Event::Return, first.parse().ok()?, rest)?,
            "n" => self.counted = self.counted.max(first.parse::<u32>().ok()?.into()),
            "m" | "d" => {
                // A walk does not keep every display.
                let is_next = |step: &&WalkStep| matches!(step.act, Act::Say(_)) == (letter == "d");
                self.next.acts +=
                    self.walk.get(self.next.acts).iter().filter(|step| is_next(step)).count();
            }
            _ => return None,
        }
        Some(())
    }

    fn call(&mut self, file: usize, rest: &str) -> Option<()> {
        let (line, function) = rest.split_once(' ').filter(|_| file < self.files)?;
        self.trace.calls.push(Call {
            function: function.into(),
            file,
            depth: self.stack.len(),
            caller: self.stack.last()?.call,
            caller_line: line.parse().ok()?,
            variables: Vec::new(),
        });
        self.stack.push(Open { call: self.trace.calls.len() - 1, variables: Vec::new() });
        self.keep(100)
    }

    fn choose(&mut self, depth: usize, count: usize) -> Option<()> {
        self.chosen = depth;
        let open = self.stack.get_mut(depth).filter(|_| count <= MAX_VARIABLES_IN_CALL)?;
        for gone in open.variables.iter().skip(count).flatten() {
            change(&mut self.trace, gone.variable, Change::Gone);
        }
        let added = count.saturating_sub(open.variables.len());
        open.variables.resize_with(count, || None);
        self.keep(32 * added)
    }

    fn set(&mut self, position: usize, rest: &str) -> Option<()> {
        let mut fields = rest.splitn(4, ' ');
        let name = fields.next()?;
        let start: usize = fields.next()?.parse().ok()?;
        let end: usize = fields.next()?.parse().ok()?;
        let middle = fields.next()?;

        let trace = &mut self.trace;
        let Open { call, variables } = self.stack.get_mut(self.chosen)?;
        let slot = variables.get_mut(position)?;
        if let Some(other) = slot.take_if(|live| trace.variables[live.variable].name != name) {
            change(trace, other.variable, Change::Gone);
        }
        let live = match slot {
            Some(live) => live,
            None => {
                let variable = variable(trace, *call, name, position)?;
                slot.insert(Live { variable, text: String::new(), patches: 0 })
            }
        };
        let is_patch = start > 0 || end > 0;
        let replaced = start..live.text.len().checked_sub(end).filter(|&end| end >= start)?;
        if is_patch && !(live.text.is_ascii() && middle.is_ascii()) {
            return None;
        }
        live.text.replace_range(replaced, middle);
        if live.text.len() > MAX_VALUE_BYTES {
            return None;
        }
        live.patches = if is_patch { (live.patches + 1) % MAX_PATCHES } else { 0 };
        let (made, bytes) = match live.patches {
            0 => (Change::To(live.text.clone()), live.text.len()),
            _ => (Change::Patch(start, end, middle.into()), middle.len()),
        };
        change(trace, live.variable, made);
        self.keep(bytes)
    }

    fn keep(&mut self, bytes: usize) -> Option<()> {
        self.kept_bytes += bytes;
        (self.kept_bytes < MAX_KEPT_BYTES).then_some(())
    }

    fn step(&mut self, event: Event, line: u32, returned: &str) -> Option<()> {
        let call = self.stack.last().map(|open| open.call).filter(|&call| call != GLOBALS)?;
        self.note_gap();
        self.counted += 1;
        self.recorded = self.counted;
        let returned = (!returned.is_empty()).then(|| returned.into());
        self.trace.steps.push(Step { event, line, call, returned, ..self.next });
        (self.trace.steps.len() < MAX_STEPS).then_some(())
    }

    fn note_gap(&mut self) {
        if self.counted > self.recorded {
            let skipped = self.counted - self.recorded;
            self.trace.gap = Some(Gap { before: self.trace.steps.len(), skipped });
        }
    }

    fn finish(mut self, recording: &Recording, input: &str) -> Read {
        let lacks_end = self.counted > self.recorded;
        self.note_gap();
        let mut trace = self.trace;
        let last = trace.steps.last().map_or((0, GLOBALS), |last| (last.line, last.call));
        let is_bare_return =
            |step: &mut Step| step.event == Event::Return && step.returned.is_none();
        if trace.gap.is_none_or(|gap| gap.before < trace.steps.len()) {
            let is_outermost = trace.calls[last.1].depth == 1;
            trace.steps.pop_if(|step| is_outermost && is_bare_return(step));
        }
        trace.steps.push(Step { line: last.0, call: last.1, printed: usize::MAX, ..self.next });

        let start = recording.output_start();
        let printed = &recording.printed[start..];
        for step in &mut trace.steps {
            step.printed = step.printed.saturating_sub(start);
            step.read = step.read.min(input.len());
        }
        let printed = &printed[..printed.len().min(MAX_OUTPUT_BYTES)];
        trace.output =
            offsets::decoded(printed, trace.steps.iter_mut().map(|step| &mut step.printed));
        Read { trace, counted: self.counted, lacks_end }
    }
}

/// The index of the variable of `call` with this name and position, which is added if it is new.
fn variable(trace: &mut Trace, call: usize, name: &str, position: usize) -> Option<usize> {
    let Trace { calls, variables, .. } = trace;
    let own = &mut calls[call].variables;
    let is_it =
        |index: &&usize| variables[**index].position == position && variables[**index].name == name;
    if let Some(&known) = own.iter().find(is_it) {
        return Some(known);
    }
    if own.len() == MAX_VARIABLES_IN_CALL {
        return None;
    }
    own.push(variables.len());
    variables.push(Variable { name: name.into(), position, changes: Vec::new() });
    Some(variables.len() - 1)
}

/// A change that the next step shows.
fn change(trace: &mut Trace, variable: usize, change: Change) {
    trace.variables[variable].changes.push((trace.steps.len(), change));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cursor;

    fn of(log: &str) -> Read {
        read(&Recording { log: log.into(), printed: b"one\ntwo\n".into() }, 1, "5\n", &[])
    }

    fn states(trace: &Trace) -> Vec<String> {
        let mut cursor = Cursor::new(trace);
        let state = |step| {
            let pairs = cursor.variables(step).into_iter();
            pairs.map(|(name, text)| format!("{name}={text}")).collect::<Vec<_>>().join(" ")
        };
        (0..trace.steps.len()).map(state).collect()
    }

    #[test]
    fn variables_are_patched_shadowed_and_dropped() {
        let log = "c0 0 main\tf0 1\tv0 n 0 0 5\ts1\nf1 2\tv0 a 0 0 [1, 2]\tv1 n 0 0 ?\ts2\n\
                   f1 1\tv0 a 4 1 70\to4 2\ts3\nc0 3 f\ts9\nx1\tr4 \n";
        let trace = of(log).trace;
        assert_eq!(
            states(&trace),
            ["n=5", "a=[1, 2] n=?", "n=5 a=[1, 70]", "n=5", "n=5 a=[1, 70]"]
        );
        assert_eq!(Vec::from_iter(trace.steps.iter().map(|step| step.printed)), [0, 0, 4, 4, 8]);
        assert!(trace.is_complete());
    }

    #[test]
    fn steps_that_are_only_counted_make_a_gap() {
        let whole = of("c0 0 main\ts1\ts2\nn2\nn4096\nn5000\ts3\n");
        assert_eq!(whole.trace.gap, Some(Gap { before: 2, skipped: 4998 }));
        assert!(!whole.lacks_end);
        assert!(of("c0 0 main\ts1\nn4096\n").lacks_end);
    }

    #[test]
    fn any_log_is_read() {
        let entries = [
            "c0 1 f",
            "c7 1 f",
            "x0",
            "x1",
            "f0 2",
            "f1 1",
            "f1 0",
            "v0 a 0 0 [1, 2]",
            "v0 a 1 1 ",
            "v0 b 0 0 é",
            "v0 b 1 0 x",
            "v1 a 9 9 x",
            "s1",
            "r2 3",
            "n9",
            "o5 -1",
            "o2 9",
            "m",
            "é",
        ];
        let mut random = oorandom::Rand32::new(1);
        let mut steps = 0;
        for _ in 0..5000 {
            let mut any = || entries[random.rand_range(0..entries.len() as u32) as usize];
            let log: Vec<&str> =
                ["c0 0 main", "f1 2"].into_iter().chain((0..8).map(|_| any())).collect();
            let trace = of(&log.join("\t")).trace;
            assert_eq!(trace.for_pages()["lines"].as_array().unwrap().len(), states(&trace).len());
            steps += trace.steps.len() - 1;
        }
        assert!(steps > 1000);
    }
}
