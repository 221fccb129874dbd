mod tally;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridlab_engine::checkers::pdn::{Reader, Record};
use gridlab_messages::message;
use gridlab_view::checkers as view;
use gridlab_view::terminal::grouped;
use serde_json::json;

use self::tally::{Tally, is_judged};
use super::report;
use crate::error::{CommandError, CommandResult};
use crate::input::Stream;
use crate::output::{JsonList, Output, SvgFile};

/// Some collections are one long line.
const MAX_LINE_BYTES: usize = 64 << 20;

/// A file that goes past one of these is no game file, and is not read to its end.
const MAX_GAME_LINES: usize = 200_000;
const MAX_REFUSED_GAMES: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = crate::cli::within::<u32>(1..=u32::MAX))]
    game: Option<u32>,
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    #[command(flatten)]
    svg: SvgFile,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        if self.prints_pdn() && output.is_json() {
            return Err(CommandError::input(message!("checkers-two-outputs"))
                .help(message!("checkers-two-outputs-help")));
        }
        self.svg.spare(Some(&self.file))?;
        let mut stream = Stream::open(&self.file, MAX_LINE_BYTES)?;
        let (mut tally, mut list) = (Tally::default(), JsonList::new("games"));
        let mut read =
            |copy: &mut dyn Write| self.read(&mut stream, &mut tally, &mut list, output, copy);
        let done = match self.pdn.as_deref().filter(|_| !self.prints_pdn()) {
            Some(path) => self.copy_to(path, read),
            None => read(&mut io::sink()).map(drop),
        };
        if output.is_json() && tally.games > 0 {
            list.end(output, done.as_ref().err())?;
        }
        done?;
        if !output.is_json() && !self.prints_pdn() {
            output.text(&tally.summary(self.ply, self.pdn.as_deref()))?;
        }
        if tally.refused > 0 {
            return Err(CommandError::input(message!(
                "checkers-refused",
                name = &stream.name,
                games = tally.refused
            )));
        }
        Ok((tally.legal == tally.games).into())
    }

    fn prints_pdn(&self) -> bool {
        self.pdn.as_deref() == Some(Path::new("-"))
    }

    /// The one game that the flags are about, if they are about one.
    fn chosen(&self) -> Option<usize> {
        let shows_a_position = self.ply.is_some() || self.svg.svg.is_some();
        self.game.map(|number| number as usize).or(shows_a_position.then_some(1))
    }

    /// Saves what `read` writes, unless it fails or says that it wrote nothing.
    fn copy_to(
        &self,
        path: &Path,
        read: impl FnOnce(&mut dyn Write) -> Result<bool, CommandError>,
    ) -> Result<(), CommandError> {
        if path.canonicalize().is_ok_and(|path| self.file.canonicalize().ok() == Some(path)) {
            return Err(CommandError::input(message!("checkers-pdn-replaces-input"))
                .help(message!("checkers-pdn-replaces-input-help")));
        }
        let mut result = None;
        let saved = gridlab_text::save_with(path, |file| match result.insert(read(file)) {
            Ok(true) => Ok(()),
            _ => Err(io::ErrorKind::Other.into()),
        });
        match result.transpose()? {
            Some(false) => Ok(()),
            _ => saved.map_err(|error| CommandError::writing(path, &error)),
        }
    }

    /// Reports each game as soon as it is read, and says whether any was legal.
    fn read(
        &self,
        stream: &mut Stream,
        tally: &mut Tally,
        list: &mut JsonList,
        output: &mut Output,
        copy: &mut dyn Write,
    ) -> Result<bool, CommandError> {
        let (name, mut number) = (stream.name.clone(), 0);
        each_record(stream, |record| {
            number += 1;
            if self.chosen().is_some_and(|chosen| chosen != number) {
                return Ok(true);
            }
            if let (Some(path), None) = (&self.pdn, record.fault()) {
                let text = format!("{}{record}", if tally.legal > 0 { "\n" } else { "" });
                match self.prints_pdn() {
                    true => output.raw(gridlab_text::printable(&text).as_bytes())?,
                    false => copy
                        .write_all(text.as_bytes())
                        .map_err(|e| CommandError::writing(path, &e))?,
                }
            }
            self.report(&name, number, &record, list, output)?;
            tally.add(number, record);
            if tally.refused > MAX_REFUSED_GAMES {
                let limit = grouped(MAX_REFUSED_GAMES);
                return Err(CommandError::input(message!(
                    "checkers-too-many-refused",
                    name,
                    limit
                ))
                .help(message!("checkers-too-many-refused-help")));
            }
            Ok(self.chosen().is_none())
        })?;
        match (tally.games, number) {
            (0, 0) => Err(CommandError::input(message!("checkers-no-games", name))
                .help(message!("checkers-no-games-help"))),
            (0, _) => {
                Err(CommandError::input(message!("checkers-too-few-games", name, games = number))
                    .help(message!("checkers-too-few-games-help", number)))
            }
            _ => Ok(tally.legal > 0),
        }
    }

    fn report(
        &self,
        name: &str,
        number: usize,
        record: &Record,
        list: &mut JsonList,
        output: &mut Output,
    ) -> Result<(), CommandError> {
        let game = record.game();
        let ply = self.ply.unwrap_or(game.moves().len());
        let Some(position) = game.positions().get(ply) else {
            let cause = match record.fault() {
                Some(fault) => message!(
                    "checkers-no-ply-after-fault",
                    number,
                    ply,
                    fault = fault.error.to_string()
                ),
                None => message!("checkers-no-ply", number, ply),
            };
            return Err(CommandError::input(cause)
                .help(message!("checkers-no-ply-help", last = game.moves().len())));
        };
        if is_judged(record) {
            self.svg.save(|| Ok(position.picture(&game.moves()[ply.saturating_sub(1)..ply])))?;
        }
        let text = || view::record(number, record) + &view::fault(name, record);
        if output.is_json() {
            let mut entry = report::game(number, record);
            if self.ply.is_some() {
                entry["shown"] = json!({"ply": ply, "fen": position});
            }
            list.push(output, entry)
        } else if !self.prints_pdn() {
            output.text(&text())
        } else if record.fault().is_some() {
            anstream::stderr().write_all(text().as_bytes()).map_err(CommandError::printing)
        } else {
            Ok(())
        }
    }
}

/// Hands the records of `stream` to `take`, for as long as it asks for more.
fn each_record(
    stream: &mut Stream,
    mut take: impl FnMut(Record) -> Result<bool, CommandError>,
) -> Result<(), CommandError> {
    let mut reader = Reader::new();
    let mut game_start = 0;
    while let Some((number, line)) = stream.next_line()? {
        if number - game_start > MAX_GAME_LINES {
            let cause = message!("checkers-endless-game", max = MAX_GAME_LINES);
            return Err(CommandError::input(message!(
                "command-error-in-line",
                file = &stream.name,
                line = number,
                cause
            ))
            .help(message!("checkers-endless-game-help")));
        }
        if line.contains('\0') {
            return Err(CommandError::input(message!("command-not-text", name = &stream.name))
                .help(message!("checkers-not-text-help")));
        }
        let mut more = Ok(true);
        reader.read_line(&line, |record| {
            game_start = number;
            if matches!(more, Ok(true)) {
                more = take(record);
            }
        });
        if !more? {
            return Ok(());
        }
    }
    reader.finish().map(take).transpose().map(drop)
}
