//! Finding the number of rooms in a displayed message.

use super::naming::{Name, names};

/// What a message says of the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reading {
    NoNumber,
    Number(f64),
    /// Several numbers, and nothing that singles one out.
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(f64),
    /// A word for steps or moves.
    Moves,
    Rooms,
    Total,
    Equals,
    /// A colon, or a word that does a colon's work.
    Colon,
    /// A word that may stand between a label and its number.
    Filler,
    /// A word that makes the next number a count of something: "after 10 moves".
    After,
    /// The middle of a size: "6x6", "6 by 6".
    By,
    /// A word for a side, a row or a place.
    Side,
    /// A word that makes a count one of some rooms only: "so far", "visited".
    Part,
    Or,
    /// The end of a clause.
    Stop,
    /// Any other word.
    Word,
    Other,
}

/// Only this much of a message's end is read.
const MAX_BYTES: usize = 4096;

/// The number that a message calls the total or the rooms, and what it calls it; else its only
/// number, or the one after its last `=`. Counts of moves are set aside.
pub(crate) fn read(message: &str) -> (Reading, Name) {
    if !message.bytes().any(|byte| byte.is_ascii_digit()) {
        return (Reading::NoNumber, Name::Side);
    }
    let start =
        (message.len().saturating_sub(MAX_BYTES)..).find(|&at| message.is_char_boundary(at));
    // The digits of an address, as in `<function count at 0x7f3a21>`, differ from run to run.
    let text = pattern!(r"\b0x[0-9a-f]{5,}\b").replace_all(&message[start.unwrap_or(0)..], "");
    let mut tokens = tokens(&text);
    for at in 0..tokens.len() {
        if tokens[at] == Token::Moves {
            let labelled = labelled_by(&tokens, at);
            tokens[labelled].fill(Token::Other);
        }
    }
    let named = names(&tokens);
    let name = named.iter().map(|&(_, name)| name).max().unwrap_or(Name::Side);
    let mut best = named.iter().filter(|(_, own)| *own == name).map(|&(number, _)| number);
    let is_settled =
        name >= Name::Rooms || name == Name::Nothing && !tokens.contains(&Token::Equals);
    let reading = match best.next() {
        Some(first) if is_settled && best.all(|other| other == first) => Reading::Number(first),
        Some(_) if tokens.contains(&Token::Or) => Reading::Unclear,
        _ => by_marker(&tokens),
    };
    (reading, name)
}

/// The only number, or the one after the last `=` or "total".
fn by_marker(tokens: &[Token]) -> Reading {
    let numbers = |tokens: &[Token]| -> Vec<f64> {
        tokens
            .iter()
            .filter_map(|token| if let Token::Number(n) = token { Some(*n) } else { None })
            .collect()
    };
    // "3 x 4 = 12 in total" ends in a marker that marks nothing.
    let last_number =
        tokens.iter().rposition(|token| matches!(token, Token::Number(_))).unwrap_or(0);
    let marker = tokens[..last_number]
        .iter()
        .rposition(|token| matches!(token, Token::Equals | Token::Total));
    match (&numbers(tokens)[..], marker) {
        ([], _) => Reading::NoNumber,
        ([only], _) => Reading::Number(*only),
        (_, Some(marker)) => Reading::Number(numbers(without_size(&tokens[marker..]))[0]),
        (_, None) => Reading::Unclear,
    }
}

/// Whether `number` is among those in the message, whatever it stands for there.
pub(super) fn mentions(message: &str, number: f64) -> bool {
    tokens(message).contains(&Token::Number(number))
}

/// Passes over the size in "Total rooms in the 6x6 grid: 36".
fn without_size(tokens: &[Token]) -> &[Token] {
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    match &tokens[tokens.iter().position(is_number).unwrap_or(0)..] {
        [_, Token::By, Token::Number(_), rest @ ..] if rest.iter().any(is_number) => rest,
        _ => tokens,
    }
}

/// The tokens that make up the count of moves whose label is at `label`.
fn labelled_by(tokens: &[Token], label: usize) -> std::ops::Range<usize> {
    use Token::{After, By, Colon, Equals, Filler, Number, Part, Rooms, Side, Total, Word};
    let is_number = |at: usize| matches!(tokens.get(at), Some(Number(_)));
    let first = label
        - tokens[..label]
            .iter()
            .rev()
            .take_while(|token| matches!(token, Total | Filler | Part))
            .count();
    // "Steps taken by the robot: 10". Only a label that has no number yet reaches so far.
    let rest = &tokens[label + 1..];
    let words = rest
        .iter()
        .take(6)
        .take_while(|token| matches!(token, Filler | Part | Side | Word | By | After))
        .count();
    let reaches =
        matches!(rest.get(words), Some(Colon | Equals)) && !is_number(first.wrapping_sub(1));
    let between = rest.iter().enumerate().take_while(|(at, token)| {
        (reaches && *at < words) || matches!(token, Total | Filler | Part | Colon | Equals)
    });
    let between = between.map(|(_, token)| token);
    let (gap, joined) =
        (between.clone().count(), between.clone().any(|token| matches!(token, Colon | Equals)));
    let (before, after) = (first.checked_sub(1).filter(|&at| is_number(at)), label + 1 + gap);

    let label_takes_after = match before {
        _ if !is_number(after) => false,
        None => true,
        // "After 10 moves: 36 rooms", but not "36 Moves: 10 Rooms: ..."
        Some(_)
            if tokens.get(after + 1) == Some(&Rooms)
                && !matches!(tokens.get(after + 2), Some(Colon | Equals)) =>
        {
            false
        }
        // "After 10 moves: 36"
        Some(before) if tokens[..before].last() == Some(&After) => false,
        // "10 moves total: 36"
        Some(_) if tokens[label + 1] == Total => false,
        // "Total: 36 moves 10", but not "10 moves 36"
        Some(before) => {
            joined || matches!(tokens[..before].last(), Some(Colon | Equals | Total | Rooms))
        }
    };
    match before {
        _ if label_takes_after => first..after + 1,
        Some(before) => before..label + 1,
        None => label..label,
    }
}

fn tokens(message: &str) -> Vec<Token> {
    let token = pattern!(
        r"(-?)(\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)|[A-Z]?[a-zß-ÿ]+|[A-ZÀ-Þ]+|[-=]+>|[^\s_#]"
    );
    let read = |found: regex_lite::Captures| {
        let Some(digits) = found.get(2) else { return word(&found[0].to_lowercase()) };
        let start = found.get(0).map_or(0, |whole| whole.start());
        // The dash of "Total-36" or "3-4" is no sign.
        let negative = !found[1].is_empty()
            && !message[..start].ends_with(|c: char| c.is_alphanumeric() || c == '-');
        let number = digits.as_str().replace(',', "").parse().unwrap_or(f64::MAX).min(f64::MAX);
        Token::Number(if negative { -number } else { number })
    };
    token.captures_iter(message).map(read).collect()
}

fn word(word: &str) -> Token {
    match word {
        "move" | "moves" | "movement" | "movements" | "step" | "steps" | "movimiento" | "moved"
        | "movimientos" | "movidas" | "paso" | "pasos" => Token::Moves,
        "room" | "rooms" | "square" | "squares" | "cell" | "cells" | "cuartos" | "celdas"
        | "cuadrados" | "habitaciones" | "habitación" | "habitacion" | "cuarto" | "salas"
        | "casillas" | "cuadros" => Token::Rooms,
        "total" | "totals" | "totales" | "answer" | "result" | "respuesta" | "resultado" => {
            Token::Total
        }
        "row" | "rows" | "col" | "cols" | "column" | "columns" | "side" | "sides" | "width"
        | "wide" | "height" | "high" | "tall" | "length" | "long" | "level" | "levels" | "base"
        | "position" | "east" | "west" | "north" | "south" | "across" | "down" | "time"
        | "seconds" | "ms" | "fila" | "filas" | "columna" | "columnas" | "lado" | "ancho"
        | "alto" | "altura" => Token::Side,
        "far" | "visited" | "seen" | "current" | "partial" | "running" | "ahora" | "visitados"
        | "visitadas" => Token::Part,
        "or" => Token::Or,
        "," | "." | ";" | "(" | "!" => Token::Stop,
        "=" => Token::Equals,
        "after" | "in" | "with" | "took" | "using" | "en" | "tras" => Token::After,
        "x" | "×" | "*" | "by" | "por" => Token::By,
        ":" | "->" | "-->" | "=>" | "is" | "are" | "was" | "were" => Token::Colon,
        "taken" | "made" | "used" | "needed" | "count" | "number" | "so" | "dados" => Token::Filler,
        _ if word.starts_with(char::is_alphabetic) => Token::Word,
        _ => Token::Other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_as_students_write_it() {
        for message in [
            "36",
            "36.0",
            "3.6e+01",
            "Total: 36",
            "There are 36 rooms.",
            "Total-36",
            "6 x 6 = 36",
            "6x6=36 in total",
            "rows = 6, cols = 6, TOTAL 36",
            "36 rooms in 10 moves",
            "Total: 36 (10 steps)",
            "Rooms: 36 Moves: 10",
            "Total: 36 moves 10",
            "Moves = 10, rooms = 36",
            "Total: 36 (6 by 6), moves = 10",
            "Total moves: 10. Rooms: 36",
            "36 rooms, total steps taken: 10",
            "After 10 moves: 36 rooms",
            "10 moves total: 36",
            "After 10 moves: 36",
            "I moved 10 times and found 36 rooms",
            "Total rooms in the 6x6 grid: 36",
            "totalRooms = 36, numMoves = 10",
            "10 moves to find the answer: 36",
            "The robot moved and counted rooms: 36",
            "Number of steps is 10 and number of rooms is 36",
            "Total de cuartos: 36, pasos: 10",
            "Total = 36 (side = 6)",
            "Rooms: 36, rows = 6, cols = 6",
            "36 rooms (6 x 6)",
            "Total: 6 x 6 = 36",
            "Total = 20 + 16 = 36",
            "Counted 36 rooms; the robot ended in room 5",
            "6 rows x 6 columns = 36",
            "6 rows and 6 columns make 36",
            "It has 6 rows and 6 columns, so there are 36 rooms!",
            "There are 36 rooms in 6 rows",
            "6 rooms in each row, and 36 rooms in all",
            "Hay 36 habitaciones en 6 filas",
            "side = 6 rooms = 36",
            "The answer is 36, since n = 6",
        ] {
            assert_eq!(read(message).0, Reading::Number(36.0), "{message}");
        }
        assert_eq!(read("Total: 1e+06").0, Reading::Number(1e6));
        assert_eq!(read("Total: 12,100").0, Reading::Number(12100.0));
        assert_eq!(read("Total: -4").0, Reading::Number(-4.0));
    }

    #[test]
    fn counts_of_moves_are_no_answer() {
        for message in [
            "",
            "Done",
            "Moves: 10",
            "10 steps",
            "Step 3",
            "Steps taken by the robot: 10",
            "The robot moved 10 times",
            "numMoves: 10",
            "Steps -> 10",
            "Total moves = 10",
            "I took 10 total steps",
        ] {
            assert_eq!(read(message).0, Reading::NoNumber, "{message}");
        }
    }

    #[test]
    fn several_numbers_need_a_marker() {
        for message in ["6 by 6", "6 rows and 6 columns", "Total: 36 or 37", "35 36"] {
            assert_eq!(read(message).0, Reading::Unclear, "{message}");
        }
    }
}
