//! A record while it is being read.

use gridlab_messages::{Message, message};

use super::header::{Header, Tag};
use super::other_games::{self, Evidence};
use super::replay::{Replay, Spot};
use super::variation::Variation;
use super::{Fault, FaultKind, MAX_NESTING, MAX_TAGS, MAX_TEXT_BYTES, Note, Record, one_line};
use crate::board::Side;
use crate::checkers::notation::Written;
use crate::checkers::{Position, SquareNumber, fen};
use crate::{ParseError, Place};

#[derive(Default)]
pub(super) struct Draft {
    pub header: Header,
    /// The main line, from its first move on.
    pub replay: Option<Replay>,
    /// The result that ended the record.
    pub ending: Option<&'static str>,
    /// The variations that are still open, the outermost first.
    pub variations: Vec<Variation>,
    pub has_numbers: bool,
    /// The first line with a tag, a move or a fault.
    line: Option<usize>,
    /// Each with the number of move tokens before it.
    notes: Vec<(usize, Note)>,
    text_bytes: usize,
    fault: Option<Fault>,
    /// The first illegal move of a variation. The main line is read on past it.
    variation_fault: Option<Fault>,
    evidence: Evidence,
    is_english: bool,
    /// The first player sits at the bottom of named squares, so the board is read turned round.
    turned: bool,
}

impl Draft {
    pub fn with_header(header: Header) -> Self {
        Self { line: header.tags.first().map(|tag| tag.line), header, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.line.is_none()
    }

    /// Whether the header is over, because a move or something unreadable has come.
    pub fn has_begun(&self) -> bool {
        self.replay.is_some() || self.fault.is_some()
    }

    fn has_failed(&self) -> bool {
        self.fault.is_some() || self.replay.as_ref().is_some_and(|replay| replay.failure.is_some())
    }

    /// Marks the record as unreadable, unless something went wrong before.
    pub fn refuse(&mut self, place: Place, cause: Message, help: Message) {
        self.line.get_or_insert(place.line);
        if !self.has_failed() {
            self.fault = Some(Fault::new(
                FaultKind::Unreadable,
                ParseError::new(cause).at(place).help(help),
            ));
        }
    }

    /// Counts text against the limit, and says whether to keep it.
    fn admit(&mut self, bytes: usize, place: Place) -> bool {
        self.text_bytes += bytes + 1;
        if self.text_bytes > MAX_TEXT_BYTES && !self.has_failed() {
            let cause = message!("checkers-pdn-too-much-text", max = MAX_TEXT_BYTES);
            self.refuse(place, cause, message!("checkers-pdn-too-much-text-help"));
        }
        self.text_bytes <= MAX_TEXT_BYTES
    }

    pub fn add_tag(&mut self, tag: Tag) {
        let place = Place::line(tag.line);
        self.line.get_or_insert(tag.line);
        if self.header.tags.len() >= MAX_TAGS {
            self.refuse(
                place,
                message!("checkers-pdn-too-many-tags", max = MAX_TAGS),
                message!("checkers-pdn-too-many-tags-help"),
            );
        } else if self.admit(tag.name.len() + tag.value.len(), place) {
            self.header.tags.push(tag);
        }
    }

    pub fn add_note(&mut self, note: Note, place: Place) {
        let bytes = if let Note::Comment(text) | Note::Move(text) = &note { text.len() } else { 0 };
        if self.admit(bytes, place) {
            self.notes.push((self.replay.as_ref().map_or(0, |replay| replay.tokens), note));
        }
    }

    pub fn add_comment(&mut self, text: &str, place: Place) {
        let text = one_line(text);
        if !text.is_empty() {
            self.add_note(Note::Comment(text), place);
        }
    }

    pub fn open_variation(&mut self, place: Place) {
        if self.variations.len() < MAX_NESTING {
            self.variations.push(match self.variations.last() {
                Some(outer) => outer.inner(place),
                None => Variation::new(place, self.replay.as_ref()),
            });
            self.add_note(Note::Open, place);
        } else {
            self.refuse(
                place,
                message!("checkers-pdn-too-deep", max = MAX_NESTING),
                message!("checkers-pdn-too-deep-help"),
            );
        }
    }

    pub fn close_variation(&mut self, place: Place) {
        let Some(variation) = self.variations.pop() else {
            return self.refuse(
                place,
                message!("checkers-pdn-stray-bracket"),
                message!("checkers-pdn-stray-bracket-help"),
            );
        };
        if self.variation_fault.is_none() {
            self.variation_fault = variation.finish();
        }
        if self.notes.pop_if(|last| last.1 == Note::Open).is_none() {
            self.add_note(Note::Close, place);
        }
    }

    /// Takes the `side` that a move's number names. Where White starts, `1.` may be either's.
    pub fn expect_in_variation(&mut self, side: Side) {
        let white_starts = self.header.get("FEN").is_some_and(|tag| !tag.value.starts_with('B'));
        if let Some(variation) = self.variations.last_mut().filter(|_| !white_starts) {
            variation.expect(side);
        }
    }

    /// `written` in the numbering of the game.
    pub fn oriented(&self, written: &Written) -> Written {
        let mut written = written.clone();
        if self.turned && written.algebraic {
            written.turn();
        }
        written
    }

    pub fn add_move(&mut self, written: &Written, text: &str, place: Place) {
        self.line.get_or_insert(place.line);
        self.evidence.add(written);
        if self.replay.is_none() {
            self.replay = Some(Replay::new(self.start(Some(written))));
        }
        let spot = Spot::new(&self.oriented(written), text, place);
        if let (Some(replay), None) = (&mut self.replay, &self.fault) {
            replay.feed(&spot);
        }
    }

    /// Reads the header, now that it is whole. The `first` move shows which way up the board is.
    fn start(&mut self, first: Option<&Written>) -> Position {
        let (mut start, side_unknown) = self.setup().unwrap_or_else(|fault| {
            self.fault = Some(*fault);
            (Position::START, false)
        });
        let from = first.and_then(|first| SquareNumber::new(first.squares[0]));
        let mover = from.and_then(|from| start.piece_on(from)?.side());
        if side_unknown && mover == Some(Side::White) {
            start = start.passed();
        }
        if first.is_some_and(|first| first.algebraic) {
            if [start, start.passed()].contains(&Position::START) {
                self.turned = from.is_some_and(|from| from.get() > 16);
                start = Position::START;
            } else if self
                .header
                .get("Site")
                .is_some_and(|site| site.value.contains("playstrategy"))
            {
                self.turned = true;
                start = Position { board: start.board.turned(), side: !start.side };
            }
        }
        start
    }

    /// The position that the tags give, and whether they leave its side to move open.
    fn setup(&mut self) -> Result<(Position, bool), Box<Fault>> {
        self.is_english = other_games::declared(&self.header)?;
        let Some(tag) = self.header.get("FEN") else { return Ok((Position::START, false)) };
        match fen::read(&tag.value) {
            Ok(fen) => Ok((fen.position, fen.side_unknown)),
            Err(bad) if bad.international && !self.is_english => {
                let finding = other_games::looks_like(
                    other_games::international(),
                    message!("checkers-sign-fen"),
                );
                Err(other_games::refusal(finding, tag.line).into())
            }
            Err(bad) => {
                let error = ParseError {
                    cause: message!("checkers-pdn-in-fen", cause = &bad.error.cause),
                    ..bad.error
                };
                Err(Fault::new(FaultKind::Unreadable, error.at(Place::line(tag.line))).into())
            }
        }
    }

    /// The finished record, unless there was nothing but remarks. The `others` records just before
    /// it were another game.
    pub fn finish(mut self, others: usize) -> Option<Record> {
        let line = self.line?;
        if let Some(open) = self.variations.first().map(|variation| variation.place) {
            self.refuse(
                open,
                message!("checkers-pdn-open-variation"),
                message!("checkers-pdn-open-variation-help"),
            );
        }
        let replay = self.replay.take().unwrap_or_else(|| Replay::new(self.start(None)));
        let (reading, failure) = replay.finish();
        let judge = |(fault, squares): (Fault, Vec<u32>)| {
            let from_start = self.header.get("FEN").is_none();
            let verdict = self.evidence.verdict(from_start, reading.game.position(), &squares);
            let verdict = verdict.or_else(|| other_games::by_company(others));
            match verdict.filter(|_| fault.kind == FaultKind::Illegal && !self.is_english) {
                Some(finding) => {
                    other_games::refusal(finding, fault.error.place.map_or(line, |p| p.line))
                }
                None => fault,
            }
        };
        let fault = self.fault.or(failure.map(judge)).or(self.variation_fault);

        let mut notes: Vec<(usize, Note)> = Vec::new();
        for (tokens, note) in self.notes.into_iter().filter(|_| fault.is_none()) {
            let ply = reading.ends.partition_point(|&end| end <= tokens);
            match (notes.last_mut(), note) {
                (Some((last, Note::Comment(text))), Note::Comment(more)) if *last == ply => {
                    text.extend([" ", &more]);
                }
                (_, note) => notes.push((ply, note)),
            }
        }
        let black_first = self.header.get("GameType").is_some_and(|tag| tag.value.contains(",B"));
        let tags = self.header.into_tags(self.ending, self.turned && !black_first);
        Some(Record { tags, game: reading.game, notes, line, fault })
    }
}
