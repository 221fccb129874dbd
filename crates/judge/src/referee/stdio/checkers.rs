//! `checkers-moves`: every legal move once, in any order.

use std::collections::HashSet;
use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Figure, Mark, Path, Picture, Side, Stroke};
use gridlab_engine::checkers::{Move, Position, SquareNumber};
use gridlab_text::{counted, shorten};
use oorandom::Rand32;

use super::words::{expecting, unreadable, words, wrong};
use super::{Found, Puzzle, Topic, draw, finding, shared, signed, titled};
use crate::Failure;
use crate::outcome::Shown;

pub(super) const TOPIC: Topic =
    Topic { read, sets: &[("pairs", pairs), ("games", games), ("scattered", scattered)] };

/// The most moves that a message names.
const LISTED: usize = 8;
/// No position has this many moves, so more are not read.
const MAX_MOVES: usize = 1000;

#[derive(Debug)]
struct Moves(Position);

type Piece = (SquareNumber, Figure);

fn read(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    Ok(shared(Moves(text.parse()?)))
}

/// One piece of each side, anywhere.
fn pairs(random: &mut Rand32) -> Vec<Arc<dyn Puzzle>> {
    let position = |index: usize| {
        let to_move = Side::ALL[index % 2];
        let squares = draw(random, 2, 32).into_iter().filter_map(|at| SquareNumber::new(at + 1));
        let pieces: Vec<_> = squares.zip([Figure::Man(to_move), Figure::Man(!to_move)]).collect();
        place(to_move, &pieces)
    };
    (0..20).filter_map(position).collect()
}

/// Every third position of some games of random moves.
fn games(random: &mut Rand32) -> Vec<Arc<dyn Puzzle>> {
    let mut positions = Vec::new();
    for _ in 0..8 {
        let game = std::iter::successors(Some(Position::START), |position| {
            let moves = Some(position.moves()).filter(|moves| !moves.is_empty())?;
            position.after(moves[random.rand_range(0..moves.len() as u32) as usize])
        });
        positions.extend(
            game.take(90)
                .step_by(3)
                .filter_map(|position| place(position.side_to_move(), &pieces(position))),
        );
    }
    positions
}

/// Men and kings anywhere, which gives longer captures than games do.
fn scattered(random: &mut Rand32) -> Vec<Arc<dyn Puzzle>> {
    let position = |index: u32| {
        let (mut pieces, to_move) = (Vec::new(), Side::ALL[index as usize % 2]);
        for (place, number) in draw(random, 3 + index / 12, 32).into_iter().enumerate() {
            let side = if place % 3 == 0 { to_move } else { !to_move };
            let figure = if random.rand_range(0..3) == 0 { Figure::Crowned } else { Figure::Man };
            pieces.push((SquareNumber::new(number + 1)?, figure(side)));
        }
        place(to_move, &pieces)
    };
    (0..180).filter_map(position).collect()
}

fn pieces(position: Position) -> Vec<Piece> {
    SquareNumber::all().filter_map(|at| Some((at, position.piece_on(at)?))).collect()
}

/// The case with these pieces, if each side has one.
fn place(to_move: Side, pieces: &[Piece]) -> Option<Arc<dyn Puzzle>> {
    let list = |side: Side| {
        let own = pieces.iter().filter(|piece| piece.1.side() == Some(side));
        let crown = |figure| if figure == Figure::Crowned(side) { "K" } else { "" };
        let names: Vec<_> = own.map(|(at, figure)| format!("{}{at}", crown(*figure))).collect();
        (!names.is_empty()).then(|| names.join(","))
    };
    let turn = if to_move == Side::White { 'W' } else { 'B' };
    read(&format!("{turn}:W{}:B{}", list(Side::White)?, list(Side::Black)?)).ok()
}

/// The moves in `output`, without spaces, unless it holds something else.
fn read_moves(output: &str) -> Option<Vec<String>> {
    let lower = shorten(output, 100 * MAX_MOVES).to_lowercase();
    let joined = pattern!(r"\s*([-x])\s*").replace_all(&lower, "$1");
    if words(&joined).eq(["none"]) {
        return Some(Vec::new());
    }
    let is_move = |word: &str| pattern!(r"^\d{1,9}([-x]\d{1,9}){1,30}$").is_match(word);
    words(&joined).take(MAX_MOVES).map(|word| is_move(word).then(|| word.into())).collect()
}

fn listed(moves: &[impl ToString]) -> String {
    let names: Vec<_> = moves.iter().take(LISTED).map(ToString::to_string).collect();
    let more = (moves.len() > LISTED).then(|| format!(" and {} more", moves.len() - LISTED));
    names.join(", ") + &more.unwrap_or_default()
}

impl Moves {
    /// The legal moves that are not `given`, and the given ones that are not legal.
    fn difference<'a>(&self, given: &'a [String]) -> (Vec<Move>, Vec<&'a String>) {
        let mut missing = self.0.moves();
        let legal: Vec<_> = missing.iter().map(Move::to_string).collect();
        missing.retain(|legal| !given.contains(&legal.to_string()));
        let mut seen = HashSet::new();
        (missing, given.iter().filter(|text| !legal.contains(text) && seen.insert(*text)).collect())
    }

    fn fault(&self, given: &[String]) -> Option<Failure> {
        let (missing, illegal) = self.difference(given);
        let mut seen = HashSet::new();
        let repeated: Vec<_> = given.iter().filter(|text| !seen.insert(*text)).collect();
        let parts = [
            (!missing.is_empty()).then(|| format!("Missing: {}.", listed(&missing))),
            (!illegal.is_empty()).then(|| format!("Illegal: {}.", listed(&illegal))),
            (!repeated.is_empty()).then(|| format!("Printed again: {}.", listed(&repeated))),
        ];
        let message = parts.into_iter().flatten().reduce(|all, part| all + " " + &part)?;
        let why = |text: &&String| match self.0.read_move(text) {
            Ok(meant) => {
                format!("`{text}` is written {meant}: every landing square, with x for a jump.")
            }
            Err(error) => error.cause + ".",
        };
        let help = illegal
            .first()
            .map(why)
            .or_else(|| Some(self.rule_that_allows(*missing.first()?).into()));
        Some(Failure {
            help: help.map(Into::into),
            ..wrong(message, &given[..given.len().min(100)])
        })
    }

    /// The rule that allows a move that was missed.
    fn rule_that_allows(&self, missed: Move) -> &'static str {
        let is_king = matches!(self.0.piece_on(missed.from()), Some(Figure::Crowned(_)));
        match missed.captured().count() {
            _ if missed.from() == missed.to() => "A king may jump back to the square that it left.",
            2.. => "A capture goes on while the piece can jump. Each route is a move of its own.",
            1 => {
                "A piece jumps an enemy beside it to the empty square beyond. Any capture may be chosen."
            }
            0 if is_king => {
                "A king steps to an empty square in any of the four diagonal directions."
            }
            0 => "A man steps diagonally forwards: Black to higher numbers, White to lower.",
        }
    }
}

impl Shown for Moves {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn summary(&self) -> String {
        format!("{}, {} to move", counted(self.size(), "piece"), self.0.side_to_move())
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let given = read_moves(output).unwrap_or_default();
        let (missing, illegal) = self.difference(&given);
        if missing.is_empty() && illegal.is_empty() {
            return vec![titled(self.0.picture(&self.0.moves()), "The legal moves")];
        }
        let mut picture = self.0.picture(&missing);
        let mut ends: Vec<_> =
            missing.iter().map(|missed| (missed.to().square(), Mark::Good)).collect();
        for text in illegal.iter().take(LISTED) {
            let square = |number: &str| Some(SquareNumber::new(number.parse().ok()?)?.square());
            let route: Vec<_> = text.split(['-', 'x']).map_while(square).collect();
            ends.extend(route.last().map(|&end| (end, Mark::Bad)));
            picture.paths.extend((route.len() > 1).then(|| Path::new(Stroke::Conflict, route)));
        }
        picture.marks = ends;
        let key = [(Mark::Good, "+ ends a missing move"), (Mark::Bad, "! ends an illegal move")];
        let is_used = |(mark, _): &&(Mark, &str)| picture.marks.iter().any(|end| end.1 == *mark);
        let key: Vec<_> = key.iter().filter(is_used).map(|(_, meaning)| *meaning).collect();
        vec![titled(signed(picture), key.join(", "))]
    }
}

impl Puzzle for Moves {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> u64 {
        self.0.piece_count().into()
    }

    fn find(&self, output: &str) -> Found {
        finding::checkers::find(output, &self.id())
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let failure = match read_moves(output) {
            Some(given) => self.fault(&given)?,
            None => unreadable(output, "a list of moves such as 11-15 or 10x19x26"),
        };
        Some(expecting(self.0.moves().iter().map(Move::to_string).collect::<Vec<_>>(), failure))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        let all = pieces(self.0);
        let without =
            |at: usize| place(self.0.side_to_move(), &[&all[..at], &all[at + 1..]].concat());
        (0..all.len()).filter_map(without).collect()
    }
}
