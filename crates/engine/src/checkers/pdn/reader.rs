//! Cutting a stream of lines into records.

use gridlab_messages::message;

use super::draft::Draft;
use super::header::Tag;
use super::replay::{Replay, Spot};
use super::semicolon::{self, Before};
use super::token::{self, Kind, Token, Tokens};
use super::{FaultKind, Note, Record, one_line};
use crate::Place;
use crate::board::Side;
use crate::checkers::Position;
use crate::checkers::notation::Written;
use crate::wording::quote;

/// Reads PDN a line at a time, and holds one record at most. A fault ends only its own record.
///
/// ```
/// use gridlab_engine::checkers::pdn::Reader;
///
/// let (mut reader, mut plies) = (Reader::new(), Vec::new());
/// for line in ["1. 11-15 23-19 *", "1. 9-13"] {
///     reader.read_line(line, |record| plies.push(record.game().moves().len()));
/// }
/// plies.extend(reader.finish().map(|record| record.game().moves().len()));
/// assert_eq!(plies, [2, 1]);
/// ```
#[derive(Default)]
pub struct Reader {
    draft: Draft,
    line: usize,
    open_comment: Option<Place>,
    after_blank_line: bool,
    /// Words outside braces have come on this line since the last move.
    in_prose: bool,
    /// The number of the next move of a variation.
    number: String,
    /// How many records in a row have been another game.
    others: usize,
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next line, and hands over each record that is now known to be complete.
    pub fn read_line(&mut self, text: &str, mut found: impl FnMut(Record)) {
        self.line += 1;
        self.in_prose = false;
        // A lost `}` must not swallow the games after it.
        let start = text.trim_start();
        let is_tag = || {
            matches!(Tokens::new(start, 0, None).next(), Some(Token { kind: Kind::Tag(..), .. }))
        };
        if self.open_comment.is_some()
            && (self.after_blank_line || start.starts_with("[Event"))
            && is_tag()
        {
            self.end_comment();
            self.next_record(&mut found);
        }
        self.after_blank_line = start.is_empty();

        let mut tokens = Tokens::new(text, self.line, self.open_comment);
        if self.open_comment.is_none() && self.draft.variations.is_empty() {
            let is_over = self.draft.ending.is_some();
            let is_outside = is_over || self.draft.is_empty();
            if (is_over || !self.draft.has_begun()) && is_title(tokens.clone(), is_outside) {
                if !is_outside {
                    self.draft.add_comment(&text.replace('}', ")"), Place::line(self.line));
                }
                return;
            }
            if self.starts_another_game(tokens.clone()) {
                self.next_record(&mut found);
            }
        }
        let mut after_bare_number = false;
        let mut end_of_last = None;
        while let Some(token) = tokens.next() {
            let before = match end_of_last.replace(token.place.column + token.place.length) {
                None => Before::Nothing,
                Some(end) if end == token.place.column => Before::Token,
                Some(_) => Before::Space,
            };
            if token.kind == Kind::Semicolon {
                if !semicolon::is_punctuation(&self.draft, before, tokens.clone()) {
                    self.draft.add_comment(&tokens.take_rest().replace('}', ")"), token.place);
                }
                continue;
            }
            // `1)` numbers a move.
            if !(after_bare_number && token.kind == Kind::Close && self.draft.variations.is_empty())
            {
                self.take(&token, &mut found);
            }
            after_bare_number = matches!(token.kind, Kind::Bare(_));
        }
        self.open_comment = tokens.open_comment;
    }

    /// The last record, if one is still open at the end of the file.
    pub fn finish(mut self) -> Option<Record> {
        self.end_comment();
        self.draft.finish(self.others)
    }

    fn end_comment(&mut self) {
        if let Some(start) = self.open_comment.take() {
            self.draft.refuse(
                start,
                message!("checkers-pdn-open-comment"),
                message!("checkers-pdn-open-comment-help"),
            );
        }
    }

    fn next_record(&mut self, found: &mut impl FnMut(Record)) {
        let Some(record) = std::mem::take(&mut self.draft).finish(self.others) else { return };
        let is_other = record.fault().is_some_and(|fault| fault.kind == FaultKind::OtherGame);
        self.others = if is_other { self.others + 1 } else { 0 };
        found(record);
    }

    /// In a file of bare moves, a line is a new game if more of it is legal from the start.
    fn starts_another_game(&self, tokens: Tokens) -> bool {
        let is_bare = self.draft.header.tags.is_empty() && !self.draft.has_numbers;
        let Some(replay) = self.draft.replay.as_ref().filter(|_| is_bare) else { return false };
        let legal_moves = |mut replay: Replay| {
            let spots =
                tokens.clone().filter(|token| token.kind != Kind::Semicolon).map_while(|token| {
                    match &token.kind {
                        Kind::Move(written) => {
                            Some(Spot::new(&self.draft.oriented(written), token.text, token.place))
                        }
                        _ => None,
                    }
                });
            spots.take_while(|spot| replay.feed(spot)).count()
        };
        let anew = legal_moves(Replay::new(Position::START));
        // With only a move or two on each line, a wrong move could pass for an opening.
        anew > 2 && anew > legal_moves(replay.outlook())
    }

    fn take(&mut self, token: &Token, found: &mut impl FnMut(Record)) {
        let Token { ref kind, text, place } = *token;
        let in_variation = !self.draft.variations.is_empty();
        let (is_over, has_moves) = (self.draft.ending.is_some(), self.draft.has_begun());
        let is_new = match kind {
            Kind::Tag(..) => is_over || has_moves,
            _ if in_variation => false,
            Kind::Number { number: 1, reply: false } => {
                is_over || has_moves && !self.is_first_turn()
            }
            Kind::Number { .. } | Kind::Move(_) => is_over && !self.in_prose,
            Kind::Setup(_) => is_over,
            _ => false,
        };
        if is_new {
            self.next_record(found);
        }
        let draft = &mut self.draft;
        match kind {
            Kind::Tag(name, value) => {
                let tag = Tag { name: name.clone(), value: one_line(value), line: place.line };
                if let Some(header) = draft.header.split_for(&tag) {
                    self.next_record(found);
                    self.draft = Draft::with_header(header);
                }
                self.draft.add_tag(tag);
            }
            Kind::Setup(fen) if draft.replay.is_none() && !in_variation => {
                draft.header.tags.retain(|tag| tag.name != "FEN");
                draft.add_tag(Tag { name: "FEN".into(), value: one_line(fen), line: place.line });
            }
            Kind::Setup(_) => draft.refuse(
                place,
                message!("checkers-pdn-late-setup"),
                message!("checkers-pdn-late-setup-help"),
            ),
            Kind::Number { number, reply } if in_variation => {
                self.number = format!("{number}{} ", if *reply { "..." } else { "." });
                draft.expect_in_variation(if *reply { Side::White } else { Side::Black });
            }
            Kind::Number { .. } => draft.has_numbers = true,
            Kind::Move(written) if in_variation => self.variation_move(written, token),
            Kind::Move(written) if draft.ending.is_none() => {
                draft.add_move(written, text, place);
                self.in_prose = false;
            }
            Kind::Result(result) if !in_variation => {
                draft.ending.get_or_insert(result);
                self.in_prose = false;
            }
            Kind::Open => draft.open_variation(place),
            Kind::Close => draft.close_variation(place),
            Kind::Comment(comment) => draft.add_comment(comment, place),
            Kind::Glyph(glyph) => draft.add_note(Note::Glyph(*glyph), place),
            Kind::Broken(cause) => {
                draft.refuse(place, cause.clone(), message!("checkers-pdn-broken-help"))
            }
            Kind::Bare(number)
                if !self.in_prose && !in_variation && self.could_number_a_move(*number) => {}
            _ => self.prose(text, place),
        }
        if !matches!(kind, Kind::Number { .. }) {
            self.number.clear();
        }
    }

    /// A game from a position with White to move may number both its first plies 1.
    fn is_first_turn(&self) -> bool {
        self.draft.header.get("FEN").is_some()
            && self.draft.replay.as_ref().is_some_and(|r| r.tokens < 2)
    }

    fn could_number_a_move(&self, number: u32) -> bool {
        number as usize <= self.draft.replay.as_ref().map_or(0, |replay| replay.tokens) / 2 + 2
    }

    fn variation_move(&mut self, written: &Written, token: &Token) {
        let written = self.draft.oriented(written);
        let is_on_board = |square: &u32| (1..=32).contains(square);
        // `(1951-52)` is a remark, but `(22-45)` is a mistake.
        let could_be_move = written.squares.iter().any(is_on_board)
            && written.squares.iter().all(|&square| square < 100)
            && token::result(&written.to_string()).is_none();
        let spot = Spot::new(&written, token.text, token.place);
        let variation = self.draft.variations.last_mut().filter(|_| could_be_move);
        let belongs = variation.is_some_and(|variation| variation.add_move(&spot));
        if belongs && written.squares.iter().all(is_on_board) {
            self.draft.add_note(Note::Move(format!("{}{written}", self.number)), token.place);
        } else {
            self.draft.add_comment(token.text, token.place);
        }
    }

    /// Words are kept as a comment. What has a digit, where a move is due, is a mistyped move.
    fn prose(&mut self, text: &str, place: Place) {
        let draft = &mut self.draft;
        let move_is_due = !self.in_prose && draft.variations.is_empty() && draft.ending.is_none();
        if move_is_due && text.contains(|c: char| c.is_ascii_digit()) {
            let help = message!("checkers-pdn-not-a-move-help");
            draft.refuse(place, message!("checkers-not-a-move", text = quote(text)), help);
        } else {
            self.in_prose |= text.contains(char::is_alphabetic);
            draft.add_comment(text, place);
            if let Some(variation) = draft.variations.last_mut() {
                variation.add_prose();
            }
        }
    }
}

/// Whether a line before a game's moves is only a heading, whatever numbers it holds. After tags,
/// where moves are due, a heading needs a word with no digit.
fn is_title(mut tokens: Tokens, is_outside: bool) -> bool {
    let (mut has_words, mut move_would_count, mut after_number) = (false, true, false);
    for Token { kind, text, .. } in tokens.by_ref().filter(|token| token.kind != Kind::Semicolon) {
        let has_digit = text.contains(|c: char| c.is_ascii_digit());
        match kind {
            Kind::Tag(..) | Kind::Setup(_) => return false,
            Kind::Move(_) if move_would_count => return false,
            Kind::Result(_) if !has_words => return false,
            Kind::Word | Kind::Bare(_) if has_digit && after_number && !has_words => return false,
            Kind::Word => has_words |= is_outside || !has_digit,
            _ => {}
        }
        after_number = matches!(kind, Kind::Number { .. });
        move_would_count = match kind {
            Kind::Number { .. } | Kind::Move(_) => true,
            Kind::Word | Kind::Bare(_) => false,
            _ => move_would_count,
        };
    }
    has_words && tokens.open_comment.is_none()
}
