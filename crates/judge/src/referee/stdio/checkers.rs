//! `checkers-moves`: every legal move once, in any order.

use std::collections::HashSet;
use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Figure, Mark, Path, Picture, Side, Stroke};
use gridlab_engine::checkers::{Move, Position, SquareNumber};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;
use oorandom::Rand32;

use super::words::{expecting, unreadable, words, wrong};
use super::{Puzzle, Topic, draw, shared, signed, titled};
use crate::Failure;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

pub(super) const TOPIC: Topic =
    Topic { read: parse, sets: &[("pairs", pairs), ("games", games), ("scattered", scattered)] };

/// The most moves that a message names.
const LISTED: usize = 8;
/// No position has this many moves, so more are not read.
const MAX_MOVES: usize = 1000;

#[derive(Debug)]
struct Moves(Position);

type Piece = (SquareNumber, Figure);

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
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

/// The case with these pieces, if each side has one and there is a move to make.
fn place(to_move: Side, pieces: &[Piece]) -> Option<Arc<dyn Puzzle>> {
    let list = |side: Side| {
        let own = pieces.iter().filter(|piece| piece.1.side() == Some(side));
        let crown = |figure| if figure == Figure::Crowned(side) { "K" } else { "" };
        let names: Vec<_> = own.map(|(at, figure)| format!("{}{at}", crown(*figure))).collect();
        (!names.is_empty()).then(|| names.join(","))
    };
    let turn = if to_move == Side::White { 'W' } else { 'B' };
    let position: Position =
        format!("{turn}:W{}:B{}", list(Side::White)?, list(Side::Black)?).parse().ok()?;
    // A side without a move is an edge case, which an exercise lists by itself.
    (!position.moves().is_empty()).then(|| shared(Moves(position)))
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

fn listed(moves: &[impl ToString]) -> Message {
    let names: Vec<_> = moves.iter().take(LISTED).map(ToString::to_string).collect();
    match moves.len() - names.len() {
        0 => Message::verbatim(names.join(", ")),
        more => message!("puzzle-checkers-more", moves = names.join(", "), more),
    }
}

impl Moves {
    fn legal(&self) -> Vec<String> {
        self.0.moves().iter().map(Move::to_string).collect()
    }

    /// The legal moves that are not `given`, and the given ones that are not legal.
    fn difference<'a>(&self, given: &'a [String]) -> (Vec<Move>, Vec<&'a String>) {
        let mut missing = self.0.moves();
        let legal = self.legal();
        missing.retain(|legal| !given.contains(&legal.to_string()));
        let mut seen = HashSet::new();
        (missing, given.iter().filter(|text| !legal.contains(text) && seen.insert(*text)).collect())
    }

    fn fault(&self, given: &[String]) -> Option<Failure> {
        let (missing, illegal) = self.difference(given);
        let mut seen = HashSet::new();
        let repeated: Vec<_> = given.iter().filter(|text| !seen.insert(*text)).collect();
        let parts = [
            (!missing.is_empty())
                .then(|| message!("puzzle-checkers-missing", moves = listed(&missing))),
            (!illegal.is_empty())
                .then(|| message!("puzzle-checkers-illegal", moves = listed(&illegal))),
            (!repeated.is_empty())
                .then(|| message!("puzzle-checkers-repeated", moves = listed(&repeated))),
        ];
        let message =
            parts.into_iter().flatten().reduce(|all, part| Message::joined([all, part], " "))?;
        let why = |text: &&String| match self.0.read_move(text) {
            Ok(meant) => message!("puzzle-checkers-spelling-help", text, meant = meant.to_string()),
            Err(error) => message!("puzzle-checkers-illegal-help", cause = error.cause),
        };
        let help =
            illegal.first().map(why).or_else(|| Some(self.rule_that_allows(*missing.first()?)));
        Some(Failure { help, ..wrong(message, &given[..given.len().min(100)]) })
    }

    /// The rule that allows a move that was missed.
    fn rule_that_allows(&self, missed: Move) -> Message {
        let is_king = matches!(self.0.piece_on(missed.from()), Some(Figure::Crowned(_)));
        match missed.captured().count() {
            _ if missed.from() == missed.to() => message!("puzzle-checkers-rule-circle"),
            2.. => message!("puzzle-checkers-rule-routes"),
            1 => message!("puzzle-checkers-rule-jump"),
            0 if is_king => message!("puzzle-checkers-rule-king"),
            0 => message!("puzzle-checkers-rule-man"),
        }
    }
}

impl Shown for Moves {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn right_output(&self) -> Option<RightOutput> {
        Some(RightOutput::for_example(self.legal().join("\n")))
    }

    fn summary(&self) -> Message {
        message!(
            "puzzle-checkers-summary",
            count = self.size(),
            is_white = self.0.side_to_move() == Side::White
        )
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let given = read_moves(output).unwrap_or_default();
        let (missing, illegal) = self.difference(&given);
        if missing.is_empty() && illegal.is_empty() {
            return vec![titled(
                self.0.picture(&self.0.moves()),
                message!("puzzle-checkers-picture"),
            )];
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
        let key = [
            (Mark::Good, message!("puzzle-checkers-key-missing")),
            (Mark::Bad, message!("puzzle-checkers-key-illegal")),
        ];
        let used =
            key.into_iter().filter(|(mark, _)| picture.marks.iter().any(|end| end.1 == *mark));
        let title = Message::joined(used.map(|(_, meaning)| meaning), ", ");
        vec![titled(signed(picture), title)]
    }
}

impl Puzzle for Moves {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn size(&self) -> u64 {
        self.0.piece_count().into()
    }

    fn read(&self, output: &str) -> Option<Reading> {
        Some(read::moves(output, &self.legal()))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let failure = match read_moves(output) {
            Some(given) => self.fault(&given)?,
            None => unreadable(output, message!("puzzle-checkers-wanted")),
        };
        Some(expecting(self.legal(), failure))
    }

    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        let all = pieces(self.0);
        let without =
            |at: usize| place(self.0.side_to_move(), &[&all[..at], &all[at + 1..]].concat());
        (0..all.len()).filter_map(without).collect()
    }
}
