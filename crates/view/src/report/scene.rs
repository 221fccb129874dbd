//! A case as the page's replay takes it.

use gridlab_engine::board::Square;
use gridlab_engine::robot::Robot;
use gridlab_judge::{Act, Judgement, Location, Trial, Variable, Walk};
use gridlab_messages::{Message, message};
use serde::Serialize;

use super::words;
use crate::markup::marked;
use crate::svg;

/// About how many cases a page offers, beyond the featured one.
const CHOICES: usize = 12;

/// `assets/replay.js` has the same type.
#[derive(Serialize)]
pub(crate) struct Scene {
    id: String,
    label: Message,
    /// The board before anything happens.
    svg: String,
    frames: Vec<Frame>,
    #[serde(flatten)]
    traces: Traces,
}

/// What a case left behind. `assets/listing.js` has the same type.
#[derive(Serialize)]
pub(crate) struct Traces {
    /// The line at fault.
    pub blamed: Option<Location>,
    pub printed: String,
}

impl Traces {
    pub fn of(trial: &Trial) -> Self {
        let failure = trial.failure.as_ref();
        let blamed = failure.and_then(|failure| words::broken_line(failure, Some(trial)));
        Self { blamed, printed: gridlab_text::printable(&trial.printed) }
    }
}

/// The state after one step.
#[derive(Serialize)]
struct Frame {
    /// The robot's column and row, from the top left as in SVG.
    at: [u32; 2],
    line: Option<Location>,
    moves: usize,
    text: Message,
    /// The same with its code marked, if it is a message of gridlab's.
    #[serde(skip_serializing_if = "Option::is_none")]
    html: Option<String>,
    /// Towards the wall that it hit, in SVG's directions.
    #[serde(skip_serializing_if = "Option::is_none")]
    hit: Option<[i32; 2]>,
    /// The name and the value of each of the program's variables, just before the step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variables: Vec<[String; 2]>,
}

impl Scene {
    pub fn of(trial: &Trial) -> Option<Self> {
        let walk = trial.walk()?;
        let outcome = match &trial.failure {
            Some(failure) => failure.verdict.title(),
            None => message!("report-scene-right", moves = walk.moves),
        };
        Some(Self {
            id: trial.id.clone(),
            label: message!("report-scene-label", outcome, trial = words::case(trial)),
            svg: svg::element(&walk.first_picture()),
            frames: frames(trial, walk),
            traces: Traces::of(trial),
        })
    }

    /// The featured case, each kind of failure in each group, and a spread of worst starts.
    pub fn choice(judgement: &Judgement) -> Vec<Self> {
        let mut chosen: Vec<&Trial> = judgement.featured().into_iter().collect();
        let mut seen = Vec::new();
        for trial in &judgement.trials {
            // A second size of the same failure often shows what the first hides.
            let kind = (trial.group, trial.verdict());
            let size = trial.walk().map(|walk| walk.world.size());
            let alike = seen.iter().filter(|(other, _)| *other == kind).count();
            let wanted = if trial.failure.is_some() {
                3
            } else {
                usize::from(judgement.report.cost.is_none())
            };
            let is_small = size.is_some_and(|size| size.area() <= 1000);
            if alike < wanted
                && !seen.contains(&(kind, size))
                && (is_small || (alike == 0 && trial.failure.is_some()))
            {
                seen.push((kind, size));
                chosen.push(trial);
            }
        }
        chosen.truncate(CHOICES);
        let sizes = judgement.report.cost.iter().flat_map(words::telling_sizes);
        chosen.extend(sizes.take(CHOICES).filter_map(|size| judgement.trial(&size.case)));
        let is_first = |(index, trial): &(usize, &&Trial)| {
            chosen[..*index].iter().all(|earlier| earlier.id != trial.id)
        };
        chosen
            .iter()
            .enumerate()
            .filter(is_first)
            .filter_map(|(_, trial)| Self::in_report(trial, judgement))
            .collect()
    }

    /// The case that was diagnosed marks the line of the cause, and so does a failure with no line.
    fn in_report(trial: &Trial, judgement: &Judgement) -> Option<Self> {
        let report = &judgement.report;
        let mut scene = Self::of(trial)?;
        let is_diagnosed =
            report.diagnosis.as_ref().is_some_and(|found| found.case.as_ref() == Some(&trial.id));
        if is_diagnosed || (trial.failure.is_some() && scene.traces.blamed.is_none()) {
            scene.traces.blamed = words::blamed_line(judgement, Some(trial));
        }
        Some(scene)
    }
}

fn frames(trial: &Trial, walk: &Walk) -> Vec<Frame> {
    let mut robot = Robot::new(&walk.world, walk.start);
    let place = |room: Square| [room.x, walk.world.size().height() - 1 - room.y];
    let frame = |robot: &Robot, line, text| Frame {
        at: place(robot.room()),
        line,
        moves: robot.moves().len(),
        text,
        html: None,
        hit: None,
        variables: Vec::new(),
    };
    let mut frames =
        vec![frame(&robot, None, message!("report-frame-start", start = walk.start.to_string()))];
    for step in &walk.steps {
        frames.push(match step.act {
            Act::Move(direction) => {
                robot.go(direction);
                frame(&robot, step.location, message!("report-frame-move", direction))
            }
            Act::Hit(direction) => {
                let (dx, dy) = direction.offset();
                Frame {
                    hit: Some([dx, -dy]),
                    ..frame(&robot, step.location, message!("report-frame-hit", direction))
                }
            }
            Act::Say(message) => frame(
                &robot,
                step.location,
                message!("report-frame-say", text = &walk.messages[usize::from(message)]),
            ),
        });
    }
    for (frame, variables) in frames[1..].iter_mut().zip(&walk.variables) {
        let pair = |variable: &Variable| [variable.name.clone(), variable.value.clone()];
        frame.variables = variables.iter().map(pair).collect();
    }
    let unseen = walk.moves - robot.moves().len() as u64;
    let cut = (unseen > 0).then(|| message!("report-frames-unseen", unseen));
    let (line, ending) = match &trial.failure {
        Some(failure) => (words::broken_line(failure, Some(trial)), failure.message.clone()),
        None => (None, message!("report-frame-right", moves = walk.moves)),
    };
    let hit = frames.last().and_then(|last| last.hit);
    let text = Message::joined(cut.into_iter().chain([ending]), " ");
    let variables = frames.last().map(|last| last.variables.clone()).unwrap_or_default();
    frames.push(Frame {
        hit,
        variables,
        html: Some(marked(&text.to_string())),
        ..frame(&robot, line, text)
    });
    frames
}
