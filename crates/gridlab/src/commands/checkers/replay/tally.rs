use std::path::Path;

use gridlab_engine::checkers::pdn::{FaultKind, Record};
use gridlab_view::checkers as view;
use gridlab_view::terminal::{counted, grouped};

/// How many games of a sort the summary names.
const NAMED: usize = 10;

/// The games seen so far.
#[derive(Default)]
pub struct Tally {
    pub games: usize,
    pub legal: usize,
    plies: usize,
    /// Those that could not be judged as English checkers.
    pub refused: usize,
    /// The numbers of the first few that are not legal.
    faulty: Vec<String>,
    /// The game, while there is only one.
    only: Option<Record>,
}

impl Tally {
    pub fn add(&mut self, number: usize, record: Record) {
        self.games += 1;
        self.refused += usize::from(!is_judged(&record));
        if record.fault().is_none() {
            self.legal += 1;
            self.plies += record.game().moves().len();
        } else if self.faulty.len() < NAMED {
            self.faulty.push(number.to_string());
        }
        self.only = (self.games == 1).then_some(record);
    }

    /// What follows the games: the one game at `ply`, or the totals; and what went into the `copy`.
    pub fn summary(&self, ply: Option<usize>, copy: Option<&Path>) -> String {
        let mut text = match &self.only {
            Some(record) if !is_judged(record) || record.fault().is_some() && ply.is_none() => {
                String::new()
            }
            Some(record) => view::moment(record, ply.unwrap_or(record.game().moves().len())),
            None => {
                let (games, legal, plies) =
                    (counted(self.games, "game"), grouped(self.legal), grouped(self.plies));
                let more = if self.games - self.legal > NAMED { " and more" } else { "" };
                let faulty = match self.faulty.len() {
                    0 => String::new(),
                    _ => format!(" See game {}{more} above.", self.faulty.join(", ")),
                };
                format!("\n{games}: {legal} legal, with {plies} plies.{faulty}\n")
            }
        };
        if let Some(path) = copy {
            let path = gridlab_text::printable(&path.display().to_string());
            text += &match self.legal {
                0 => format!("No game is legal, so {path} was not written.\n"),
                legal => format!("Wrote {} to {path}.\n", counted(legal, "legal game")),
            };
        }
        text
    }
}

/// Whether the record was read as English checkers, legal or not.
pub fn is_judged(record: &Record) -> bool {
    record
        .fault()
        .is_none_or(|fault| matches!(fault.kind, FaultKind::Illegal | FaultKind::Ambiguous))
}
