//! JSON with named fields. Values stay raw slices of the text, so that errors can point at them.

use std::fmt;

use gridlab_messages::{Message, message};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::table::{Columns, square_field};
use super::{Source, fen, list};
use crate::board::Size;
use crate::control::Board;
use crate::{ParseError, Place};

fn shape() -> Message {
    message!("control-json-shape")
}

/// Reads one document, or several in a row as in JSON Lines.
pub fn read(source: Source, text: &str, size: Option<Size>) -> Result<Board, ParseError> {
    let documents = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    let documents: Result<Vec<&str>, _> = documents.map(|raw| raw.map(RawValue::get)).collect();
    let documents = documents.map_err(|error| syntax(source, text, &error))?;
    let first = documents.first().copied().unwrap_or(text);
    let top = Object::of(first);
    let get = |name| top.as_ref().and_then(|object| object.get(name));

    let size = match (get("size"), get("width").zip(get("height"))) {
        (Some(part), _) => Some(board_size(source, &[part], size)?),
        (None, Some((width, height))) => Some(board_size(source, &[width, height], size)?),
        (None, None) => size,
    };
    let (fen, pieces) = (get("fen"), get("pieces"));
    if let (Some(second), Some(_)) = (documents.get(1), fen.or(pieces)) {
        return Err(source.second_board(second));
    }
    match (pieces, fen) {
        (Some(pieces), _) => source.fill(size, |board| collection(source, pieces, board)),
        (None, Some(fen)) => unquoted(source, fen, |source, fen| fen::read(source, fen, size)),
        (None, None) => source.fill(size, |board| {
            documents.iter().try_for_each(|document| collection(source, document, board))
        }),
    }
}

fn syntax(source: Source, text: &str, error: &serde_json::Error) -> ParseError {
    let line = text.lines().nth(error.line().saturating_sub(1));
    let line = line.or(text.lines().last()).unwrap_or(text);
    let before = |&offset: &usize| offset < error.column();
    let at = line.char_indices().map(|(offset, _)| offset).take_while(before).last().unwrap_or(0);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let part = line[at..].split_inclusive(|_| true).next().unwrap_or(line);
    source.error(part, message!("control-bad-json", cause))
}

/// `"8x6"`, `8`, `[8, 6]`, or a width and a height.
fn board_size(source: Source, parts: &[&str], wanted: Option<Size>) -> Result<Size, ParseError> {
    let sides = parts.iter().flat_map(|part| super::words::words(part));
    let text =
        sides.map(|word| word.text).filter(|side| *side != "x").collect::<Vec<_>>().join("x");
    let place = Place::of(parts[0], source.0);
    let size: Size = text.parse().map_err(|error: ParseError| error.at(place))?;
    let sides = [size.width() as usize, size.height() as usize];
    Ok(source.board(parts[0], sides, wanted)?.size())
}

/// An array of pieces, or anything that [`entry`] reads.
fn collection(source: Source, value: &str, board: &mut Board) -> Result<(), ParseError> {
    match serde_json::from_str::<Vec<&RawValue>>(value) {
        Ok(items) => items.iter().try_for_each(|item| entry(source, item.get(), board)),
        Err(_) => entry(source, value, board),
    }
}

/// `"0 0 Rook"`, `[0, 0, "Rook"]`, an object of fields, or one from squares to pieces.
fn entry(source: Source, value: &str, board: &mut Board) -> Result<(), ParseError> {
    let Some(Object(members)) = Object::of(value) else {
        return match value.as_bytes()[0] {
            b'"' => unquoted(source, value, |source, text| list::read(source, text, board)),
            b'[' => elsewhere(source, value, &value.replace('\n', " "), |source, text| {
                list::read(source, text, board)
            }),
            _ => {
                Err(source.error(value, message!("control-json-not-a-piece", value)).help(shape()))
            }
        };
    };
    // `{"position": {"x": 0, "y": 0}}` names its coordinates one level down.
    let spread = |&(key, value)| match Object::of(value) {
        Some(inner) if inner.get("x").is_some() => inner.0,
        _ => vec![(key, value)],
    };
    let (keys, values): (Vec<&str>, Vec<&str>) = members.iter().flat_map(spread).unzip();
    if let Some(columns) = Columns::new(&keys) {
        if !value.contains("\\u") {
            return columns.read(source, value, &values, board);
        }
        let unescaped = |raw: &&str| serde_json::from_str(raw).unwrap_or_else(|_| raw.to_string());
        let row = values.iter().map(unescaped).collect::<Vec<String>>().join("\0");
        return elsewhere(source, value, &row, |source, row| {
            columns.read(source, row, &row.split('\0').collect::<Vec<_>>(), board)
        });
    }
    for (key, name) in members {
        let square = square_field(source, key)
            .map_err(|_| source.error(value, message!("control-json-incomplete")).help(shape()))?;
        let piece = unquoted(source, name, |source, name| source.piece_field(name, None))?;
        source.place(board, key, square, piece)?;
    }
    Ok(())
}

/// Runs `read` on what the string `value` says.
fn unquoted<T>(
    source: Source,
    value: &str,
    read: impl FnOnce(Source, &str) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    match value.contains('\\').then(|| serde_json::from_str::<String>(value)) {
        Some(Ok(text)) => elsewhere(source, value, &text, read),
        _ => read(source, value.trim_matches('"')),
    }
}

/// Runs `read` on `text`, a rewriting of `value`, at the whole of which any error then points.
fn elsewhere<T>(
    source: Source,
    value: &str,
    text: &str,
    read: impl FnOnce(Source, &str) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    read(Source(text), text).map_err(|error| error.at(Place::of(value, source.0)))
}

/// An object's members in order, repeated keys included.
struct Object<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Object<'a> {
    fn of(value: &'a str) -> Option<Self> {
        value.starts_with('{').then(|| serde_json::from_str(value).ok())?
    }

    fn get(&self, name: &str) -> Option<&'a str> {
        let is_it =
            |(key, value): &&(&str, &str)| key.eq_ignore_ascii_case(name) && *value != "null";
        self.0.iter().find(is_it).map(|member| member.1)
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((key.get().trim_matches('"'), value.get()));
        }
        Ok(self)
    }
}
