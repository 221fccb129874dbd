//! A case as the stepper shows it.

use gridlab_judge::{Exchange, Judgement, Location, Trial, Walk};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use gridlab_trace::Alone;
use serde::Serialize;

use super::scene::Scene;
use super::{exchange, words};
use crate::markup::{marked, stopped};

/// About how many cases a page offers, beyond the featured one.
const CHOICES: usize = 12;
const MAX_TEXT_LENGTH: usize = 4000;

/// `assets/case_view.js` has the same type.
#[derive(Serialize)]
pub(crate) struct ShownCase {
    id: String,
    label: Message,
    standing: Standing,
    /// How it ended, as a sentence in HTML.
    outcome: String,
    /// The line at which the program broke.
    broke: Option<Location>,
    /// That line, or the cause's.
    blamed: Option<Location>,
    /// The right answer, or one of them.
    expected: Option<String>,
    /// What a robot's program printed, or another's on standard error.
    printed: String,
    /// Why no right answer is shown, or that there are others.
    remark: Option<Message>,
    /// Where the input was read, if it is to be shown as it was typed.
    reads: Vec<[usize; 2]>,
    scene: Option<Scene>,
    streams: Option<Streams>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Standing {
    Unrun,
    Passed,
    Failed,
    /// Nothing could check its output.
    Unchecked,
    /// It asks for more input.
    Waiting,
}

#[derive(Serialize)]
struct Streams {
    input: String,
    output: String,
    /// As HTML.
    figures: String,
}

impl ShownCase {
    pub fn of(trial: &Trial) -> Self {
        let failure = trial.failure.as_ref();
        let (standing, title, outcome) = match (failure, trial.walk()) {
            (Some(failure), _) => {
                (Standing::Failed, failure.verdict.title(), failure.message.clone())
            }
            (None, Some(Walk { moves, .. })) => (
                Standing::Passed,
                message!("report-scene-right", moves = *moves),
                message!("report-frame-right", moves = *moves),
            ),
            (None, None) => {
                (Standing::Passed, message!("stepper-right"), message!("stepper-output-right"))
            }
        };
        let broke = failure.and_then(|failure| words::broken_line(failure, Some(trial)));
        let has_other_answers = trial.exchange().is_some_and(Exchange::has_other_answers);
        Self {
            id: trial.id.clone(),
            label: message!("report-scene-label", outcome = title, trial = words::case(trial)),
            standing,
            outcome: marked(&stopped(&outcome.to_string())),
            broke,
            blamed: broke,
            expected: expected(trial).map(|text| printable(&shorten(&text, MAX_TEXT_LENGTH))),
            printed: printable(&trial.printed),
            remark: has_other_answers.then(|| message!("input-other-answers")),
            reads: Vec::new(),
            scene: Scene::of(trial),
            streams: trial.exchange().map(Streams::of),
        }
    }

    /// A case on which no program has run yet.
    pub fn unrun(trial: &Trial) -> Self {
        let label = message!("stepper-example", case = words::case(trial));
        Self { label, standing: Standing::Unrun, outcome: String::new(), ..Self::of(trial) }
    }

    /// With all that it read and printed, since a trace counts through those.
    pub fn alone(alone: &Alone) -> Option<Self> {
        let trial = alone.trial()?;
        let mut shown = Self { remark: alone.note(), ..Self::of(trial) };
        let traced = alone.trace.as_ref().map(|trace| trace.output.clone());
        let Some((exchange, streams)) = trial.exchange().zip(shown.streams.as_mut()) else {
            return Some(Self { printed: traced.unwrap_or(shown.printed), ..shown });
        };
        streams.input = exchange.input();
        streams.output = traced.unwrap_or_else(|| exchange.output.clone());
        shown.reads = reads(exchange, &streams.output);
        if exchange.is_waiting {
            streams.figures.clear();
            shown.standing = Standing::Waiting;
            shown.outcome = marked(&message!("own-waiting").to_string());
            shown.expected = None;
            shown.broke = None;
        } else if alone.passed().is_none() {
            shown.standing = Standing::Unchecked;
            shown.outcome.clear();
        }
        Some(shown)
    }

    /// The case that was diagnosed marks the line of the cause, and so does a failure with no line.
    pub fn in_report(trial: &Trial, judgement: &Judgement) -> Self {
        let mut shown = Self::of(trial);
        let diagnosed = judgement.report.diagnosis.as_ref().and_then(|found| found.case.as_ref());
        if diagnosed == Some(&trial.id) || (trial.failure.is_some() && shown.blamed.is_none()) {
            shown.blamed = words::blamed_line(judgement, Some(trial));
        }
        shown
    }
}

impl Streams {
    fn of(exchange: &Exchange) -> Self {
        Self {
            input: shorten(&exchange.input(), MAX_TEXT_LENGTH),
            output: printable(&exchange.output),
            figures: exchange::figures(exchange),
        }
    }
}

fn expected(trial: &Trial) -> Option<String> {
    match trial.walk() {
        Some(walk) => Some(walk.goal.map_or(walk.expected().to_string(), |goal| goal.to_string())),
        None => trial.exchange()?.right_output(),
    }
}

/// How long the output and the input so far are at each prompt, in UTF-16 units.
fn reads(exchange: &Exchange, output: &str) -> Vec<[usize; 2]> {
    let input = exchange.input();
    let units = |text: &str| text.encode_utf16().count();
    let lengths = exchange.reads.iter().filter_map(|read| {
        let given = input.split_inclusive('\n').take(read.line).map(units).sum();
        Some([units(output.get(..read.printed)?), given])
    });
    lengths.collect()
}

/// The featured case, each kind of result in each group, and a spread of worst starts.
pub fn offered(judgement: &Judgement) -> Vec<&Trial> {
    let mut chosen: Vec<&Trial> = judgement.featured().into_iter().collect();
    let mut seen = Vec::new();
    for trial in &judgement.trials {
        // A second size of the same failure often shows what the first hides.
        let kind = (trial.group, trial.verdict());
        let (size, is_small) = match (trial.walk(), trial.exchange()) {
            (Some(walk), _) => (Some(walk.world.size()), walk.world.size().area() <= 1000),
            (_, Some(text)) => (None, text.output.len() + text.input().len() <= 200),
            _ => continue,
        };
        let alike = seen.iter().filter(|(other, _)| *other == kind).count();
        let wanted = match trial.failure {
            Some(_) => 3,
            None => usize::from(judgement.report.cost.is_none()),
        };
        let is_new = size.is_none() || !seen.contains(&(kind, size));
        if alike < wanted && is_new && (is_small || (alike == 0 && trial.failure.is_some())) {
            seen.push((kind, size));
            chosen.push(trial);
        }
    }
    chosen.truncate(CHOICES);
    let sizes = judgement.report.cost.iter().flat_map(words::telling_sizes);
    chosen.extend(sizes.take(CHOICES).filter_map(|size| judgement.trial(&size.case)));
    let mut ids = std::collections::HashSet::new();
    chosen.retain(|trial| ids.insert(trial.id.clone()));
    chosen
}
