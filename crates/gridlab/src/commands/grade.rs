use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gridlab_classroom::{
    Adjustments, Assignment, Class, Folder, Grader, Layout, Options, Terms, Worksheet,
};
use gridlab_judge::Exercise;
use gridlab_messages::message;
use gridlab_native::{Confinement, Isolation, Judge, open_course, open_exercise, random_seed};
use gridlab_view::{classroom, report};

use super::grade_options::KeptOptions;
use crate::clock::{self, seconds_since_1970};
use crate::disk::{Disk, open_output};
use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::submissions;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ZIP|DIR")]
    submissions: PathBuf,
    #[arg(short, long, value_name = "NAME|DIR", required_unless_present = "course", num_args = 1..)]
    exercise: Vec<PathBuf>,
    #[arg(long, value_name = "DIR|ZIP", conflicts_with = "exercise")]
    course: Option<PathBuf>,
    #[arg(long, value_name = "TITLE", requires = "course", conflicts_with = "exercise")]
    part: Option<String>,
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    options: KeptOptions,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    no_sandbox: bool,
    #[arg(long)]
    quick: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let Assignment { mut exercises, terms } = self.assignment()?;
        let (options, sheet) =
            self.options.over(Options { terms, ..Options::kept_in(&Disk::at(&self.out)) })?;
        if options.partial {
            exercises = exercises.into_iter().map(Exercise::with_partial_credit).collect();
        }
        let worksheet = sheet.as_ref().map(|path| self.read(path, &options.layout, &exercises));
        let worksheet = worksheet.transpose()?;
        let folders = self.exercise.iter().filter(|path| path.join("exercise.toml").is_file());
        let own: Vec<&Path> = folders
            .chain(&self.course)
            .chain(&sheet)
            .chain([&self.out])
            .map(|path| &**path)
            .collect();
        let download = submissions::open(&self.submissions, &own)?;
        let isolation = self.isolation()?;

        let folder = open_output(&self.out, &self.submissions)?;
        options.keep(&folder)?;
        // A mistake in the file is told before the long work.
        Adjustments::read(&folder)?;
        let judge = Judge::new(isolation)?;
        let guard =
            |language| submissions::keep_private(&judge, language, &[&self.submissions, &self.out]);
        let run = random_seed().to_string();
        let mut grader =
            Grader::new(judge.pipeline(), &exercises, folder.seed(self.seed, random_seed)?)?
                .in_run(&run);
        if isolation.confine && Confinement::available().files {
            grader = grader.guarded_by(&guard);
        }
        let threads = rayon::current_num_threads();
        let progress = Progress::new(message!("class-grading"));
        let grades = grader.grade(&download, &folder, threads, &report::page, &progress)?;
        let mut class = Class { grades, worksheet, options };
        class.keep(&folder)?;
        let (mut grades, written) =
            classroom::publish(&class, &Adjustments::read(&folder)?, &folder, clock::now())?;
        drop(progress);
        let mut summary = classroom::text(&grades, &written);
        if class.grades.awaits_diagnosis() && !self.quick {
            if !output.is_json() {
                output.say(&format!("{summary}\n{}\n", message!("advice-class-diagnosing")))?;
            }
            let progress = Progress::new(message!("advice-class-progress"));
            let grader = grader.diagnosing();
            grader.finish_each(&download, &folder, threads, &report::page, &progress)?;
            class.grades = grader.grade(&download, &folder, threads, &report::page, &())?;
            class.keep(&folder)?;
            (grades, _) =
                classroom::publish(&class, &Adjustments::read(&folder)?, &folder, clock::now())?;
            summary = classroom::diagnosis_text(&grades);
        }
        output.show(&grades, || summary)?;

        match grades.students.iter().filter(|student| student.fault).count() {
            0 => Ok(Answer::Yes),
            count => Err(CommandError::system(message!("class-faults", count))
                .help(message!("class-faults-help"))),
        }
    }

    fn assignment(&self) -> Result<Assignment, CommandError> {
        if let Some(course) = &self.course {
            return Ok(Assignment::of(&open_course(course)?, self.part.as_deref())?);
        }
        let exercises = self.exercise.iter().map(|name| open_exercise(name));
        Ok(Assignment { exercises: exercises.collect::<Result<_, _>>()?, terms: Terms::default() })
    }

    fn read(
        &self,
        path: &Path,
        layout: &Layout,
        exercises: &[Exercise],
    ) -> Result<Worksheet, CommandError> {
        for name in [Folder::WORKSHEET, Folder::CHANGES, Folder::TABLE] {
            output::keep_apart(&self.out.join(name), path)?;
        }
        let input = Input::read(path, Worksheet::MAX_BYTES)?;
        let worksheet = input.parse(|text| Worksheet::read(text, layout, exercises))?;
        let now = SystemTime::now();
        let saved =
            path.metadata().and_then(|file| file.modified()).map_or(now, |saved| saved.min(now));
        Ok(worksheet.downloaded_at(seconds_since_1970(saved)))
    }

    fn isolation(&self) -> Result<Isolation, CommandError> {
        let confinement = Confinement::available();
        let can_confine = confinement.is_full();
        if !can_confine && !self.no_sandbox {
            let help = message!("class-cannot-confine-help", remedy = confinement.remedy());
            return Err(CommandError::system(message!("class-cannot-confine")).help(help));
        }
        // Where the flag is only leave to go on, what confinement there is still helps.
        Ok(Isolation { confine: !(self.no_sandbox && can_confine), user: None })
    }
}
