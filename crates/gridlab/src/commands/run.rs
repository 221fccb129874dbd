use std::path::{Path, PathBuf};

use gridlab_engine::Watch;
use gridlab_engine::robot::World;
use gridlab_judge::{Exercise, Help, Judgement, Language, Request, Selection, Source, Verdict};
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, open_exercise, request_on};
use gridlab_trace::{Alone, Options, Trace};
use gridlab_view::report;

use super::page_traces;
use crate::error::{CommandError, CommandResult};
use crate::input::{self, Input};
use crate::output::{self, Output, SvgFile};
use crate::progress::Progress;
use crate::saves::Saves;
use crate::steps::{self, Steps};

const MAX_WORLD_BYTES: u64 = 8 << 20;
const MAX_INPUT_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(short, long, value_name = "NAME|DIR")]
    exercise: Option<PathBuf>,
    #[arg(long, value_name = "ID", conflicts_with = "world")]
    case: Option<String>,
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["case", "world"])]
    input: Option<PathBuf>,
    #[arg(long)]
    trace: bool,
    #[arg(long, value_name = "N", default_value_t = Request::DEFAULT_SEED)]
    seed: u64,
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<Language>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long)]
    open: bool,
    #[arg(long)]
    reveal: bool,
    #[arg(long)]
    quick: bool,
    #[arg(long, value_name = "STEP", value_parser = steps::parse)]
    show: Option<Help>,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    svg: SvgFile,
}

/// What one run of the command has found.
struct Judged {
    alone: Alone,
    /// The cases that its page can step through.
    traced: Vec<Alone>,
    /// A robot's only case, for a terminal to list its variables.
    walk: Option<Trace>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let mut inputs = self.program_files()?;
        inputs.extend(self.own_case());
        if inputs.iter().filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(CommandError::input(message!("input-twice")));
        }
        for written in [&self.html, &self.svg.svg].into_iter().flatten() {
            inputs.iter().try_for_each(|read| output::keep_apart(written, read))?;
        }
        let judge = Judge::new(Isolation::default())?;
        if self.watch {
            return self.on_every_save(inputs, &judge, output);
        }
        let is_text = !output.is_json();
        let progress = Progress::new(message!("command-judging"));
        let steps = self.steps(output)?;
        let judged = self.judge(&judge, is_text, &progress, &|verdict| {
            progress.change_to(message!("advice-looking"));
            steps.begin(verdict)
        })?;
        drop(progress);
        self.report(&judged, steps)?;
        Ok((judged.alone.judgement.report.verdict == Verdict::Accepted).into())
    }

    fn on_every_save(
        mut self,
        files: Vec<PathBuf>,
        judge: &Judge,
        output: &mut Output,
    ) -> CommandResult {
        if files.is_empty() {
            // It says why the folder holds no program.
            self.source(judge, None)?;
        }
        if files.iter().any(|file| file == Path::new("-")) {
            return Err(CommandError::input(message!("command-watch-needs-file")));
        }
        files.iter().try_for_each(|file| Input::read(file, MAX_WORLD_BYTES).map(drop))?;
        let watched: Vec<PathBuf> =
            [self.file.clone()].into_iter().chain(self.own_case()).collect();
        let is_text = !output.is_json();
        loop {
            let saves = Saves::since_now(&watched);
            let steps = self.steps(output)?.on_a_clear_screen();
            let judged = self.judge(judge, is_text, &saves, &|verdict| steps.begin(verdict));
            if saves.any() {
                continue;
            }
            match judged {
                Ok(judged) => {
                    self.report(&judged, steps)?;
                    // The browser has the page now; later saves only rewrite it.
                    (self.html, self.open) = (self.page(), false);
                }
                // The next save may fix it.
                Err(error) => {
                    output.clear()?;
                    output.fail(&error);
                }
            }
            output.flush()?;
            output::tell(format!(
                "\n{}",
                message!("command-watching", file = self.file.display().to_string())
            ));
            saves.wait();
        }
    }

    /// The file with the student's own world or input.
    fn own_case(&self) -> Option<PathBuf> {
        self.world.clone().or(self.input.clone())
    }

    fn page(&self) -> Option<PathBuf> {
        self.html.clone().or_else(|| self.open.then(page_in_cache))
    }

    fn exercise(&self) -> Result<Option<Exercise>, CommandError> {
        Ok(self.exercise.as_deref().map(open_exercise).transpose()?)
    }

    fn source(&self, judge: &Judge, exercise: Option<&Exercise>) -> Result<Source, CommandError> {
        input::program(&self.file, self.lang, exercise, judge)
    }

    /// The files that the program is made of.
    fn program_files(&self) -> Result<Vec<PathBuf>, CommandError> {
        if !self.file.is_dir() {
            return Ok(vec![self.file.clone()]);
        }
        Ok(gridlab_native::program_files(&self.file)?)
    }

    fn steps<'a>(&self, output: &'a mut Output) -> Result<Steps<'a>, CommandError> {
        Steps::new(output, self.show, self.command(), self.selection())
    }

    fn judge(
        &self,
        judge: &Judge,
        is_text: bool,
        watch: &dyn Watch,
        on_verdict: &dyn Fn(&Judgement) -> bool,
    ) -> Result<Judged, CommandError> {
        let exercise = self.exercise()?;
        let source = self.source(judge, exercise.as_ref())?;
        let read_world = |path: &PathBuf| Input::read(path, MAX_WORLD_BYTES)?.parse(World::read);
        let world = self.world.as_ref().map(read_world).transpose()?;
        let input =
            self.input.as_ref().map(|path| Input::read(path, MAX_INPUT_BYTES)).transpose()?;

        let mut request = request_on(exercise.as_ref());
        (request.seed, request.threads) = (self.seed, rayon::current_num_threads());
        request.reveal = self.reveal;
        request.quick = self.quick;
        request.selection = match (&self.case, &world, &input) {
            (Some(id), ..) => Selection::Case(id),
            (_, Some((world, start)), _) => Selection::World(world, *start),
            (.., Some(input)) => Selection::Input(&input.text),
            _ => Selection::All,
        };
        let alone = if self.trace || input.is_some() {
            let options = Options { trace: self.trace, repair: None };
            gridlab_trace::run(judge.pipeline(), &source, request, options, watch)?
        } else {
            let judgement = judge.pipeline().run_in_steps(&source, request, watch, on_verdict)?;
            Alone { judgement, trace: None }
        };
        let mut traced = Vec::new();
        if self.page().is_some() && (self.trace || !self.quick) {
            traced = page_traces::record(judge, &alone, request, watch);
        }
        // A whole run has one trial too, if a limit ends it there.
        let is_one_case = !matches!(request.selection, Selection::All);
        let mut walks = alone.judgement.trials.iter().filter_map(|trial| trial.walk());
        let has_one_walk = is_one_case && walks.any(|walk| !walk.steps.is_empty());
        let lists_variables = has_one_walk && is_text && !self.trace && !self.quick;
        let record =
            || gridlab_trace::record(judge.pipeline(), &alone.judgement, request, None, watch);
        let walk = lists_variables.then(record).and_then(Result::ok).flatten();
        Ok(Judged { alone, traced, walk })
    }

    fn report(&self, judged: &Judged, steps: Steps) -> Result<(), CommandError> {
        let Judged { alone, traced, walk } = judged;
        let judgement = &alone.judgement;
        let page = self.page();
        if let Some(path) = &page {
            output::save(path, report::page_with_traces(judgement, traced))?;
        }
        if let Some(picture) = judgement.featured().and_then(|trial| trial.picture()) {
            self.svg.save(|| Ok(picture))?;
        } else if let Some(path) = &self.svg.svg {
            output::tell(message!("command-no-picture", path = path.display().to_string()));
        }
        let output = match self.trace || self.input.is_some() {
            true => steps.finish_alone(alone, self.input.is_some())?,
            false => steps.finish(judgement)?,
        };
        if let Some(walk) = walk {
            output.show(&(), || report::robots_steps(walk, &judgement.source))?;
        }
        if let Some(path) = page.filter(|_| self.open) {
            output.flush()?;
            output::open(std::path::absolute(&path).unwrap_or(path).as_os_str());
        }
        Ok(())
    }

    /// The flags that choose the cases, if not all are run.
    fn selection(&self) -> String {
        let case = self.case.iter().map(|id| format!(" --case {}", output::quoted(id.as_ref())));
        let world = self.world.iter().map(|path| format!(" --world {}", output::quoted(path)));
        let input = self.input.iter().map(|path| format!(" --input {}", output::quoted(path)));
        case.chain(world).chain(input).collect()
    }

    /// The command that judges the same program on the same cases.
    fn command(&self) -> String {
        let mut command = format!("gridlab run {}", output::quoted(&self.file));
        command.extend(
            self.exercise.as_deref().map(|path| format!(" --exercise {}", output::quoted(path))),
        );
        command.extend(self.lang.map(|language| format!(" --lang {}", language.name())));
        command
            .extend((self.seed != Request::DEFAULT_SEED).then(|| format!(" --seed {}", self.seed)));
        command.extend(self.reveal.then_some(" --reveal"));
        command
    }
}

fn page_in_cache() -> PathBuf {
    let folder = gridlab_native::cache_folder()
        .filter(|folder| folder.is_dir())
        .unwrap_or_else(std::env::temp_dir);
    folder.join("gridlab-report.html")
}
