//! A game of checkers, played or read, beside the shifts that find its moves.

mod bits;
mod file;
mod table;

use crate::checkers::seen_by;
use gridlab_engine::board::{Mark, Picture, Side, Square};
use gridlab_engine::checkers::pdn::Record;
use gridlab_engine::checkers::{Level, Position, SquareNumber};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use self::file::FileGame;
use self::table::Table;
use super::code::{self, Stepper};
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

/// Whom the person plays; gridlab takes the other.
const SEATS: [(&str, Option<Side>); 3] =
    [("black", Some(Side::Black)), ("white", Some(Side::White)), ("both", None)];

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let mut seat = form.choice("you", &SEATS)?;
    let levels = Level::ALL.map(|level| (level.name(), level));
    let named = form.text("level").map(|_| form.choice("level", &levels)).transpose()?;
    let level = named.map_or(Level::Easy, |named| named.1);

    let is_new = form.asks("new") || form.has("position");
    let (mut table, from_file) = if form.asks("open") {
        let opened = FileGame::open(visit)?;
        seat = SEATS[2];
        (Table::at_start_of(opened.record.game().clone()), Some(opened))
    } else {
        (Table::read(form)?, FileGame::resume(visit)?.filter(|_| !is_new))
    };
    let person = seat.1;
    let is_turned = person == Some(Side::Black);
    table.act(visit, person, level, is_turned)?;

    let position = table.position();
    let sets = position.explain();
    let shift = bits::chosen_shift(&sets, form)?;
    let (mut padded, shifts) = bits::lesson(position, &sets, shift);
    let mut board = picture(&table);
    let stepper = Stepper::new(form, |is_plain| code::checkers::run(&sets, shift, is_plain))?;
    if let Some(look) = stepper.look() {
        let marks =
            |&(set, mark): &(u64, Mark)| code::checkers::squares(set).map(move |at| (at, mark));
        board.marks = look.iter().flat_map(marks).collect();
        board.paths.clear();
        bits::mark(&mut padded, look);
    }
    let is_stopped = form.asks("stop") && table.awaits_engine(person);
    let viewer = person.unwrap_or(Side::White);
    let board = seen_by(viewer, board);
    let padded = seen_by(viewer, padded);
    let game = &table.game;
    let start = game.positions()[0];
    let record = match &from_file {
        Some(from_file) => from_file.record.with_game(game.clone()),
        None => Record::new(game.clone()),
    };
    let is_faulty = from_file.as_ref().is_some_and(|from_file| from_file.fault.is_some());
    let mut status =
        if is_stopped { vec![message!("work-checkers-stopped")] } else { standing(&table, person) };
    status.extend((is_faulty && form.asks("open")).then(|| message!("checkers-page-has-fault")));
    let mut held =
        Form::default().with_list("route", &table.route).with_some("shift", form.text("shift"));
    if let Some(from_file) = &from_file {
        held = from_file.hold(held);
    }
    let sight = Sight {
        address: Form::default()
            .with_some("fen", (start != Position::START).then_some(start))
            .with_list("moves", game.moves())
            .with_some("ply", (table.ply < game.moves().len()).then_some(table.ply))
            .with("you", seat.0)
            .with("level", level),
        held,
        attached: from_file.iter().map(|from_file| from_file.record.to_string()).collect(),
        then: (table.awaits_engine(person) && !is_stopped).then_some(("reply", 400)),
        status,
        data: json!({
            "you": seat.0, "level": level, "levels": Level::ALL, "ply": table.ply,
            "moves": move_list(&record), "fen": position, "bits": shifts, "is_stopped": is_stopped,
            "opening_comments": record.comments(0).collect::<Vec<_>>(),
            "pdn": record.to_string(), "takes_back": !game.moves().is_empty(),
            "file": from_file.as_ref().map(|from_file| from_file.describe(game)),
        }),
        pictures: Vec::new(),
    };
    Ok(stepper.add_to(sight).with("board", board).with("bits", padded))
}

fn picture(table: &Table) -> Picture {
    let position = table.position();
    let Some(&in_hand) = table.route.last() else {
        return position.picture(table.last_move().as_slice());
    };
    let mut picture = position.picture(&[]);
    let next =
        table.choices().into_iter().filter_map(|choice| choice.route().nth(table.route.len()));
    picture.marks.extend(next.map(|square| (square.square(), Mark::Good)));
    picture.marks.extend([table.route[0], in_hand].map(|square| (square.square(), Mark::Focus)));
    picture
}

fn standing(table: &Table, person: Option<Side>) -> Vec<Message> {
    let position = table.position();
    let side = position.side_to_move();
    let last = table
        .last_move()
        .map(|played| message!("checkers-page-played", side = !side, played = played.to_string()));
    let now = match (table.game.ending().filter(|_| table.is_at_end()), table.route.last()) {
        (Some(ending), _) => message!("checkers-page-ended", ending),
        (_, Some(square)) => {
            return vec![message!("checkers-page-choose-square", square = square.to_string())];
        }
        _ if table.awaits_engine(person) => message!("checkers-page-thinking"),
        _ if position.must_capture() => {
            message!("checkers-page-must-capture", side)
        }
        _ => message!("checkers-page-to-move", side),
    };
    last.into_iter().chain([now]).collect()
}

fn move_list(record: &Record) -> Vec<Value> {
    let game = record.game();
    let entry = |(ply, played)| {
        let before: Position = game.positions()[ply];
        let number = (before.side_to_move() == Side::Black).then(|| game.move_number(ply));
        let comments: Vec<&str> = record.comments(ply + 1).collect();
        json!({ "number": number, "text": played, "comments": comments })
    };
    game.moves().iter().enumerate().map(entry).collect()
}

/// The number of the square in the field `name`, which is given as it was shown.
fn chosen(visit: &Visit, name: &str, is_turned: bool) -> Result<Option<SquareNumber>, Problem> {
    let square = visit.square(name, gridlab_engine::control::CHESS_SIZE)?;
    let upright = |at: Square| if is_turned { Square::new(7 - at.x, 7 - at.y) } else { at };
    Ok(square.map(upright).and_then(SquareNumber::of))
}
