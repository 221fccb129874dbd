//! Queens' results as styled terminal text.

use gridlab_engine::board::Picture;
use gridlab_engine::queens::{Effort, Ending, Flaw, Job, Position, Representation, Shard};
use gridlab_messages::{Message, message};

use crate::terminal::style::{BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::{Align, draw, grouped, table};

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
            format!("{} {}", paint(GOOD, message!("queens-valid")), message!("queens-why-valid", n))
        }
        Some(flaw) => format!("{} {flaw}", paint(BAD, message!("queens-not-valid"))),
    };
    let too_large = flaw.is_some() && n > MAX_DRAWN && n <= gridlab_engine::board::Size::MAX_SIDE;
    let hint = if too_large {
        format!("{}\n", message!("queens-too-large-to-draw"))
    } else {
        String::new()
    };
    format!("{headline}.\n{}{hint}", board(n, || position.picture()))
}

/// The result of a count.
pub fn count(job: Job, count: u128) -> String {
    let solutions = message!("queens-solutions", unique = job.is_unique(), count);
    let found = message!("queens-count", solutions = paint(STRONG, solutions), n = job.n());
    if job.shard() == Shard::WHOLE {
        return format!("{found}\n");
    }
    let next = message!("queens-merge-next");
    format!(
        "{}\n{}\n",
        message!("queens-shard-count", shard = job.shard().to_string(), found),
        paint(FAINT, next)
    )
}

/// The number of ways to complete a position.
pub fn completions(count: u128) -> String {
    format!("{}\n", paint(STRONG, message!("queens-completions", count)))
}

/// A table of what each representation costs for `n` queens, and what its rows mean.
pub fn comparison(n: u32, efforts: &[Effort]) -> String {
    let row = |effort: &Effort| {
        let ending = match effort.ending {
            Ending::Found => paint(GOOD, message!("queens-found")),
            Ending::Exhausted => message!("queens-exhausted").to_string(),
            Ending::CutOff => paint(BAD, message!("queens-cut-off")),
        };
        let name = describe(effort.representation).0.to_string();
        vec![name, grouped(effort.space), grouped(effort.tried), ending]
    };
    let columns = [
        (message!("queens-representation"), Align::Left),
        (message!("queens-candidates"), Align::Right),
        (message!("queens-tried"), Align::Right),
        (message!("queens-result"), Align::Left),
    ];
    let note = |effort: &Effort| {
        let (name, idea) = describe(effort.representation);
        format!("{} {idea}\n", paint(STRONG, format!("{name}:")))
    };
    let cut_off = efforts.iter().any(|effort| effort.ending == Ending::CutOff);
    format!(
        "{}\n\n{}\n{}{}",
        message!("queens-comparison", n),
        table(&columns, &efforts.iter().map(row).collect::<Vec<_>>()),
        efforts.iter().map(note).collect::<String>(),
        if cut_off { format!("\n{}\n", message!("queens-raise-limit")) } else { String::new() },
    )
}

fn describe(representation: Representation) -> (Message, Message) {
    match representation {
        Representation::Squares => (message!("queens-squares"), message!("queens-squares-idea")),
        Representation::Columns => (message!("queens-columns"), message!("queens-columns-idea")),
        Representation::Permutations => {
            (message!("queens-permutations"), message!("queens-permutations-idea"))
        }
        Representation::Backtracking => {
            (message!("queens-backtracking"), message!("queens-backtracking-idea"))
        }
    }
}
