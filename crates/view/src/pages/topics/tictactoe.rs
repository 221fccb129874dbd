//! Tic-tac-toe, beside the same game as picking numbers that sum to 15.

use gridlab_engine::board::{Axes, Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Fifteen, Game, Player, Position, Solution, Status, Value, solve_every_move,
};
use gridlab_messages::{Message, message};
use serde_json::json;

use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

/// Whom the person plays; gridlab takes the other.
const SEATS: [(&str, Option<Player>); 3] =
    [("x", Some(Player::X)), ("o", Some(Player::O)), ("both", None)];

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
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
            moves.extend(solve_every_move(before, visit.services.watch()).best);
        }
        None if !is_engines(before) => moves.extend(picked.or(form.parse("at")?)),
        _ => {}
    }
    let position = replay(&moves)?;
    let solution = solve_every_move(position, visit.services.watch());
    let numbers = Fifteen::of(position).expect("the game is the classic one");

    let mut board = position.picture();
    let mut magic = magic(position);
    let stepper = Stepper::new(form, |is_plain| code::tictactoe::run(position, is_plain))?;
    if let Some(marks) = stepper.look() {
        board.marks.clone_from(marks);
        magic.marks.clone_from(marks);
    } else if shows_values {
        show_values(&mut board, &solution);
    }
    let number = |number| {
        let square = Fifteen::square(number);
        let rated = solution.moves.iter().find(|rated| Some(rated.square) == square);
        let value = rated.map(|rated| rated.value);
        json!({ "number": number, "owner": square.and_then(|at| position.at(at)), "value": value })
    };
    let sight = Sight {
        address: Form::default().with_list("moves", &moves).with("you", you).with("values", values),
        then: is_engines(position).then_some(("reply", 450)),
        status: vec![standing(position, shows_values.then_some(&solution))],
        data: json!({
            "you": you, "values": values, "takes_back": !moves.is_empty(), "numbers": (1..=9).map(number).collect::<Vec<_>>(),
            "hands": Player::ALL.map(|player| hand(numbers, player, position.status())),
        }),
        ..Sight::default()
    };
    Ok(stepper.add_to(sight).with("board", board).with("magic", magic))
}

fn replay(moves: &[Square]) -> Result<Position, Problem> {
    let start = Position::start(Game::CLASSIC);
    moves
        .iter()
        .try_fold(start, |position, &at| position.play(at))
        .map_err(|error| Problem::new(gridlab_messages::Message::verbatim(error)))
}

fn show_values(board: &mut Picture, solution: &Solution) {
    board.labels.clear();
    for rated in &solution.moves {
        board.labels.push((rated.square, Message::from(rated.value).to_string()));
        match rated.value {
            Value::Win => board.marks.push((rated.square, Mark::Good)),
            Value::Loss => board.marks.push((rated.square, Mark::Bad)),
            _ => {}
        }
    }
}

fn standing(position: Position, solution: Option<&Solution>) -> Message {
    let mover = position.to_move().to_string();
    match (position.status(), solution.map(|solution| solution.value)) {
        (Status::Won(winner), _) => message!("tictactoe-page-won", winner = winner.to_string()),
        (Status::Drawn, _) => message!("tictactoe-page-drawn"),
        (_, Some(Value::Win)) => message!("tictactoe-page-wins", mover),
        (_, Some(Value::Loss)) => message!("tictactoe-page-loses", mover),
        (_, Some(Value::Draw)) => message!("tictactoe-page-draws", mover),
        _ => message!("tictactoe-page-to-move", mover),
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
    picture.title = message!("tictactoe-page-magic", position = position.to_string());
    Fifteen::label(&mut picture);
    picture
}
