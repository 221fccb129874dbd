mod table;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridlab_engine::board::Side;
use gridlab_engine::checkers::Level;
use gridlab_engine::checkers::pdn::{self, Record};
use gridlab_messages::message;
use serde_json::json;

use self::table::Table;
use super::{Start, report};
use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{Output, SvgFile};
use crate::progress::seconds;

const MAX_GAME_BYTES: u64 = 2 * pdn::MAX_TEXT_BYTES as u64;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "easy", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Level::ALL.map(Level::name))
        .try_map(|name| level_named(&name).ok_or_else(|| message!("checkers-no-level").to_string())))]
    level: Level,
    #[arg(long, visible_alias = "as", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["black", "white"])
        .map(|name| if name.eq_ignore_ascii_case("black") { Side::Black } else { Side::White }))]
    side: Option<Side>,
    #[command(flatten)]
    start: Start,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "after"])]
    resume: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    time: Duration,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    svg: SvgFile,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        [&self.resume, &self.save].iter().try_for_each(|file| self.svg.spare(file.as_deref()))?;
        self.save.as_deref().map_or(Ok(()), spare_collection)?;
        let game = match &self.resume {
            Some(path) => saved_game(path)?.game().clone(),
            None => self.start.game()?,
        };
        let seed = self.seed.unwrap_or_else(gridlab_native::random_seed);
        let record = Table::new(&self, game, seed, output).play()?;
        let game = record.game();
        self.svg.save(|| Ok(game.position().picture(game.moves().last().copied().as_slice())))?;
        output.show(&json!({"games": [report::game(1, &record)]}), String::new)?;
        Ok(Answer::Yes)
    }
}

fn level_named(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
}

/// Saving replaces a file before the first move, which must not cost its owner many games.
fn spare_collection(path: &Path) -> Result<(), CommandError> {
    let is_one_game = |input: Input| pdn::read(&input.text).len() <= 1;
    if !path.is_file() || Input::read(path, MAX_GAME_BYTES).is_ok_and(is_one_game) {
        return Ok(());
    }
    let cause = message!("checkers-save-would-replace", file = path.display().to_string());
    Err(CommandError::input(cause).help(message!("checkers-save-would-replace-help")))
}

fn saved_game(path: &Path) -> Result<Record, CommandError> {
    let input = Input::read(path, MAX_GAME_BYTES)?;
    let [record] = pdn::read(&input.text).try_into().map_err(|records: Vec<_>| {
        CommandError::input(message!(
            "checkers-resume-takes-one",
            file = &input.name,
            games = records.len()
        ))
        .help(message!("checkers-resume-takes-one-help"))
    })?;
    input.parse(|_| record.fault().map_or(Ok(()), |fault| Err(fault.error.clone())))?;
    Ok(record)
}
