//! A shape's worlds, its least moves, and the statement of a new exercise on it.

use gridlab_engine::board::{Figure, Picture};
use gridlab_engine::robot::shape::{Member, Outcome, Shape};
use gridlab_judge::{LeastMoves, LeastSize};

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
pub fn summary(least: &LeastMoves) -> String {
    let formulas = words::pieces(&least.pieces, true);
    let is = |what: &str| {
        formulas.as_ref().map_or(String::new(), |formulas| format!("{what} {formulas}. "))
    };
    match least.outcome {
        Outcome::Attained => format!(
            "{}One strategy meets every bound, and no program can do better.",
            is("The least is")
        ),
        Outcome::Unattainable => format!(
            "{}No one strategy meets every bound, so points are set against the best known.",
            is("The bounds are")
        ),
        Outcome::OutOfBudget => {
            "The search ran out of its budget. The bounds are proved, but may be too low to meet, so points are set against the best known.".into()
        }
    }
}

/// A row for each size, and the summary.
pub fn least(least: &LeastMoves) -> String {
    let names = least.sizes.iter().take(1).flat_map(|size| size.parameters.keys());
    let mut headings: Vec<&str> = names.map(String::as_str).chain(["world", "bound"]).collect();
    headings.extend((!least.attained).then_some("best found"));
    let row = |size: &LeastSize| {
        let mut cells: Vec<String> = size.parameters.values().map(u32::to_string).collect();
        cells.push(format!("{}x{}", size.w, size.h));
        cells.push(format!("{}{}", if size.exact { "" } else { "at least " }, grouped(size.bound)));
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
    let names = shape.parameters().join(" and ");
    let (title, task) = match &lines.answer {
        Some(answer) if !shape.counts_rooms() => {
            let key = if answer.contains("rooms") {
                ", where `rooms` is the number of rooms"
            } else {
                ""
            };
            ("Measure the world", format!("the value of `{answer}`{key}"))
        }
        _ => ("Count the rooms", "the number of rooms".into()),
    };
    let start =
        lines.start.as_ref().map_or("any room".into(), |start| format!("any room where `{start}`"));
    let largest = lines
        .largest
        .map_or("there is no largest one".into(), |largest| format!("none is above {largest}"));
    let example =
        sizes.iter().min_by_key(|member| member.world.room_count().abs_diff(EXAMPLE_ROOMS));
    format!(
        "# {title}\n\n\
         The world is `{width}` squares wide and `{height}` high, for {names} from 1 on. Count x and y from 0\n\
         at the lower left: a square is a room where `{room}`. The robot may start in {start}.\n\n\
         The robot sees only the doors of the room that it is in. It can ask about a door, which is free,\n\
         and go through one, which costs a move. Your program must display {task}, in as few\n\
         moves as it can. It is not told the size, and {largest}.\n\n\
         {example}\
         State your worst case in a comment at the top of the file, as a formula in {names}, such as\n\
         `moves: 3*{first} + 1`. Sizes below 3 need not fit it. If no formula is exact, write\n\
         `moves: at most 3*{first} + 1`. A true claim earns points.\n",
        width = lines.width,
        height = lines.height,
        room = lines.room,
        example = example.and_then(|member| worked_example(shape, member)).unwrap_or_default(),
        first = shape.parameters()[0],
    )
}

fn worked_example(shape: &Shape, member: &Member) -> Option<String> {
    let mut picture = Some(member.world.picture()).filter(is_drawn)?;
    picture.pieces.push((member.starts[member.starts.len() / 2], Figure::Robot));
    Some(format!(
        "## Example\n\n```text\n{}```\n\n\
         The robot is `@`, `###` is no room, and north is up. Here {}, and the program displays `{}`.\n\n",
        terminal::plain(&terminal::draw(&picture)),
        shape.label(&member.values),
        member.answer,
    ))
}
