//! Lists of pieces: `0 0 Rook`, `Rook,0,0`, `a1 black rook`, `{"0 0 Rook","1 1 Bishop"}`.
//!
//! A piece is a square, a name and perhaps a colour, in any order, on one line.

use gridlab_messages::{Message, message};

use super::names::{self, Named};
use super::words::{Word, starts_remark, words};
use super::{MAX_TITLES, Source, content};
use crate::ParseError;
use crate::board::{Side, Size, Square};
use crate::control::Board;

fn example() -> Message {
    message!("control-list-example")
}
/// So much of a line shows whether it is a title.
const MAX_WORDS: usize = 100;

/// Reads a list that may begin with titles, and with the number of its pieces.
pub fn read_file(source: Source, board: &mut Board) -> Result<(), ParseError> {
    let mut lines = content(source.0).skip_while(|line| is_title(line)).peekable();
    if lines.peek().is_none() {
        // What looked like titles was meant as the list, so its error is the useful one.
        let first = content(source.0).next().unwrap_or(source.0);
        read(source, first, board)?;
    }
    let announced = lines.next_if(|line| lone_number(line).is_some());
    let mut boards = 0;
    for line in lines {
        boards += usize::from(line.trim_start().starts_with('{') && line.trim_end().ends_with('}'));
        if boards > 1 {
            return Err(source.second_board(line));
        }
        read_line(source, line, board)?;
    }
    let found = board.occupied().len();
    match announced {
        Some(line) if lone_number(line) != Some(found as u32) => Err(source
            .error(line.trim(), message!("control-wrong-count", found))
            .help(message!("control-wrong-count-help"))),
        _ => check_brackets(source, source.0),
    }
}

/// Reads pieces and nothing else from `text`, a slice of the source.
pub fn read(source: Source, text: &str, board: &mut Board) -> Result<(), ParseError> {
    text.lines().try_for_each(|line| read_line(source, line, board))?;
    check_brackets(source, text)
}

/// Whether `line` is prose, and not even a mistyped piece.
pub fn is_title(line: &str) -> bool {
    let words: Vec<&str> = words(line).take(MAX_WORDS).map(|word| word.text).collect();
    let is_number = |word: &&str| word.parse::<f64>().is_ok_and(f64::is_finite);
    let is_piece = |word: &&str| names::piece(word).is_some() || names::colour(word).is_some();
    let has_square = words.iter().any(|word| names::square(word).is_some())
        || words.windows(2).any(|pair| pair.iter().all(is_number));
    let is_half_a_piece = words.iter().all(is_piece)
        || words.len() <= 4
            && (words.first().is_some_and(is_number)
                || words.iter().any(is_piece) && line.contains(char::is_numeric));
    let has_both = words.iter().any(is_piece) && words.iter().any(is_number);
    // `al Rook` and `O O Rook` have a letter for a digit, and `a1Rook` lacks a space.
    let is_name = |word: &&str| word.len() > 3 && names::piece(word).is_some();
    let is_glued = |word: &str| {
        word.rfind(char::is_numeric)
            .and_then(|at| word.get(at + 1..))
            .is_some_and(|rest| is_name(&rest))
    };
    let is_misread = |word: &&str| word.len() <= 2 && word.ends_with(['l', 'I', 'O', 'o']);
    let is_slip = words.iter().copied().filter(is_name).count() == 1
        && words.iter().all(|word| is_piece(word) || is_misread(word))
        || words.iter().any(|word| is_glued(word));
    !(has_square || is_slip || is_half_a_piece || has_both || super::opens(line))
}

/// The size that a title such as `Board 8x8` gives, which must be the one `wanted`.
pub fn titled_size(source: Source, wanted: Option<Size>) -> Result<Option<Size>, ParseError> {
    let mut titles = content(source.0).take(MAX_TITLES).take_while(|line| is_title(line));
    let Some((word, size)) = titles.find_map(size_in) else { return Ok(wanted) };
    let sides = [size.width(), size.height()].map(|side| side as usize);
    source.board(word, sides, wanted).map(|board| Some(board.size()))
}

/// A size that stands alone or beside the word for a board. `Knights jump 2x1` has none.
fn size_in(title: &str) -> Option<(&str, Size)> {
    let words: Vec<&str> =
        words(title).take(MAX_WORDS).map(|word| word.text.trim_end_matches('.')).collect();
    let is_label = |word: &&str| ["board", "chessboard", "size"].contains(&&*word.to_lowercase());
    words.iter().enumerate().find_map(|(at, &word)| {
        let size = word.parse().ok().filter(|_| names::number(word).is_none())?;
        let mut near = words.iter().skip(at.saturating_sub(1)).take(at.min(1) + 2);
        (words.len() == 1 || near.any(is_label)).then_some((word, size))
    })
}

fn lone_number(line: &str) -> Option<u32> {
    let mut words = words(line);
    names::number(words.next()?.text).filter(|_| words.next().is_none())
}

/// A list that opens and never closes was cut short, and may have lost pieces.
fn check_brackets(source: Source, text: &str) -> Result<(), ParseError> {
    let Some(first) = content(text).next().map(str::trim_start) else { return Ok(()) };
    match [('{', '}'), ('[', ']')].into_iter().find(|pair| first.starts_with(pair.0)) {
        Some((open, close)) if text.rfind(close) < text.rfind(open) => Err(source
            .error(&first[..1], message!("control-open-list", open))
            .help(message!("control-open-list-help", close))),
        _ => Ok(()),
    }
}

/// The parts of one piece that have been read so far, each with its text.
#[derive(Default)]
struct Entry<'a> {
    square: Option<(Square, &'a str)>,
    name: Option<(Named, &'a str)>,
    colour: Option<(Side, &'a str)>,
}

impl Entry<'_> {
    fn is_whole(&self) -> bool {
        self.square.is_some() && self.name.is_some()
    }

    /// Puts the piece, if one was begun, on the board, and starts afresh.
    #[inline]
    fn finish(&mut self, source: Source, board: &mut Board) -> Result<(), ParseError> {
        let Self { square, name, colour } = std::mem::take(self);
        let (part, cause) = match (square, name, colour) {
            (Some((square, at)), Some((named, name)), _) => {
                let piece = source.piece(name, named, colour.map(|colour| colour.0))?;
                return source.place(board, at, square, piece);
            }
            (None, None, None) => return Ok(()),
            (None, Some((_, part)), _) => (part, message!("control-no-square", part)),
            (Some((_, part)), ..) | (.., Some((_, part))) => {
                (part, message!("control-no-piece", part))
            }
        };
        Err(source.error(part, cause).help(example()))
    }
}

fn read_line(source: Source, line: &str, board: &mut Board) -> Result<(), ParseError> {
    let mut entry = Entry::default();
    let mut words = words(line).peekable();
    while let Some(Word { text, starts_field }) = words.next() {
        let (mut square, mut name) = (None, None);
        if let Some(x) = names::number(text) {
            let (y, last) = second_number(source, text, words.next())?;
            square = Some((Square::new(x, y), source.span(text, last)));
        } else if let Some(side) = colour(text, &entry, words.peek()) {
            // In `0 0 Rook, black Bishop 1 1` the colour is the next piece's.
            let leads = words.peek().is_some_and(|next| {
                !next.starts_field && (starts_field || names::piece(next.text).is_some())
            });
            if entry.colour.is_some() || entry.is_whole() && leads {
                entry.finish(source, board)?;
            }
            entry.colour = Some((side, text));
        } else if is_remark(source, text, &entry) {
            break;
        } else if let Some(named) = names::piece(text) {
            name = Some((named, text));
        } else if let Some((named, at)) = names::piece_on_square(text) {
            (square, name) = (Some((at, text)), Some((named, text)));
        } else if let Some((named, at)) = black_on_square(text, &entry, words.peek(), board.size())
        {
            (square, name) = (Some((at, text)), Some((named, text)));
        } else if let Some(at) = names::square(text) {
            square = Some((at, text));
        } else if !matches!(text, "-" | "on" | "at") {
            return Err(unknown_word(source, text, &entry));
        }
        if square.is_some() && entry.square.is_some() || name.is_some() && entry.name.is_some() {
            entry.finish(source, board)?;
        }
        entry.square = entry.square.or(square);
        entry.name = entry.name.or(name);
    }
    entry.finish(source, board)
}

/// `ra8` is Black's rook, unless it is a square of this board or has a piece's name beside it.
#[inline]
fn black_on_square(
    word: &str,
    entry: &Entry,
    next: Option<&Word>,
    size: Size,
) -> Option<(Named, Square)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let at = names::square(rest).filter(|&at| size.contains(at))?;
    let is_named = entry.name.is_some() && !entry.is_whole()
        || next.is_some_and(|word| names::piece(word.text).is_some());
    let is_square = names::square(word).is_some_and(|square| size.contains(square));
    Some((names::piece(letter).filter(|_| !is_named && !is_square)?, at))
}

/// `b` is a bishop, except as the last word after a whole piece.
#[inline]
fn colour(word: &str, entry: &Entry, next: Option<&Word>) -> Option<Side> {
    if entry.is_whole() && next.is_none() {
        names::colour_or_initial(word)
    } else {
        names::colour(word)
    }
}

/// `#` is a blocker where a square waits for its piece, or straight after a quote.
#[inline]
fn is_remark(source: Source, word: &str, entry: &Entry) -> bool {
    starts_remark(word)
        && (entry.name.is_some() || entry.square.is_none())
        && !source.0[..source.offset(word)].ends_with(['"', '\''])
}

#[inline]
fn second_number<'a>(
    source: Source,
    first: &str,
    next: Option<Word<'a>>,
) -> Result<(u32, &'a str), ParseError> {
    match next.map(|word| (names::number(word.text), word.text)) {
        Some((Some(y), text)) => Ok((y, text)),
        Some((None, text)) if names::piece(text).is_none() && names::colour(text).is_none() => {
            Err(source.not_a_number(text))
        }
        _ => Err(source.error(first, message!("control-lone-number", first)).help(example())),
    }
}

#[cold]
fn unknown_word(source: Source, word: &str, entry: &Entry) -> ParseError {
    if word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) {
        source.not_a_number(word)
    } else if entry.is_whole() {
        let error = source.unknown_piece(word);
        let advice = Message::joined(error.help.clone(), "");
        error.help(message!("control-other-columns", advice))
    } else {
        source.unknown_piece(word)
    }
}

impl Source<'_> {
    #[cold]
    pub fn not_a_number(self, word: &str) -> ParseError {
        self.error(word, message!("control-not-a-number", word)).help(example())
    }

    #[cold]
    pub fn second_board(self, line: &str) -> ParseError {
        self.error(line.trim(), message!("control-second-board"))
            .help(message!("control-second-board-help"))
    }
}
