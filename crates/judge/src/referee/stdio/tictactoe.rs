//! `tictactoe`: a move must keep the position's value.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Game, Player, Position, Status, Value, classic_positions, solve, solve_every_move,
};

use super::words::{expecting, unreadable, words, wrong};
use super::{Choices, Found, Puzzle, Topic, finding, shared, signed, titled};
use crate::Failure;
use crate::outcome::Shown;

pub(super) const TOPIC: Topic =
    Topic { read, sets: &[("win-or-block", |_| positions(true)), ("quiet", |_| positions(false))] };

#[derive(Debug)]
struct Turn(Position);

fn read(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    let position = Position::parse(text, Some(Game::CLASSIC.size()), 3)?;
    match position.status() {
        Status::Playing => Ok(shared(Turn(position))),
        _ => Err(ParseError::new("this game is over").help("give a position with a move to make")),
    }
}

/// The unfinished positions in which a line lacks one mark, or else all the others.
fn positions(urgent: bool) -> Vec<Arc<dyn Puzzle>> {
    let is_urgent =
        |position: &Position| Player::ALL.iter().any(|&side| !position.threats(side).is_empty());
    let unfinished =
        classic_positions().into_iter().filter(|position| position.status() == Status::Playing);
    unfinished
        .filter(|position| is_urgent(position) == urgent)
        .map(|position| shared(Turn(position)))
        .collect()
}

fn read_move(output: &str) -> Option<Square> {
    let word: String = words(output).take(5).collect::<String>().to_lowercase();
    pattern!(r"^[a-z]\d$").is_match(&word).then(|| word.parse().ok())?
}

/// Best play from `position` to the game's end: each move, and the position after it.
fn best_play(position: Position) -> impl Iterator<Item = (Square, Position)> {
    let next = |from: Position| {
        let square = solve(from, &()).best?;
        Some((square, from.play(square).ok()?))
    };
    std::iter::successors(next(position), move |&(_, position)| next(position))
}

impl Turn {
    /// The position's value, and the moves that keep it.
    fn right_moves(&self) -> (Value, Vec<Square>) {
        let solution = solve_every_move(self.0, &());
        let keeping = solution.moves.iter().filter(|option| option.value == solution.value);
        (solution.value, keeping.map(|option| option.square).collect())
    }

    /// The moves that show a mistake up: all until the game is lost, or else the saving reply.
    fn punishment(after: Position) -> (bool, Vec<(Square, Position)>) {
        let loses = solve(after, &()).value == Value::Win;
        (loses, best_play(after).take(if loses { usize::MAX } else { 1 }).collect())
    }

    fn mistake(&self, square: Square, value: Value, right: &str) -> Failure {
        let (me, other, got) = (self.0.to_move(), !self.0.to_move(), square.to_string());
        let after = match self.0.play(square) {
            Ok(after) => after,
            Err(why) => {
                return wrong(format!("{me} cannot play {square}: {why}."), got);
            }
        };
        let (loses, line) = Self::punishment(after);
        let line: Vec<_> =
            line.iter().map(|(at, after)| format!("{} {at}", !after.to_move())).collect();
        let line = line.join(", ");
        let outcome = match loses {
            true => format!("loses: after {line}, {other} has won"),
            false => format!("only draws: {line} saves the game"),
        };
        let kept = if value == Value::Win { "wins" } else { "holds the draw" };
        let help = match [me, other].map(|side| self.0.threats(side).is_empty()) {
            [false, _] => "When one mark completes a line of yours, play it, before any block.",
            [_, false] => "When the opponent lacks one mark of a line, take that square.",
            _ => "Look ahead: try each move, then each reply, to the end of the game.",
        };
        wrong(format!("{me} played {square}, which {outcome}. {me} {kept} with {right}."), got)
            .help(help)
    }
}

impl Shown for Turn {
    fn input(&self) -> String {
        self.id().replace('/', "\n") + "\n"
    }

    fn summary(&self) -> String {
        format!("{} to move in {}", self.0.to_move(), self.0)
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let (right, mut before) = (self.right_moves().1, self.0.picture());
        let played = read_move(output).filter(|&square| before.size.contains(square));
        let Some(square) = played.filter(|square| !right.contains(square)) else {
            before.marks.extend(played.map(|square| (square, Mark::Good)));
            let key = if played.is_some() { ": + its move" } else { "" };
            return vec![titled(signed(before), format!("{} to move{key}", self.0.to_move()))];
        };
        before.marks.extend(right.iter().map(|&square| (square, Mark::Good)));
        before.marks.push((square, Mark::Bad));
        let mut pictures = vec![titled(signed(before), "! played, + right")];
        if let Ok(after) = self.0.play(square) {
            for (square, position) in [(square, after)].into_iter().chain(Self::punishment(after).1)
            {
                let mut picture = position.picture();
                picture.marks.push((square, Mark::Focus));
                let verb =
                    if matches!(position.status(), Status::Won(_)) { "wins" } else { "plays" };
                pictures.push(titled(picture, format!("{} {verb} {square}", !position.to_move())));
            }
        }
        pictures
    }
}

impl Puzzle for Turn {
    fn id(&self) -> String {
        self.0.to_string()
    }

    fn choices(&self) -> Option<Choices> {
        let bit = |square: Square| 1 << Game::CLASSIC.size().index(square);
        let right = self.right_moves().1.into_iter().map(bit).sum();
        Some(Choices { open: self.0.moves().map(bit).sum(), right })
    }

    fn size(&self) -> u64 {
        9 - self.0.moves().count() as u64
    }

    fn find(&self, output: &str) -> Found {
        finding::tictactoe::find(output, self.0)
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let (value, right) = self.right_moves();
        let names: Vec<_> = right.iter().map(Square::to_string).collect();
        let failure = match read_move(output) {
            Some(square) if right.contains(&square) => return None,
            Some(square) => self.mistake(square, value, &names.join(" or ")),
            None => unreadable(output, "one move, such as b2"),
        };
        Some(expecting(names, failure))
    }
}
