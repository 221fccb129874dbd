use std::path::Path;

use gridlab_engine::checkers::pdn::{FaultKind, Record};
use gridlab_messages::{Message, message};
use gridlab_view::checkers as view;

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
                let tally = message!(
                    "checkers-tally",
                    games = self.games,
                    legal = self.legal,
                    plies = self.plies
                );
                let faulty = (!self.faulty.is_empty()).then(|| {
                    message!(
                        "checkers-see-faulty",
                        numbers = self.faulty.join(", "),
                        has_more = self.games - self.legal > NAMED
                    )
                });
                format!("\n{}\n", Message::joined([tally].into_iter().chain(faulty), " "))
            }
        };
        if let Some(path) = copy {
            let path = gridlab_text::printable(&path.display().to_string());
            text += &match self.legal {
                0 => format!("{}\n", message!("checkers-none-written", path)),
                legal => format!("{}\n", message!("checkers-written", games = legal, path)),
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
