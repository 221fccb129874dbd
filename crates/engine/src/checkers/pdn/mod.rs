//! Game files in Portable Draughts Notation: read as people save them, written as PDN 3.0.
//!
//! ```
//! use gridlab_engine::checkers::pdn;
//!
//! let records = pdn::read("1. 11x15 22-18! 2. 15-22 1-0\n1. 9-14 22-18 2. 5-9 18-14");
//! assert!(records[0].to_string().ends_with("1. 11-15 22-18! 2. 15x22 *\n"));
//! assert_eq!(records[1].game().moves().len(), 3);
//! assert!(records[1].fault().unwrap().error.cause.to_string().contains("`18-14` is not legal"));
//! ```

mod draft;
mod header;
mod other_games;
mod reader;
mod replay;
mod semicolon;
#[cfg(test)]
mod tests;
mod token;
mod variation;
mod write;

pub use self::reader::Reader;
use super::{Ending, Game, Move};
use crate::ParseError;
use crate::board::Side;

/// The most plies in a game's main line.
pub const MAX_PLIES: usize = 10_000;
/// The most bytes in a game's tags, comments and variations together.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 100;
/// The most tags in a game.
pub const MAX_TAGS: usize = 200;

/// Every record of a text. [`Reader`] does the same for a stream.
pub fn read(text: &str) -> Vec<Record> {
    let (mut reader, mut records) = (Reader::new(), Vec::new());
    text.lines().for_each(|line| reader.read_line(line, |record| records.push(record)));
    records.extend(reader.finish());
    records
}

/// One game or position of a file. It displays as PDN 3.0, as far as it is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    tags: Vec<(String, String)>,
    game: Game,
    /// Each with the number of plies before it.
    notes: Vec<(usize, Note)>,
    line: usize,
    fault: Option<Fault>,
}

/// What stands between the moves of the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Note {
    Comment(String),
    /// A numeric annotation glyph.
    Glyph(u8),
    Open,
    /// A move of a variation, with its number if it had one.
    Move(String),
    Close,
}

/// Glyphs 1 to 6 as they are usually printed.
const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The first thing wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What sort of thing it is.
    pub kind: FaultKind,
    /// Its place, its cause, and what would work.
    pub error: ParseError,
    /// The move as the file has it, if a move is at fault.
    pub written: Option<String>,
    /// The legal moves that could stand in its place.
    pub alternatives: Vec<Move>,
    /// If the move is in a variation: that variation, as far as it is legal.
    pub variation: Option<Game>,
}

/// What sort of thing is wrong with a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum FaultKind {
    /// A move breaks the rules.
    Illegal,
    /// A capture fits several routes, and the later moves do not tell which.
    Ambiguous,
    /// The text is not PDN, or is over a limit.
    Unreadable,
    /// It is another game than English checkers.
    OtherGame,
}

impl Fault {
    fn new(kind: FaultKind, error: ParseError) -> Self {
        Self { kind, error, written: None, alternatives: Vec::new(), variation: None }
    }
}

impl Record {
    /// A record of `game`, with the result that its last position has.
    pub fn new(game: Game) -> Self {
        let result = match game.ending() {
            None => "*",
            Some(Ending::Won(Side::Black)) => "1-0",
            Some(Ending::Won(Side::White)) => "0-1",
            Some(_) => "1/2-1/2",
        };
        let tags = vec![("Result".into(), result.into())];
        Self { tags, game, notes: Vec::new(), line: 1, fault: None }
    }

    /// This record for `game`, in which moves may have been taken back or added.
    ///
    /// The tags stay, and so do the notes on the moves that both games share. If any move differs,
    /// the result is that of the last position.
    ///
    /// ```
    /// use gridlab_engine::checkers::pdn;
    ///
    /// let record = &pdn::read("[Event \"Club\"] 1. 11-15 {Usual} 22-18 {Bold} 1-0")[0];
    /// let mut game = record.game().clone();
    /// assert_eq!(record.with_game(game.clone()).tag("Result"), Some("1-0"));
    /// game.undo();
    /// let shorter = record.with_game(game);
    /// assert_eq!((shorter.tag("Event"), shorter.tag("Result")), (Some("Club"), Some("*")));
    /// assert!(shorter.to_string().ends_with("1. 11-15 {Usual} *\n"));
    /// ```
    pub fn with_game(&self, game: Game) -> Self {
        if game.positions() == self.game.positions() {
            return self.clone();
        }
        let pairs = game.positions().iter().zip(self.game.positions());
        let shared = pairs.take_while(|(new, old)| new == old).count();
        let mut record = Self::new(game);
        record.tags.extend(self.tags.iter().filter(|(name, _)| name != "Result").cloned());
        record.notes.extend(self.notes.iter().filter(|&&(ply, _)| ply < shared).cloned());
        record
    }

    /// The main line, as far as it is legal.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is wrong with the record, if anything.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The line on which the record starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its tags' names and values. `FEN`, `SetUp` and `GameType` are not among them: they are part
    /// of the game.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// The value of a tag, such as `Black` or `Result`.
    pub fn tag(&self, name: &str) -> Option<&str> {
        header::find(&self.tags, name)
    }

    /// Adds or replaces a tag. A name that PDN does not allow, or that is part of the game, is
    /// ignored.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let Some(name) = header::tag_name(name).filter(|name| !header::is_setup(name)) else {
            return;
        };
        match self.tags.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = one_line(value),
            None => self.tags.push((name, one_line(value))),
        }
    }

    /// The main line's comments on the position after `plies` plies.
    pub fn comments(&self, plies: usize) -> impl Iterator<Item = &str> {
        let mut depth = 0;
        self.notes.iter().filter_map(move |(ply, note)| {
            depth += i32::from(*note == Note::Open) - i32::from(*note == Note::Close);
            match note {
                Note::Comment(text) if depth == 0 && *ply == plies => Some(text.as_str()),
                _ => None,
            }
        })
    }
}

/// The words of `text` with single spaces between them, and no control characters.
fn one_line(text: &str) -> String {
    let words = text.split(token::is_blank).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
