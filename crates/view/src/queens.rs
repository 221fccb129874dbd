//! Queens' results as styled terminal text.

use gridlab_engine::board::Picture;
use gridlab_engine::queens::{Effort, Ending, Flaw, Job, Position, Representation, Shard};

use crate::terminal::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::{Align, counted, draw, grouped, table};

/// The largest board that is drawn in a terminal.
pub const MAX_DRAWN: u32 = 40;

/// A blank line and the picture of an `n` by `n` board; nothing if it would not fit.
pub fn board(n: u32, picture: impl FnOnce() -> Option<Picture>) -> String {
    let picture = if n <= MAX_DRAWN { picture() } else { None };
    picture.map_or_else(String::new, |picture| format!("\n{}", draw(&picture)))
}

/// Whether a position is a solution, why not, and its picture.
pub fn verdict(position: &Position, flaw: Option<Flaw>) -> String {
    let n = position.n();
    let headline = match flaw {
        None => {
            format!("{} {}, and none attacks another", paint(GOOD, "Valid:"), counted(n, "queen"))
        }
        Some(flaw) => format!("{} {flaw}", paint(BAD, "Not valid:")),
    };
    let too_large = flaw.is_some() && n > MAX_DRAWN && n <= gridlab_engine::board::Size::MAX_SIDE;
    let hint =
        if too_large { "The board is too large to draw here; --svg FILE draws it.\n" } else { "" };
    format!("{headline}.\n{}{hint}", board(n, || position.picture()))
}

/// The result of a count.
pub fn count(job: Job, count: u128) -> String {
    let noun = if job.is_unique() { "unique solution" } else { "solution" };
    let found =
        format!("{} for {}", paint(STRONG, counted(count, noun)), counted(job.n(), "queen"));
    if job.shard() == Shard::WHOLE {
        return format!("{found}\n");
    }
    let next = "Save each shard with --json, and add them up with `gridlab queens merge`.";
    format!("Shard {}: {found}\n{}\n", job.shard(), paint(FAINT, next))
}

/// The number of ways to complete a position.
pub fn completions(count: u128) -> String {
    format!("{}\n", paint(STRONG, counted(count, "completion")))
}

/// A table of what each representation costs for `n` queens, and what its rows mean.
pub fn comparison(n: u32, efforts: &[Effort]) -> String {
    let row = |effort: &Effort| {
        let ending = match effort.ending {
            Ending::Found => paint(GOOD, "found a solution"),
            Ending::Exhausted => "there is none".into(),
            Ending::CutOff => paint(BAD, "cut off"),
        };
        let name = describe(effort.representation).0.into();
        vec![name, grouped(effort.space), grouped(effort.tried), ending]
    };
    let columns = [
        ("Representation", Align::Left),
        ("Candidates", Align::Right),
        ("Tried", Align::Right),
        ("Result", Align::Left),
    ];
    let note = |effort: &Effort| {
        let (name, idea) = describe(effort.representation);
        format!("{} {idea}\n", paint(STRONG, format!("{name}:")))
    };
    let cut_off = efforts.iter().any(|effort| effort.ending == Ending::CutOff);
    format!(
        "Searching in order for the first solution for {}:\n\n{}\n{}{}",
        counted(n, "queen"),
        table(&columns, &efforts.iter().map(row).collect::<Vec<_>>()),
        efforts.iter().map(note).collect::<String>(),
        if cut_off {
            "\nA larger --limit lets a search that was cut off go further.\n"
        } else {
            ""
        },
    )
}

fn describe(representation: Representation) -> (&'static str, &'static str) {
    match representation {
        Representation::Squares => ("Any n squares", "columns, rows and diagonals can all clash."),
        Representation::Columns => {
            ("One queen a column", "store a row for each column, and columns cannot clash.")
        }
        Representation::Permutations => (
            "Permutations",
            "use each row once, and only diagonals can clash. Two arrays,\n  \
             indexed by row + column and by column - row + n - 1, check those.",
        ),
        Representation::Backtracking => (
            "Backtracking",
            "test each start of a permutation, a queen at a time. One clash\n  \
             rules out every permutation that starts that way.",
        ),
    }
}
