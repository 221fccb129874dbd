use std::path::{Path, PathBuf};

use gridlab_judge::{Exercise, Language, Source};
use gridlab_messages::{Message, message};
use gridlab_native::open_exercise;
use gridlab_text::printable;
use gridlab_view::sheet::markdown::picture_files;
use gridlab_view::terminal::style::{ACCENT, paint};
use serde_json::json;

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::{Output, fresh, quoted};

#[derive(clap::Args)]
pub struct Args {
    exercise: PathBuf,
    #[arg(long, value_name = "LANGUAGE")]
    lang: Language,
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercise = open_exercise(&self.exercise)?;
        let starter = self.starter(&exercise)?;
        let folder = self.dir.clone().unwrap_or_else(|| default_folder(&exercise));
        let program = folder.join(starter.name());
        if program.symlink_metadata().is_ok() {
            let message = message!("new-exists", file = program.display().to_string());
            return Err(CommandError::input(message).help(message!("new-exists-help")));
        }
        // The folder may hold another project's README, or another exercise's.
        let is_other = |text: &String| {
            std::fs::read(folder.join("README.md")).is_ok_and(|old| old != text.as_bytes())
        };
        let statement = exercise.statement().map(|text| match is_other(&text) {
            true => (format!("{}.md", exercise.name()), text),
            false => ("README.md".into(), text),
        });
        let statement_path = statement.as_ref().map(|file| folder.join(&file.0));
        let mut files = vec![(starter.name().to_owned(), starter.text().to_owned())];
        files.extend(statement.into_iter().chain(exercise.editor_files(self.lang)));
        let texts = files.iter().map(|(name, text)| (&**name, text.as_bytes()));
        let lessons = exercise.statement().into_iter().chain(exercise.hints());
        let pictures: Vec<_> = lessons.flat_map(|text| picture_files(&text, &exercise)).collect();
        let pictures = pictures.iter().map(|(name, bytes)| (&**name, &**bytes));
        let written = fresh::write(&folder, texts.chain(pictures))?;

        let flag = format!(" --exercise {}", quoted(&self.exercise));
        let flag = if exercise.is_built_in() { "" } else { &flag };
        let run = format!("gridlab run {}{flag} --watch", quoted(&program));
        let shown = |path: &Path| path.display().to_string();
        let written: Vec<_> = written.iter().map(|path| shown(path)).collect();
        let (program, statement) = (shown(&program), statement_path.as_deref().map(shown));
        let value = json!({
            "exercise": exercise.name(), "program": program, "statement": statement, "written": written,
        });
        output.show(&value, || {
            let hint = format!("gridlab hint {}", quoted(&self.exercise));
            let hint = (!exercise.hints().is_empty()).then_some(hint);
            let steps = [
                (message!("new-read"), statement),
                (message!("new-edit"), Some(program)),
                (message!("new-judge"), Some(run)),
                (message!("new-stuck"), hint),
            ];
            let line = |(step, what): (Message, Option<String>)| {
                Some(format!("  {step:7} {}\n", paint(ACCENT, printable(&what?))))
            };
            let steps: String = steps.into_iter().filter_map(line).collect();
            format!("{}\n\n{steps}", printable(exercise.title()))
        })?;
        Ok(Answer::Yes)
    }

    fn starter(&self, exercise: &Exercise) -> Result<Source, CommandError> {
        let name = exercise.name();
        exercise.labelled_starter(self.lang).ok_or_else(|| {
            let others = Language::EVERY
                .iter()
                .copied()
                .filter(|&language| exercise.starter(language).is_some());
            let help = match others.map(Language::name).collect::<Vec<_>>().join(", ") {
                none if none.is_empty() => {
                    message!("new-no-starters")
                }
                others => message!("new-other-starters", others),
            };
            CommandError::input(message!("new-no-starter", name, language = self.lang.to_string()))
                .help(help)
        })
    }
}

fn default_folder(exercise: &Exercise) -> PathBuf {
    let name = exercise.name();
    let is_teachers = Path::new(name).join("exercise.toml").exists();
    if is_teachers { format!("{name}-work").into() } else { name.into() }
}
