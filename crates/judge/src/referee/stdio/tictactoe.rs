//! `tictactoe`: a move must keep the position's value.

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Game, Player, Position, Status, Value, classic_positions, solve, solve_every_move,
};
use gridlab_messages::{Message, message};

use super::words::{expecting, unreadable, words, wrong};
use super::{Choices, Puzzle, Topic, shared, signed, titled};
use crate::Failure;
use crate::outcome::{RightOutput, Shown};
use crate::referee::answer::{Reading, read};

pub(super) const TOPIC: Topic = Topic {
    read: parse,
    sets: &[("win-or-block", |_| positions(true)), ("quiet", |_| positions(false))],
};

#[derive(Debug)]
struct Turn(Position);

fn parse(text: &str) -> Result<Arc<dyn Puzzle>, ParseError> {
    let position = Position::parse(text, Some(Game::CLASSIC.size()), 3)?;
    match position.status() {
        Status::Playing => Ok(shared(Turn(position))),
        _ => Err(ParseError::new(message!("puzzle-tictactoe-over"))
            .help(message!("puzzle-tictactoe-over-help"))),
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

    fn mistake(&self, square: Square, value: Value, right: &[String]) -> Failure {
        let sides = [self.0.to_move(), !self.0.to_move()];
        let [me, other] = sides.map(|side| side.to_string());
        let got = square.to_string();
        let after = match self.0.play(square) {
            Ok(after) => after,
            Err(why) => {
                return wrong(message!("puzzle-tictactoe-illegal", me, got, why), got);
            }
        };
        let (loses, line) = Self::punishment(after);
        let line: Vec<_> =
            line.iter().map(|(at, after)| format!("{} {at}", !after.to_move())).collect();
        let line = line.join(", ");
        let outcome = match loses {
            true => message!("puzzle-tictactoe-loses", me, got, line, other),
            false => message!("puzzle-tictactoe-draws", me, got, line),
        };
        let right = Message::one_of(right.iter().map(Message::verbatim));
        let better = message!("puzzle-tictactoe-better", me, wins = value == Value::Win, right);
        let help = match sides.map(|side| self.0.threats(side).is_empty()) {
            [false, _] => message!("puzzle-tictactoe-help-win"),
            [_, false] => message!("puzzle-tictactoe-help-block"),
            _ => message!("puzzle-tictactoe-help-search"),
        };
        wrong(Message::joined([outcome, better], " "), got).help(help)
    }
}

impl Shown for Turn {
    fn input(&self) -> String {
        self.id().replace('/', "\n") + "\n"
    }

    fn right_output(&self) -> Option<RightOutput> {
        let (_, moves) = self.right_moves();
        Some(RightOutput { is_only: moves.len() == 1, ..RightOutput::only(moves.first()?) })
    }

    fn summary(&self) -> Message {
        message!(
            "puzzle-tictactoe-summary",
            side = self.0.to_move().to_string(),
            position = self.id()
        )
    }

    fn pictures(&self, output: &str) -> Vec<Picture> {
        let (right, mut before) = (self.right_moves().1, self.0.picture());
        let played = read_move(output).filter(|&square| before.size.contains(square));
        let Some(square) = played.filter(|square| !right.contains(square)) else {
            before.marks.extend(played.map(|square| (square, Mark::Good)));
            let title = message!(
                "puzzle-tictactoe-picture",
                side = self.0.to_move().to_string(),
                has_played = played.is_some()
            );
            return vec![titled(signed(before), title)];
        };
        before.marks.extend(right.iter().map(|&square| (square, Mark::Good)));
        before.marks.push((square, Mark::Bad));
        let mut pictures =
            vec![titled(signed(before), message!("puzzle-tictactoe-picture-mistake"))];
        if let Ok(after) = self.0.play(square) {
            for (square, position) in [(square, after)].into_iter().chain(Self::punishment(after).1)
            {
                let mut picture = position.picture();
                picture.marks.push((square, Mark::Focus));
                let wins = matches!(position.status(), Status::Won(_));
                let side = (!position.to_move()).to_string();
                pictures.push(titled(
                    picture,
                    message!(
                        "puzzle-tictactoe-picture-move",
                        side,
                        wins,
                        square = square.to_string()
                    ),
                ));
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

    fn read(&self, output: &str) -> Option<Reading> {
        Some(read::square(output, self.0, &self.right_moves().1))
    }

    fn rule(&self, output: &str) -> Option<Failure> {
        let (value, right) = self.right_moves();
        let names: Vec<_> = right.iter().map(Square::to_string).collect();
        let failure = match read_move(output) {
            Some(square) if right.contains(&square) => return None,
            Some(square) => self.mistake(square, value, &names),
            None => unreadable(output, message!("puzzle-tictactoe-wanted")),
        };
        Some(expecting(names, failure))
    }
}
