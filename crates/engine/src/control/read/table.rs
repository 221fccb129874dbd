//! Pieces whose fields have names: CSV under a header, and JSON's objects.

use gridlab_messages::message;

use super::words::{bare, is_blank, words};
use super::{MAX_TITLES, Source, content, is_comment, list, names};
use crate::ParseError;
use crate::board::Square;
use crate::control::Board;

/// The names of x, y, square, piece and colour, the likeliest first.
const NAMES: [&[&str]; 5] = [
    &["x", "col", "column", "file"],
    &["y", "row", "rank"],
    &["square", "position", "pos", "cell", "location"],
    &["piece", "type", "kind", "role", "figure", "name"],
    &["colour", "color", "side", "player"],
];

/// Which of a row's fields holds each of [`NAMES`].
pub struct Columns {
    places: [Option<usize>; 5],
    /// Whether y is called `rank`, which counts from 1.
    ranks: bool,
}

impl Columns {
    /// `None` unless the headings give a square and a piece.
    pub fn new(headings: &[&str]) -> Option<Self> {
        let headings: Vec<String> = headings.iter().map(|text| plain_heading(text)).collect();
        let find = |name: &&str| headings.iter().position(|heading| heading == name);
        let places = NAMES.map(|names| names.iter().find_map(find));
        let [x, y, square, piece, _] = places.map(|place| place.is_some());
        let ranks = places[1].is_some_and(|y| headings[y] == "rank");
        ((x && y || square) && piece).then_some(Self { places, ranks })
    }

    /// Places the piece that `row` describes in `fields`.
    pub fn read(
        &self,
        source: Source,
        row: &str,
        fields: &[&str],
        board: &mut Board,
    ) -> Result<(), ParseError> {
        let field =
            |place: Option<usize>| Some(bare(fields.get(place?)?)).filter(|f| !f.is_empty());
        let [x, y, square, piece, colour] = self.places.map(field);
        let missing = |field: &str| source.error(row, message!("control-missing-field", field));
        let (square, part) = match (x, y, square) {
            (Some(x), Some(y), _) => (self.coordinates(source, x, y)?, source.span(x, y)),
            (.., Some(square)) => (square_field(source, square)?, square),
            (Some(_), None, None) => return Err(missing("y")),
            (None, Some(_), None) => return Err(missing("x")),
            (None, None, None) => return Err(missing("square")),
        };
        let unset = |text: &&str| {
            ["-", "none", "null", "na", "n/a"].iter().any(|word| text.eq_ignore_ascii_case(word))
        };
        let side = colour.filter(|text| !unset(text)).map(|text| {
            names::colour_or_initial(text).ok_or_else(|| {
                source
                    .error(text, message!("control-not-a-colour", text))
                    .help(message!("control-not-a-colour-help"))
            })
        });
        let piece =
            source.piece_field(piece.ok_or_else(|| missing("piece"))?, side.transpose()?)?;
        source.place(board, part, square, piece)
    }

    fn coordinates(&self, source: Source, x: &str, y: &str) -> Result<Square, ParseError> {
        let row = names::number(y).ok_or_else(|| source.not_a_number(y))?;
        match names::number(x) {
            Some(_) if self.ranks => Err(source
                .error(x, message!("control-ranks-from-one"))
                .help(message!("control-ranks-from-one-help"))),
            Some(column) => Ok(Square::new(column, row)),
            None if x.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                names::square(&format!("{x}{row}")).ok_or_else(|| source.not_a_number(x))
            }
            None => Err(source.not_a_number(x)),
        }
    }
}

/// `Piece_Type` and `X coordinate` without their noise: `type`, `x`.
fn plain_heading(heading: &str) -> String {
    let heading = heading.to_lowercase();
    let noise = ["", "coord", "coordinate", "index"];
    let parts = heading.split(|c: char| !c.is_alphanumeric()).filter(|part| !noise.contains(part));
    match parts.collect::<Vec<_>>()[..] {
        ["piece", "name"] => "piece".into(),
        [part] | ["piece", part] | ["pos" | "position", part] | [part, "pos" | "position"] => {
            part.into()
        }
        _ => heading.clone(),
    }
}

/// `c2`, `2 1` or `[2, 1]`.
pub fn square_field(source: Source, field: &str) -> Result<Square, ParseError> {
    let square = match words(field).take(3).map(|word| word.text).collect::<Vec<_>>()[..] {
        [name] => names::square(name),
        [x, y] => names::number(x).zip(names::number(y)).map(|(x, y)| Square::new(x, y)),
        _ => None,
    };
    square.ok_or_else(|| {
        source
            .error(field, message!("board-not-a-square", text = field))
            .help(message!("control-not-a-square-help"))
    })
}

/// The line that names a table's columns.
pub struct Header<'a> {
    line: &'a str,
    separator: char,
    columns: Columns,
}

impl<'a> Header<'a> {
    /// How long a header may be.
    const MAX_BYTES: usize = 1 << 16;

    pub fn find(text: &'a str) -> Option<Self> {
        for line in content(text).take(MAX_TITLES) {
            // Pieces above a header would be lost as its titles.
            let is_piece = || words(line).any(|word| names::piece(word.text).is_some());
            if line.len() > Self::MAX_BYTES || !list::is_title(line) && is_piece() {
                return None;
            }
            for separator in [',', ';', '\t', '|', ' '] {
                if let Some(columns) = Columns::new(&first_row(line, separator).0) {
                    return Some(Self { line, separator, columns });
                }
            }
        }
        None
    }

    pub fn read(&self, source: Source, board: &mut Board) -> Result<(), ParseError> {
        let mut rest = source.from(self.line);
        while !rest.is_empty() {
            let line = rest.split_inclusive('\n').next().unwrap_or(rest);
            let is_rule = line.chars().all(|c| c.is_whitespace() || "-=+|:".contains(c));
            if is_blank(line) || is_comment(line) || is_rule || line.trim() == self.line.trim() {
                rest = &rest[line.len()..];
                continue;
            }
            let (fields, length) = first_row(rest, self.separator);
            let Some(length) = length else {
                return Err(source.error(line, message!("control-open-quote")));
            };
            self.columns.read(source, line.trim(), &fields, board)?;
            rest = &rest[length..];
        }
        Ok(())
    }
}

/// The fields of the row that `text` begins with, and its length unless a quote is left open.
/// They are slices of the text, which a CSV library's are not, so that errors can point at them.
fn first_row(text: &str, separator: char) -> (Vec<&str>, Option<usize>) {
    let (mut fields, mut start, mut quoted, mut length) = (Vec::new(), 0, false, text.len());
    for (offset, character) in text.char_indices() {
        if character == '"' && text[start..].trim_start_matches(' ').starts_with('"') {
            quoted = !quoted;
        } else if !quoted && character == separator {
            fields.push(&text[start..offset]);
            start = offset + 1;
        } else if !quoted && character == '\n' {
            length = offset + 1;
            break;
        }
    }
    fields.push(&text[start..length]);
    fields.retain(|field| separator != ' ' || !field.trim().is_empty());
    (fields, (!quoted).then_some(length))
}
