use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use gridlab_judge::{Exercise, Language, Source, fingerprint};
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, cache_folder, exercise_named_in, open_exercise};
use gridlab_text::printable;
use gridlab_view::sheet::markdown::for_terminal;
use gridlab_view::terminal::indent;
use gridlab_view::terminal::style::{FAINT, STRONG, paint};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{self, Output};

#[derive(clap::Args)]
pub struct Args {
    exercise: Option<PathBuf>,
    #[arg(short, long, value_name = "N", value_parser = crate::cli::within::<u16>(1..=u16::MAX))]
    number: Option<u16>,
    #[arg(long, conflicts_with = "number")]
    all: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = self.exercise()?;
        let (name, hints) = (exercise.name(), exercise.hints());
        let total = hints.len();
        let counter = counter(name, &hints);
        let seen =
            counter.as_ref().and_then(|path| fs::read_to_string(path).ok()?.parse::<u16>().ok());
        let next = seen.map_or(1, |seen| usize::from(seen) + 1);
        let numbers = match self.number.map(usize::from) {
            _ if total == 0 => return Err(CommandError::input(message!("hint-none", name))),
            Some(number) if number > total => {
                let error = CommandError::input(message!("hint-no-such", name, number));
                return Err(error.help(message!("hint-no-such-help", total)));
            }
            Some(number) => number..=number,
            None if self.all || next > total => 1..=total,
            None => next..=next,
        };
        let last = *numbers.end();
        let remember = |path: PathBuf| {
            fs::create_dir_all(path.parent()?).ok()?;
            gridlab_text::save(&path, last.to_string()).ok()
        };
        let footer = match counter.and_then(remember) {
            _ if last == total => message!("hint-last"),
            Some(()) => message!("hint-next"),
            None => message!("hint-next-by-number", number = last + 1),
        };
        let given =
            numbers.clone().map(|number| json!({"number": number, "text": hints[number - 1]}));
        let value = json!({"exercise": name, "total": total, "hints": Vec::from_iter(given)});
        output.show(&value, || {
            let hint = |number: usize| {
                let heading = printable(&message!("hint-heading", number, total, name).to_string());
                let text = for_terminal(&hints[number - 1]);
                format!("{}\n\n{}\n", paint(STRONG, heading), indent(&text))
            };
            numbers.map(hint).collect::<String>() + &paint(FAINT, footer) + "\n"
        })?;
        Ok(Answer::Yes)
    }

    fn exercise(&self) -> Result<Exercise, CommandError> {
        let unknown = |what: &str| {
            CommandError::input(message!("hint-unknown-exercise", what))
                .help(message!("hint-unknown-exercise-help"))
        };
        let source = match self.exercise.as_deref() {
            Some(file) if file.is_file() && !is_exercise(file) => read(file)?,
            Some(name) => match program_in(name) {
                Some(source) => source,
                None => return Ok(open_exercise(name)?),
            },
            None if Path::new("exercise.toml").is_file() => {
                return Ok(open_exercise(".".as_ref())?);
            }
            None => program_in(".".as_ref())
                .ok_or_else(|| unknown(&message!("hint-this-folder").to_string()))?,
        };
        if let Some(exercise) = exercise_named_in(&source)? {
            return Ok(exercise);
        }
        let mode = Judge::new(Isolation::default())?.pipeline().implied_exercise(&source)?;
        Ok(Exercise::built_in(
            mode.ok_or_else(|| unknown(&output::quoted(source.name().as_ref())))?,
        )?)
    }
}

fn read(file: &Path) -> Result<Source, CommandError> {
    let input = Input::read(file, Source::MAX_BYTES)?;
    Ok(Source::new(&input.name, &input.text, None)?)
}

fn is_exercise(file: &Path) -> bool {
    let is_zip = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    is_zip || file.ends_with("exercise.toml")
}

/// A program of a student's `folder`, if those there name one exercise.
fn program_in(folder: &Path) -> Option<Source> {
    let files = fs::read_dir(folder).ok().filter(|_| !folder.join("exercise.toml").exists())?;
    let files = files.flatten().map(|entry| entry.path());
    let programs =
        files.filter(|path| path.is_file() && Language::of_name(&path.to_string_lossy()).is_some());
    let named = |source: Source| Some((source.named_exercise()?.to_owned(), source));
    let mut by_name: BTreeMap<_, _> =
        programs.filter_map(|file| named(read(&file).ok()?)).collect();
    by_name.pop_first().filter(|_| by_name.is_empty()).map(|(_, source)| source)
}

/// The file that holds how many of these hints have been given.
fn counter(name: &str, hints: &[String]) -> Option<PathBuf> {
    let key = fingerprint(hints.iter().map(String::as_bytes).chain([name.as_bytes()]));
    Some(cache_folder()?.join("hints").join(key))
}
