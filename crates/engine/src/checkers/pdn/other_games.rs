//! Telling other kinds of draughts from English games that have a mistake.

use gridlab_messages::{Message, message};

use super::header::Header;
use super::{Fault, FaultKind};
use crate::board::{Figure, Side, Size, Square};
use crate::checkers::notation::{self, Written};
use crate::checkers::{Position, SquareNumber};
use crate::wording::quote;
use crate::{ParseError, Place};

pub(super) fn international() -> Message {
    name("international")
}

fn name(game: &str) -> Message {
    message!("checkers-other-game-name", game)
}

pub(super) fn looks_like(game: Message, sign: Message) -> Message {
    message!("checkers-looks-like", game, sign)
}

/// Each game's `GameType`, if it has one, a word that a `Variant` tag would hold, and its name.
const GAMES: [(Option<u32>, &str); 23] = [
    (Some(20), "international"),
    (Some(22), "italian"),
    (Some(23), "pool"),
    (Some(24), "spanish"),
    (Some(25), "russian"),
    (Some(26), "brazilian"),
    (Some(27), "canadian"),
    (Some(28), "portuguese"),
    (Some(29), "czech"),
    (Some(30), "turkish"),
    (Some(31), "thai"),
    (Some(40), "frisian"),
    (Some(41), "spantsiretti"),
    (Some(50), "othello"),
    (Some(1), "xiangqi"),
    (Some(0), "chess"),
    (None, "frysk"),
    (None, "antidraughts"),
    (None, "giveaway"),
    (None, "suicide"),
    (None, "breakthrough"),
    (None, "jamaican"),
    (None, "dameo"),
];

pub(super) fn refusal(finding: Message, line: usize) -> Fault {
    let error = ParseError::new(finding).at(Place::line(line));
    Fault::new(FaultKind::OtherGame, error.help(message!("checkers-only-english")))
}

/// Whether the tags say that this is English checkers, or else the refusal of the game they name.
pub(super) fn declared(header: &Header) -> Result<bool, Box<Fault>> {
    let mut english = false;
    for tag in ["GameType", "Variant"].into_iter().filter_map(|name| header.get(name)) {
        let value = tag.value.to_lowercase();
        let number = value.split(',').next().and_then(|first| first.trim().parse::<u32>().ok());
        let number = number.filter(|_| tag.name == "GameType");
        let known = GAMES
            .iter()
            .find(|game| number.is_some() && game.0 == number || value.contains(game.1));
        let name = match (known, number) {
            (Some(game), _) => name(game.1),
            (None, Some(number)) if number != 21 => name("unknown"),
            _ => {
                english |=
                    number.is_some() || value.contains("english") || value.contains("american");
                continue;
            }
        };
        let finding =
            message!("checkers-declared-game", name, tag = &tag.name, value = quote(&tag.value));
        return Err(refusal(finding, tag.line).into());
    }
    Ok(english)
}

/// The finding on a game that fails with no sign of its own, after a run of `others`.
pub(super) fn by_company(others: usize) -> Option<Message> {
    (others >= 5).then(|| message!("checkers-like-the-others", others))
}

/// What the moves of a record without such tags show.
#[derive(Default)]
pub(super) struct Evidence {
    first: Option<Written>,
    moves: usize,
    beyond_the_board: usize,
    colons: bool,
}

impl Evidence {
    pub fn add(&mut self, written: &Written) {
        self.first.get_or_insert_with(|| written.clone());
        self.moves += 1;
        self.beyond_the_board += usize::from(written.squares.iter().any(|n| (33..=50).contains(n)));
        self.colons |= written.separator == ':';
    }

    /// The game that this seems to be, given that `failed` is illegal in `position`.
    /// One slip in an English game must not be enough.
    pub fn verdict(&self, from_start: bool, position: Position, failed: &[u32]) -> Option<Message> {
        let first = self.first.as_ref()?;
        let opening = if from_start && !first.algebraic { &first.squares[..] } else { &[] };
        let (name, sign) = match opening {
            [31..=35, 26..=30] => (international(), message!("checkers-sign-ten-by-ten")),
            [43..=48, 37..=42] => (name("canadian"), message!("checkers-sign-twelve-by-twelve")),
            _ if self.beyond_the_board >= 2 && self.beyond_the_board * 8 >= self.moves => {
                (international(), message!("checkers-sign-squares"))
            }
            _ if self.colons && first.algebraic => {
                (name("russian"), message!("checkers-sign-colons"))
            }
            [21..=24, 17..=20] if self.moves >= 10 => {
                (message!("checkers-white-first-games"), message!("checkers-sign-white-first"))
            }
            _ if first.algebraic && is_russian(position, failed) == Some(true) => {
                (message!("checkers-flying-games"), message!("checkers-sign-flying"))
            }
            _ => return None,
        };
        Some(looks_like(name, sign))
    }
}

/// Whether a piece could go between the ends of `squares` if men captured backwards and kings flew.
fn is_russian(position: Position, squares: &[u32]) -> Option<bool> {
    const SIZE: Size = Size::new(8, 8).unwrap();
    let [from, to] = [squares.first()?, squares.last()?].map(|&n| SquareNumber::new(n));
    let (from, to, side) = (from?.square(), to?.square(), position.side);
    let on = |square| position.piece_on(SquareNumber::of(square)?);
    if on(from)?.side() != Some(side) || notation::is_unfinished(&position.moves(), squares) {
        return None;
    }
    let is_free = |square: &Square| *square == from || on(*square).is_none();
    let mut reached = vec![(from, on(from)? == Figure::Crowned(side))];
    for index in 0.. {
        let Some(&(at, flies)) = reached.get(index) else { break };
        let range = if flies { 7 } else { 1 };
        for way in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let ray =
                |start| std::iter::successors(SIZE.step(start, way), move |&s| SIZE.step(s, way));
            if index == 0 && flies && ray(at).take_while(is_free).skip(1).any(|square| square == to)
            {
                return Some(true);
            }
            let met = ray(at).take(range).find(|square| !is_free(square));
            let Some(enemy) = met.filter(|&met| on(met).and_then(Figure::side) == Some(!side))
            else {
                continue;
            };
            for landing in ray(enemy).take(range).take_while(is_free) {
                let state =
                    (landing, flies || landing.y == if side == Side::White { 7 } else { 0 });
                if !reached.contains(&state) {
                    reached.push(state);
                }
            }
        }
    }
    Some(reached[1..].iter().any(|state| state.0 == to))
}
