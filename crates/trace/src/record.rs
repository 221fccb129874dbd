//! Runs changed copies of a program until one builds and does what the program itself did.

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::tutoring::Kind;
use gridlab_judge::{
    Error, Judgement, Pipeline, Repair, Request, Rerunner, Source, Trial, Verdict,
};
use gridlab_messages::{Message, message};

use crate::instrument::{Detail, Refusal, Style};
use crate::window::Window;
use crate::{Trace, Why, Wrong, indexes, log, queens, repaired, wrong};

/// The trace of the only case of `judgement`, which was made for `request`. None if the program
/// came to no case. With a `repair`, the run is compared with that of the repaired program.
pub fn record(
    pipeline: &Pipeline<impl Host>,
    judgement: &Judgement,
    request: Request,
    repair: Option<&Repair>,
    watch: &dyn Watch,
) -> Result<Option<Trace>, Error> {
    let Some(rerunner) = pipeline.rerunner(judgement, request, watch)? else { return Ok(None) };
    let source = &judgement.source;
    let judged = &judgement.trials[0];
    let is_endless = matches!(judged.verdict(), Verdict::TimeLimit | Verdict::OutputLimit);
    let window = Window::first(source.language, is_endless);
    let Some(mut best) = closest(&rerunner, source, judged, window)? else {
        return Err(Error::System {
            cause: message!("trace-impossible", file = source.name()),
            help: Some(message!("trace-impossible-help")),
        });
    };
    if best.read.lacks_end {
        let window = window.with_end(best.read.trace.steps.len() as u64, best.read.counted);
        best = attempt(&rerunner, source, &best.style, window)?.unwrap_or(best);
    }

    let is_alike = best.is_like(judged);
    let Attempt { read: log::Read { mut trace, .. }, trial, style } = best;
    let trial = if is_alike { judged.clone() } else { trial };
    trace.is_stopped |= matches!(trial.verdict(), Verdict::TimeLimit | Verdict::OutputLimit);
    trace.files = source.files().iter().map(|file| file.name().into()).collect();
    trace.indexes = indexes::of(source);
    trace.notes = notes(&trace, &style, is_alike);
    if rerunner.kind() == Some(Kind::Queens) {
        trace.queens = queens::boards(&trace, &trial);
    }
    trace.wrong = wrong::seen(&trace, &trial);
    let repair = repair.filter(|_| trial.failure.is_some());
    if let Some((repair, right)) =
        repair.and_then(|repair| Some((repair, repaired::source(source, &repair.changes)?)))
        && let Ok(right) = attempt(
            &rerunner,
            &right,
            &style,
            Window { resume: window.head, stop: window.head, ..window },
        )?
        && let Some(first) = repaired::first_difference(&trace, &right.read.trace, &repair.changes)
        && let Some(step) = first.line_before(&trace)
        && trace.wrong.as_ref().is_none_or(|seen| step < seen.step)
    {
        trace.wrong = Some(Wrong { step, why: Why::Repair, text: message!("trace-wrong-repair") });
    }
    trace.trial = Some(trial);
    Ok(Some(trace))
}

struct Attempt {
    read: log::Read,
    trial: Trial,
    style: Style,
}

/// Tries one style after another, each with less to go wrong.
fn closest(
    rerunner: &Rerunner,
    source: &Source,
    judged: &Trial,
    window: Window,
) -> Result<Option<Attempt>, Error> {
    let mut best: Option<Attempt> = None;
    let mut next = Some(Style::default());
    while let Some(style) = next {
        next = match attempt(rerunner, source, &style, window)? {
            Err(refusal) => style.after_refusal(source, refusal),
            Ok(tried) if tried.is_like(judged) => return Ok(Some(tried)),
            Ok(tried) => {
                let is_harmed = tried.breaks_unlike(judged);
                if best.as_ref().is_none_or(|best| best.breaks_unlike(judged) && !is_harmed) {
                    best = Some(tried);
                }
                style.after_difference(source, is_harmed)
            }
        };
    }
    Ok(best)
}

/// One run, or the compiler's words.
fn attempt(
    rerunner: &Rerunner,
    source: &Source,
    style: &Style,
    window: Window,
) -> Result<Result<Attempt, Option<Refusal>>, Error> {
    let Some(changed) = style.apply(source, window) else { return Ok(Err(None)) };
    let recorded = rerunner.run(&changed)?.map_err(|log| Some(Refusal { changed, log }));
    Ok(recorded.map(|rerun| {
        let input = rerun.trial.exchange().map(|exchange| exchange.input()).unwrap_or_default();
        let walk = rerun.trial.walk().map_or(&[][..], |walk| &walk.steps);
        let read = log::read(&rerun.recording, source.files().len(), &input, walk);
        Attempt { read, trial: rerun.trial, style: style.clone() }
    }))
}

/// How a case ended, if not by the program's own choice.
fn breakage(trial: &Trial) -> Option<Verdict> {
    Some(trial.verdict()).filter(|verdict| verdict.is_limit() || *verdict == Verdict::Crash)
}

impl Attempt {
    fn breaks_unlike(&self, judged: &Trial) -> bool {
        breakage(&self.trial).is_some() && breakage(&self.trial) != breakage(judged)
    }

    /// Whether it did what the program did when it was judged, as far as both got.
    fn is_like(&self, judged: &Trial) -> bool {
        let is_cut_short = self.read.trace.is_stopped
            || matches!(judged.verdict(), Verdict::TimeLimit | Verdict::OutputLimit);
        fn agree<T: PartialEq>(one: &[T], other: &[T], is_cut_short: bool) -> bool {
            one == other || is_cut_short && one.iter().zip(other).all(|(one, other)| one == other)
        }
        // A crash loses what is still in a buffer, which a recorder leaves empty.
        let is_part = is_cut_short || breakage(judged).is_some();
        let walks = self.trial.walk().zip(judged.walk());
        let exchanges = self.trial.exchange().zip(judged.exchange());
        let start = |output: &'_ str| output.trim_end_matches('…').as_bytes().to_vec();
        (is_cut_short || breakage(&self.trial) == breakage(judged))
            && walks.is_none_or(|(own, other)| {
                agree(&own.steps, &other.steps, is_cut_short)
                    && agree(&own.messages, &other.messages, is_cut_short)
            })
            && exchanges.is_none_or(|(own, other)| {
                agree(&start(&own.output), &start(&other.output), is_part)
            })
    }
}

fn notes(trace: &Trace, style: &Style, is_alike: bool) -> Vec<Message> {
    let notes = [
        trace.gap.map(|gap| message!("trace-note-gap", skipped = gap.skipped)),
        trace.is_stopped.then(|| message!("trace-note-stopped")),
        (style.detail == Detail::Simple).then(|| message!("trace-note-simple")),
        (style.detail >= Detail::Lines).then(|| message!("trace-note-lines")),
        style.zeroes.then(|| message!("trace-note-zeroes")),
        (!is_alike).then(|| message!("trace-note-differs")),
    ];
    notes.into_iter().flatten().collect()
}
