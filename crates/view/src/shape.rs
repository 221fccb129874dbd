//! A shape's worlds, its least moves, and the statement of a new exercise on it.

use gridlab_engine::board::{Figure, Picture};
use gridlab_engine::robot::shape::{Member, Outcome, Shape};
use gridlab_judge::{LeastMoves, LeastSize};
use gridlab_messages::{Message, message};

use crate::report::words;
use crate::terminal::style::{STRONG, paint};
use crate::terminal::{self, Align, beside, grouped, indent, table, width};

const PAGE_WIDTH: usize = 100;
/// A world that is wider than this does not fit a terminal.
const MAX_DRAWN_SIDE: u32 = 24;
/// The rooms of a statement's example: enough to show the shape, and few enough to count.
const EXAMPLE_ROOMS: usize = 12;

/// The pictures under their titles, side by side as far as they fit.
pub fn gallery(pictures: &[Picture]) -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    for picture in pictures.iter().filter(|picture| is_drawn(picture)) {
        let block = format!("{}\n{}", picture.title, terminal::draw(picture));
        let fits = |row: &&mut Vec<String>| {
            let longer = [&row[..], std::slice::from_ref(&block)].concat();
            beside(&longer).lines().all(|line| width(line) <= PAGE_WIDTH)
        };
        match rows.last_mut().filter(fits) {
            Some(row) => row.push(block),
            None => rows.push(vec![block]),
        }
    }
    rows.iter().map(|row| indent(&beside(row)) + "\n").collect()
}

fn is_drawn(picture: &Picture) -> bool {
    picture.size.width().max(picture.size.height()) <= MAX_DRAWN_SIDE
}

/// What the search found, in sentences.
pub fn summary(least: &LeastMoves) -> Message {
    let formulas = words::pieces(&least.pieces, true);
    let (found, meaning) = match least.outcome {
        Outcome::Attained => (
            formulas.map(|formulas| message!("shape-least-is", formulas)),
            message!("shape-attained"),
        ),
        Outcome::Unattainable => (
            formulas.map(|formulas| message!("shape-bounds-are", formulas)),
            message!("shape-unattainable"),
        ),
        Outcome::OutOfBudget => (None, message!("shape-out-of-budget")),
    };
    Message::joined(found.into_iter().chain([meaning]), " ")
}

/// A row for each size, and the summary.
pub fn least(least: &LeastMoves) -> String {
    let names = least.sizes.iter().take(1).flat_map(|size| size.parameters.keys());
    let mut headings: Vec<Message> = names
        .map(Message::verbatim)
        .chain([message!("shape-world-column"), message!("shape-bound-column")])
        .collect();
    headings.extend((!least.attained).then(|| message!("shape-best-column")));
    let row = |size: &LeastSize| {
        let mut cells: Vec<String> = size.parameters.values().map(u32::to_string).collect();
        cells.push(format!("{}x{}", size.w, size.h));
        cells.push(message!("shape-bound", exact = size.exact, bound = size.bound).to_string());
        cells.extend((!least.attained).then(|| grouped(size.best)));
        cells
    };
    let columns: Vec<_> = headings.into_iter().map(|heading| (heading, Align::Right)).collect();
    let rows: Vec<_> = least.sizes.iter().map(row).collect();
    format!("{}\n{}\n", indent(&table(&columns, &rows)), paint(STRONG, summary(least)))
}

/// A statement for an exercise on `shape`, in Markdown, with one of `sizes` as its example.
pub fn statement(shape: &Shape, sizes: &[Member]) -> String {
    let lines = shape.description();
    let names = Message::all_of(shape.parameters().iter().map(Message::verbatim));
    let (title, task) = match &lines.answer {
        Some(answer) if !shape.counts_rooms() => (
            message!("shape-title-measure"),
            message!("shape-task-value", answer, uses_rooms = answer.contains("rooms")),
        ),
        _ => (message!("shape-title-count"), message!("shape-task-rooms")),
    };
    let start = match &lines.start {
        Some(condition) => message!("shape-start-where", condition),
        None => message!("shape-start-anywhere"),
    };
    let largest = match lines.largest {
        Some(largest) => message!("shape-largest", largest),
        None => message!("shape-no-largest"),
    };
    let example =
        sizes.iter().min_by_key(|member| member.world.room_count().abs_diff(EXAMPLE_ROOMS));
    let example = example.and_then(|member| worked_example(shape, member)).unwrap_or_default();
    let rules = message!(
        "shape-statement",
        width = &lines.width,
        height = &lines.height,
        names,
        room = &lines.room,
        start,
        task,
        largest
    );
    let claim = message!("shape-statement-claim", names, first = &shape.parameters()[0]);
    format!("# {title}\n\n{rules}\n\n{example}{claim}\n")
}

fn worked_example(shape: &Shape, member: &Member) -> Option<String> {
    let mut picture = Some(member.world.picture()).filter(is_drawn)?;
    picture.pieces.push((member.starts[member.starts.len() / 2], Figure::Robot));
    Some(format!(
        "## {}\n\n```text\n{}```\n\n{}\n\n",
        message!("shape-example-heading"),
        terminal::plain(&terminal::draw(&picture)),
        message!("shape-example", sizes = shape.label(&member.values), answer = member.answer),
    ))
}
