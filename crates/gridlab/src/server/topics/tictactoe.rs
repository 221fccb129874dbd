//! Tic-tac-toe, beside the same game as picking numbers that sum to 15.

use gridlab_engine::board::{Axes, Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Fifteen, Game, Player, Position, Solution, Status, Value, solve_every_move,
};
use serde_json::json;

use super::{Ask, Sight};
use crate::error::CommandError;
use crate::server::form::Form;

/// Whom the person plays; gridlab takes the other.
const SEATS: [(&str, Option<Player>); 3] =
    [("x", Some(Player::X)), ("o", Some(Player::O)), ("both", None)];

pub fn show(ask: &Ask) -> Result<Sight, CommandError> {
    let form = &ask.form;
    let (you, person) = form.choice("you", &SEATS)?;
    let (values, shows_values) = form.choice("values", &[("on", true), ("off", false)])?;
    let is_engines = |position: Position| {
        position.status() == Status::Playing && person == Some(!position.to_move())
    };

    let mut moves: Vec<Square> = form.list("moves", str::parse)?;
    let before = replay(&moves)?;
    let picked = form.number("pick", 1..=9)?.and_then(Fifteen::square);
    match form.text("act") {
        Some("new") => moves.clear(),
        Some("undo") => while moves.pop().is_some() && is_engines(replay(&moves)?) {},
        Some("reply") if is_engines(before) => {
            moves.extend(solve_every_move(before, ask.watch).best);
        }
        None if !is_engines(before) => moves.extend(picked.or(form.parse("at")?)),
        _ => {}
    }
    let position = replay(&moves)?;
    let solution = solve_every_move(position, ask.watch);
    let numbers = Fifteen::of(position).expect("the game is the classic one");

    let mut board = position.picture();
    if shows_values {
        board.labels = solution.moves.iter().map(|it| (it.square, it.value.to_string())).collect();
        let mark = |value| match value {
            Value::Win => Some(Mark::Good),
            Value::Loss => Some(Mark::Bad),
            _ => None,
        };
        board
            .marks
            .extend(solution.moves.iter().filter_map(|it| Some((it.square, mark(it.value)?))));
    }
    let number = |number| {
        let square = Fifteen::square(number);
        let value = solution.moves.iter().find(|it| Some(it.square) == square).map(|it| it.value);
        json!({ "number": number, "owner": square.and_then(|at| position.at(at)), "value": value })
    };
    let sight = Sight {
        address: Form::default().with_list("moves", &moves).with("you", you).with("values", values),
        then: is_engines(position).then_some(("reply", 450)),
        status: standing(position, shows_values.then_some(&solution)),
        data: json!({
            "you": you, "values": values, "numbers": (1..=9).map(number).collect::<Vec<_>>(),
            "hands": Player::ALL.map(|player| hand(numbers, player, position.status())),
        }),
        ..Sight::default()
    };
    Ok(sight.with("board", board).with("magic", magic(position)))
}

fn replay(moves: &[Square]) -> Result<Position, CommandError> {
    let start = Position::start(Game::CLASSIC);
    moves.iter().try_fold(start, |position, &at| position.play(at)).map_err(CommandError::input)
}

fn standing(position: Position, solution: Option<&Solution>) -> String {
    let mover = position.to_move();
    match (position.status(), solution.map(|it| it.value)) {
        (Status::Won(winner), _) => format!("{winner} has won."),
        (Status::Drawn, _) => "The game is drawn.".into(),
        (_, Some(Value::Win)) => format!("{mover} to move, and wins with best play."),
        (_, Some(Value::Loss)) => format!("{mover} to move, and loses against best play."),
        (_, Some(Value::Draw)) => format!("{mover} to move. Best play draws."),
        _ => format!("{mover} to move."),
    }
}

fn hand(numbers: Fifteen, player: Player, status: Status) -> serde_json::Value {
    let hand = numbers.hand(player);
    let sum = |last: u8| {
        let [a, b] = hand.pairs(15 - last).find(|pair| !pair.contains(&last))?;
        Some([a, b, last])
    };
    let threats = numbers.winning_numbers(player).filter(|_| status == Status::Playing);
    json!({
        "player": player,
        "numbers": hand.numbers().collect::<Vec<_>>(),
        "sums": hand.pair_sums().collect::<Vec<_>>(),
        "threats": threats.filter_map(sum).collect::<Vec<_>>(),
        "won": hand.numbers().filter_map(sum).last(),
    })
}

fn magic(position: Position) -> Picture {
    let mut picture = position.picture().with_axes(Axes::None);
    picture.title = format!("The magic square 8 1 6, 3 5 7, 4 9 2, holding {position}");
    Fifteen::label(&mut picture);
    picture
}
