//! One game of a PDN file that was opened in the page.

use gridlab_engine::checkers::pdn::{Reader, Record};
use gridlab_view::terminal::counted;
use serde_json::{Value, json};

use crate::problem::Problem;
use crate::visit::Visit;

/// The game that was asked for, and what the page says of it.
pub fn open(visit: &Visit) -> Result<(Record, Value), Problem> {
    let name = visit.file_name();
    let wanted = visit.form.number("game", 1..=u32::MAX)?.unwrap_or(1);
    let mut reader = Reader::new();
    let mut count = 0;
    let mut found = None;
    let mut take = |record| {
        count += 1;
        if count == wanted {
            found = Some(record);
        }
    };
    for line in visit.file_text().lines() {
        if visit.services.watch().cancelled() {
            return Err(Problem::took_too_long());
        }
        reader.read_line(line, &mut take);
    }
    reader.finish().into_iter().for_each(take);
    let record: Record = found.ok_or_else(|| match count {
        0 => Problem::new(format!("{name} holds no game")).help("open a file of PDN"),
        _ => Problem::new(format!("{name} has only {}", counted(count, "game"))),
    })?;

    let fault = record.fault().map(|fault| Problem::in_file(name, fault.error.clone()));
    let fault = match fault {
        // With nothing to show in its place, the game on the board stays.
        Some(error) if count == 1 && record.game().moves().is_empty() => return Err(error),
        fault => fault.map(|problem| problem.to_string()),
    };

    let tag = |name| record.tag(name).filter(|value| !["?", "*", ""].contains(value));
    let players = tag("Black").zip(tag("White")).map(|(black, white)| format!("{black} v {white}"));
    let facts = [players.as_deref(), tag("Event"), tag("Result")];
    let plies = 0..=record.game().moves().len();
    let comments = plies.flat_map(|ply| record.comments(ply).map(move |text| (ply, text)));
    let about = json!({
        "name": name, "game": wanted, "games": count,
        "facts": facts.into_iter().flatten().collect::<Vec<_>>(),
        "comments": comments.collect::<Vec<_>>(),
        "fault": fault,
    });
    Ok((record, about))
}
