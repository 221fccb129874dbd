use gridlab_engine::checkers::{Game, Position};
use gridlab_engine::{ParseError, Place};

use crate::error::CommandError;
use crate::input::Input;

/// The flags that give a position.
#[derive(clap::Args)]
pub struct Start {
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
}

impl Start {
    pub fn game(&self) -> Result<Game, CommandError> {
        let mut game = Game::new(match self.fen.as_deref() {
            None => Position::START,
            Some(text) => Input::position("--fen", text)?.parse(str::parse)?,
        });
        let after = Input::argument("--after", self.after.as_deref().unwrap_or_default());
        after.parse(|text| play_all(&mut game, text))?;
        Ok(game)
    }
}

/// Plays the moves of `text`, which may be numbered.
fn play_all(game: &mut Game, text: &str) -> Result<(), ParseError> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    for word in words.filter_map(|word| word.rsplit('.').next()).filter(|word| !word.is_empty()) {
        let played = game.position().read_move(word);
        game.play(played.map_err(|error| error.at(Place::of(word, text)))?)?;
    }
    Ok(())
}
