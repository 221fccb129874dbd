//! What a displayed message calls its numbers.

use super::answer::Token::{
    self, After, By, Colon, Equals, Filler, Number, Part, Rooms, Side, Total, Word,
};

/// What a number is said to be. The likeliest answer comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Name {
    /// A side, a row or a place.
    Side,
    Nothing,
    Rooms,
    Total,
}

/// A label is no longer than this.
const REACH: usize = 10;

/// Each number of a message, with its name.
pub(super) fn names(tokens: &[Token]) -> Vec<(f64, Name)> {
    let mut names = Vec::new();
    let mut rest = tokens;
    // The name of "Total: 6 x 6 = 36" passes over the working.
    let mut carried = Name::Nothing;
    let mut label: Vec<Token> = Vec::new();
    while let [token, after @ ..] = rest {
        rest = after;
        let Number(number) = *token else {
            label.push(*token);
            continue;
        };
        if is_working(&label, after) {
            carried = carried.max(name_in(&label));
            let is_side = after.first() == Some(&Side);
            rest = &after[usize::from(is_side)..];
            label.clear();
            names.push((number, Name::Side));
            continue;
        }
        let own = name_in(&label);
        let (unit, length) = unit(after, own);
        let is_result = label.iter().any(|token| matches!(token, Equals | Colon));
        let inherited = if is_result { carried } else { Name::Nothing };
        // "36 or 37"
        let is_listed = matches!(label[..], [] | [Token::Or]);
        let name = match names.last() {
            _ if own == Name::Side && unit == Name::Nothing && inherited == Name::Nothing => {
                Name::Side
            }
            _ if unit == Name::Side => Name::Side,
            // "The top row has 6 rooms"
            _ if own == Name::Side && unit == Name::Rooms => Name::Nothing,
            Some(&(_, previous)) if is_listed && unit == Name::Nothing => previous,
            _ => own.max(unit).max(inherited),
        };
        names.push((number, name));
        carried = Name::Nothing;
        rest = &after[length..];
        label.clear();
    }
    names
}

/// Whether the number between `label` and `after` is part of a product or a sum, and not its result.
fn is_working(label: &[Token], after: &[Token]) -> bool {
    let is_arithmetic = |token: &&Token| matches!(token, Number(_) | By | Token::Other);
    let length = after.iter().take_while(is_arithmetic).count();
    let leads_to_result =
        length > 1 && after[0] == Token::Other && after.get(length) == Some(&Equals);
    label == [By]
        || leads_to_result
        || matches!(after, [By, Number(_), ..] | [Side, By, Number(_), ..])
}

/// What the words before a number call it.
fn name_in(label: &[Token]) -> Name {
    let label = &label[label.len().saturating_sub(REACH)..];
    let label = label.rsplit(|token| *token == Token::Stop).next().unwrap_or(label);
    let has = |wanted: Token| label.contains(&wanted);
    let last = label.iter().rfind(|token| matches!(token, Side | Rooms | Total));
    let first_rooms = label.iter().position(|token| *token == Rooms);
    let is_place = first_rooms.is_some_and(|at| label[..at].last() == Some(&After));
    match last {
        // "rows x columns = 36"
        Some(Side) if has(By) => Name::Nothing,
        Some(Side) if has(Total) && !has(Part) && !matches!(label, [.., Side] | [.., Side, _]) => {
            Name::Total
        }
        Some(Side) => Name::Side,
        _ if has(Part) => Name::Nothing,
        // "The robot is in room 5"
        Some(Rooms) if is_place && !has(Total) => Name::Side,
        _ if has(Total) => Name::Total,
        // "Each row has these rooms: 6"
        Some(Rooms) if has(Side) => Name::Nothing,
        Some(Rooms) if matches!(label.last(), Some(Colon | Equals | Rooms)) => Name::Rooms,
        _ => Name::Nothing,
    }
}

/// What the words after a number call it, and how many they are. Its label has called it `own`.
fn unit(after: &[Token], own: Name) -> (Name, usize) {
    let is_word =
        |token: &&Token| matches!(token, Word | Filler | After | Part | Rooms | Side | Total);
    let words = &after[..after.iter().take(REACH).take_while(is_word).count()];
    // In "side 6 rooms: 36" and "rows = 6 columns = 6", the words are the next number's label.
    let labels_next = match after.get(words.len()) {
        Some(Colon | Equals) => after[words.len()..].iter().any(|token| matches!(token, Number(_))),
        Some(Number(_)) => own != Name::Nothing || words.len() > 1,
        _ => false,
    };
    // "6 rows and 6 columns make 36": only the first word is this number's.
    let words = if words.first() == Some(&Side) && !labels_next { &words[..1] } else { words };
    let words = match words {
        [Rooms | Side, _, ..] if labels_next && own == Name::Nothing => &words[..1],
        _ if labels_next => &[],
        _ => words,
    };
    let head = &words[..words.len().min(3)];
    let name = match words {
        [Side, ..] => Name::Side,
        _ if words.contains(&Part) => Name::Nothing,
        _ if head.contains(&Total) => Name::Total,
        _ if head.contains(&Rooms) && words.contains(&Side) => Name::Side,
        _ if head.contains(&Rooms) => Name::Rooms,
        _ => Name::Nothing,
    };
    (name, if name == Name::Nothing { 0 } else { words.len() })
}
