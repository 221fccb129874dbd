//! Records a program that was changed to call this. crates/trace/src/log.rs describes what it sends.

use std::cell::RefCell;
use std::fmt::{self, Debug, Write as _};
use std::io::Write as _;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{warm, wire};

const COUNT_EVERY: u64 = 4096;
/// A program that goes deeper is stopped.
const MOST_CALLS: usize = 50_000;
const MOST_BYTES: usize = 4000;
const SHORTEST_PATCHED: usize = 48;
/// The library's types whose `Debug` tells only of their workings.
const OPAQUE_MODULES: [&str; 4] = ["::io::", "::iter::", "core::str::", "::fs::"];

/// A step before a line, or with `return` at a function's end. A global's name begins with a colon.
#[macro_export]
#[doc(hidden)]
macro_rules! gridlab_step {
    (return $site:literal, $line:literal $($rest:tt)*) => {
        $crate::gridlab_step!(@ $crate::gridlab_recorder::counts(), 'r', $line $($rest)*)
    };
    (@ $is_told:expr, $event:literal, $line:literal $(, $name:literal => $value:expr)*) => {
        if $is_told {
            #[allow(unused_imports)]
            use $crate::gridlab_recorder::{Probe as GridlabProbe, WithDebug as _, WithoutDebug as _};
            $crate::gridlab_recorder::tell($event, $line, &[$(($name, (&GridlabProbe($value)).gridlab_shown())),*]);
        }
    };
    ($site:literal, $line:literal $($rest:tt)*) => {
        $crate::gridlab_step!(@ $crate::gridlab_recorder::reaches($site, $line), 's', $line $($rest)*)
    };
}

/// Stands for a variable that a step may not read. It keeps the value that it last had.
pub struct Kept;
/// Stands for one that has no value yet.
pub struct Unset;

pub enum Shown<'a> {
    Value(&'a dyn Debug),
    /// Only the name of its type.
    Opaque(&'static str),
    Kept,
    Unset,
}

/// A call of `gridlab_shown` on a reference to this finds the first of the next two that fits.
pub struct Probe<'a, T>(pub &'a T);

pub trait WithDebug<'a> {
    fn gridlab_shown(&self) -> Shown<'a>;
}

pub trait WithoutDebug<'a> {
    fn gridlab_shown(&self) -> Shown<'a>;
}

impl<'a, T: Debug> WithDebug<'a> for Probe<'a, T> {
    fn gridlab_shown(&self) -> Shown<'a> {
        let name = std::any::type_name::<T>();
        let outer = name.split('<').next().unwrap_or(name);
        let is_opaque = OPAQUE_MODULES.iter().any(|module| outer.contains(module));
        if is_opaque { Shown::Opaque(name) } else { Shown::Value(self.0) }
    }
}

impl<'a, T> WithoutDebug<'a> for &Probe<'a, T> {
    fn gridlab_shown(&self) -> Shown<'a> {
        match std::any::type_name::<T>() {
            name if name == std::any::type_name::<Kept>() => Shown::Kept,
            name if name == std::any::type_name::<Unset>() => Shown::Unset,
            name => Shown::Opaque(name),
        }
    }
}

/// Names and texts, as they were last sent.
type Variables = Vec<(&'static str, String)>;

struct Frame {
    function: &'static str,
    file: u32,
    site: u32,
    line: u32,
    variables: Variables,
}

#[derive(Default)]
struct Recorder {
    count: u64,
    work: u64,
    /// The step at which telling next stops or starts.
    turn: u64,
    /// The head, resume, stop and work.
    window: [u64; 4],
    is_on: bool,
    calls: Vec<Frame>,
    sent_calls: usize,
    globals: Variables,
}

thread_local!(static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) });

/// None within the recorder, which a program's own `Debug` is, and on all threads but the first.
fn with<T>(work: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    RECORDER.try_with(|cell| cell.try_borrow_mut().ok()?.as_mut().map(work)).ok().flatten()
}

/// A call is under way for as long as this lives.
pub struct Call(bool);

pub fn enter(file: u32, function: &'static str, window: [u64; 4]) -> Call {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    if !HAS_BEGUN.load(Relaxed) && !HAS_BEGUN.swap(true, Relaxed) {
        let recorder = Recorder { turn: window[0], window, is_on: true, ..Recorder::default() };
        RECORDER.with(|cell| cell.replace(Some(recorder)));
    }
    let entered = with(|recorder| {
        if recorder.calls.len() == MOST_CALLS {
            stop_program();
        }
        recorder.calls.push(Frame { function, file, site: 0, line: 0, variables: Vec::new() });
    });
    Call(entered.is_some())
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.0 {
            with(|recorder| {
                recorder.calls.pop();
                recorder.sent_calls = recorder.sent_calls.min(recorder.calls.len());
            });
        }
    }
}

/// Whether a step is to be told at this byte of the file, which shows if a loop has turned.
pub fn reaches(site: u32, line: u32) -> bool {
    let is_told = with(|recorder| {
        let call = recorder.calls.last_mut()?;
        let goes_on_in_line = line == call.line && site > call.site;
        (call.site, call.line) = (site, line);
        Some(!goes_on_in_line && recorder.count_step())
    });
    is_told.flatten().unwrap_or(false)
}

/// Counts a step that is a return, and says whether it is to be told.
pub fn counts() -> bool {
    with(Recorder::count_step).unwrap_or(false)
}

pub fn tell(event: char, line: u32, variables: &[(&'static str, Shown)]) {
    with(|recorder| recorder.tell(&format!("{event}{line}"), Some(variables)));
}

/// A step that shows a function's result, and passes it on.
pub fn returned<T: Debug>(line: u32, result: T) -> T {
    if counts() {
        with(|recorder| recorder.tell(&format!("r{line} {}", text_of(&result)), None));
    }
    result
}

fn stop_program() {
    wire::get().record("q");
    warm::abandon_case();
}

impl Recorder {
    fn count_step(&mut self) -> bool {
        let [_, resume, stop, most_work] = self.window;
        if self.count >= self.turn || self.work > most_work {
            self.work = 0;
            if self.count > resume {
                stop_program();
            }
            self.is_on = self.count == resume;
            self.turn = if self.is_on { stop } else { resume };
            wire::get().record(&format!("n{}", self.count));
        }
        self.count += 1;
        if !self.is_on && self.count % COUNT_EVERY == 0 {
            wire::get().record(&format!("n{}", self.count));
        }
        self.is_on
    }

    fn tell(&mut self, step: &str, variables: Option<&[(&'static str, Shown)]>) {
        let mut line = format!("x{}\t", self.sent_calls);
        for at in self.sent_calls..self.calls.len() {
            let from = at.checked_sub(1).map_or(0, |caller| self.calls[caller].line);
            let _ = write!(line, "c{} {from} {}\t", self.calls[at].file, self.calls[at].function);
        }
        let depth = self.calls.len();
        self.sent_calls = depth;
        if let Some((call, variables)) = self.calls.last_mut().zip(variables) {
            let (globals, locals) =
                variables.split_at(variables.partition_point(|(name, _)| name.starts_with(':')));
            self.work += add_changes(&mut line, 0, &mut self.globals, globals);
            self.work += add_changes(&mut line, depth, &mut call.variables, locals);
        }
        let _ = std::io::stdout().flush();
        let printed = std::fs::metadata("out").map_or(0, |file| file.len());
        let _ = write!(line, "o{printed} {}\t{step}", given());
        self.work += 4 * line.len() as u64;
        wire::get().record(&line);
    }
}

fn given() -> usize {
    #[cfg(all(unix, target_pointer_width = "64"))]
    return crate::keyboard::given();
    #[cfg(not(all(unix, target_pointer_width = "64")))]
    0
}

/// Returns how many characters it wrote to find them.
fn add_changes(line: &mut String, depth: usize, sent: &mut Variables, now: &[(&'static str, Shown)]) -> u64 {
    let text = |(name, shown): &(&'static str, Shown)| {
        let name = name.trim_start_matches(':');
        let text = match shown {
            Shown::Value(value) => text_of(value),
            Shown::Opaque(kind) => format!("<{}>", kind.split('<').next()?.rsplit("::").next()?),
            Shown::Kept => sent.iter().rfind(|(known, _)| *known == name)?.1.clone(),
            Shown::Unset => "?".into(),
        };
        Some((name, text))
    };
    let now: Variables = now.iter().filter_map(text).collect();
    if now != *sent {
        let _ = write!(line, "f{depth} {}\t", now.len());
    }
    for (index, (name, text)) in now.iter().enumerate() {
        let old = sent.get(index).filter(|(known, _)| known == name).map_or("", |(_, old)| old);
        if old != text {
            let (start, end) = kept_ends(old, text);
            let _ = write!(line, "v{index} {name} {start} {end} {}\t", &text[start..text.len() - end]);
        }
    }
    *sent = now;
    sent.iter().map(|(_, text)| text.len() as u64).sum()
}

/// How many bytes of `old` stay at its start and at its end.
fn kept_ends(old: &str, new: &str) -> (usize, usize) {
    if old.len().min(new.len()) < SHORTEST_PATCHED || !old.is_ascii() || !new.is_ascii() {
        return (0, 0);
    }
    let start = old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count();
    let ends = old[start..].bytes().rev().zip(new[start..].bytes().rev());
    (start, ends.take_while(|(one, other)| one == other).count())
}

/// It refuses more than fits, which also ends a cycle.
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(MOST_BYTES).map(|sign| if sign < ' ' { ' ' } else { sign }));
        if self.0.len() < MOST_BYTES { Ok(()) } else { Err(fmt::Error) }
    }
}

fn text_of(value: &dyn Debug) -> String {
    let mut text = Bounded(String::new());
    match write!(text, "{value:?}") {
        Ok(()) => text.0,
        Err(_) => text.0 + "...",
    }
}
