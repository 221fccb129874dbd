//! One game of a PDN file that was opened in the page.
//!
//! The whole file comes once. After that the page sends the one game back with each request.

use gridlab_engine::checkers::Game;
use gridlab_engine::checkers::pdn::{self, Reader, Record};
use gridlab_messages::message;
use serde_json::{Value, json};

use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

pub struct FileGame {
    pub record: Record,
    file_name: String,
    /// Which of the file's games it is, from 1.
    number: u32,
    count: u32,
    /// What is wrong with it in the file.
    pub fault: Option<String>,
}

impl FileGame {
    /// The game that was asked for, of the file that was just opened.
    pub fn open(visit: &Visit) -> Result<Self, Problem> {
        let name = visit.file_name();
        let number = visit.form.number("game", 1..=u32::MAX)?.unwrap_or(1);
        let mut reader = Reader::new();
        let mut count = 0;
        let mut found = None;
        let mut take = |record| {
            count += 1;
            if count == number {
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
            0 => Problem::new(message!("checkers-page-no-game", name))
                .help(message!("checkers-page-no-game-help")),
            _ => Problem::new(message!("checkers-too-few-games", name, games = count)),
        })?;

        let fault = match record.fault().map(|fault| Problem::in_file(name, fault.error.clone())) {
            // With nothing to show in its place, the game on the board stays.
            Some(problem) if count == 1 && record.game().moves().is_empty() => return Err(problem),
            fault => fault.map(|problem| problem.to_string()),
        };
        Ok(Self { record, file_name: name.into(), number, count, fault })
    }

    /// The game that an earlier request opened, if the page has sent one back.
    pub fn resume(visit: &Visit) -> Result<Option<Self>, Problem> {
        let form = &visit.form;
        let Some(count) = form.number("games", 1..=u32::MAX)? else { return Ok(None) };
        let number = form.number("game", 1..=count)?.unwrap_or(1);
        let record = pdn::read(&visit.file_text()).into_iter().next();
        let fault = form.text("fault").map(String::from);
        Ok(record.map(|record| Self {
            record,
            file_name: visit.file_name().into(),
            number,
            count,
            fault,
        }))
    }

    /// Adds the fields that [`FileGame::resume`] reads.
    pub fn hold(&self, held: Form) -> Form {
        held.with("file", &self.file_name)
            .with("game", self.number)
            .with("games", self.count)
            .with_some("fault", self.fault.as_ref())
    }

    /// What the page says of it, where `game` is on the board.
    pub fn describe(&self, game: &Game) -> Value {
        let tag = |name| self.record.tag(name).filter(|value| !["?", "*", ""].contains(value));
        let players = tag("Black")
            .zip(tag("White"))
            .map(|(black, white)| message!("checkers-players", black, white).to_string());
        let facts = [players.as_deref(), tag("Event"), tag("Result")];
        let is_changed = game.moves() != self.record.game().moves();
        json!({
            "name": self.file_name, "game": self.number, "games": self.count,
            "facts": facts.into_iter().flatten().collect::<Vec<_>>(),
            "fault": self.fault, "is_changed": is_changed,
        })
    }
}
