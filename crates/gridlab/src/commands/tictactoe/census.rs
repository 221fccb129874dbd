use gridlab_engine::tictactoe::{self, Census};
use gridlab_messages::message;
use gridlab_view::tictactoe as view;

use super::Rules;
use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let game = self.rules.game()?;
        let census = tictactoe::census(game).ok_or_else(|| {
            CommandError::input(message!(
                "tictactoe-census-too-large",
                size = game.size().to_string()
            ))
            .help(message!("tictactoe-census-too-large-help", max = Census::MAX_SQUARES))
        })?;
        output.show(&census, || view::census(game, &census))?;
        Ok(Answer::Yes)
    }
}
