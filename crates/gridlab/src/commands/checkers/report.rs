//! A game as the JSON of `replay` and `play` has it.

use gridlab_engine::checkers::pdn::Record;
use gridlab_messages::message;
use serde_json::{Map, Value, json};

pub fn game(number: usize, record: &Record) -> Value {
    let (game, fault) = (record.game(), record.fault());
    let tags: Map<_, _> = record.tags().iter().map(|tag| (tag.0.clone(), json!(tag.1))).collect();
    json!({
        "game": number,
        "line": record.line(),
        "legal": fault.is_none(),
        "plies": game.moves().len(),
        "fen": game.position(),
        "error": fault.map(|fault| message!("checkers-fault-in-game", number, fault = fault.error.to_string())),
        "fault": fault.map(|fault| json!({
            "kind": fault.kind,
            "line": fault.error.place.map(|place| place.line),
            "move": fault.written,
            "alternatives": fault.alternatives,
        })),
        "tags": tags,
        "start": game.positions()[0],
        "moves": game.moves(),
    })
}
