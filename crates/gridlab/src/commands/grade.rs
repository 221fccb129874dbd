use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use gridlab_classroom::{
    Adjustments, Assignment, Class, Download, Folder, Grader, Layout, Options, Terms, Worksheet,
};
use gridlab_judge::Exercise;
use gridlab_messages::message;
use gridlab_moodle::{Address, Reading, fetch};
use gridlab_native::{Confinement, Isolation, Judge, open_course, open_exercise, random_seed};
use gridlab_view::{classroom, report};

use super::grade_options::KeptOptions;
use crate::clock::{self, seconds_since_1970};
use crate::disk::{Disk, open_output};
use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::moodle::Connection;
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::submissions;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ZIP|DIR|URL")]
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

/// Where the work comes from.
enum Source {
    Files(Download),
    Moodle(Connection),
}

fn from_moodle(
    connection: &Connection,
    folder: &Arc<Folder>,
) -> Result<(Download, Reading), CommandError> {
    Reading::check_folder(folder, &connection.address)?;
    let reading =
        connection.talk(message!("moodle-fetching"), async |moodle| fetch(moodle, folder).await)?;
    let download = reading.download(folder)?;
    reading.adopt(folder)?;
    Ok((download, reading))
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let Assignment { mut exercises, terms } = self.assignment()?;
        let address = self.address()?;
        let kept = Options { terms, ..Options::kept_in(&Disk::at(&self.out)) };
        let (mut options, sheet) = match address {
            Some(_) => (self.options.over_for_moodle(kept)?, None),
            None => self.options.over(kept)?,
        };
        if options.partial {
            exercises = exercises.into_iter().map(Exercise::with_partial_credit).collect();
        }
        let worksheet = sheet.as_ref().map(|path| self.read(path, &options.layout, &exercises));
        let worksheet = worksheet.transpose()?;
        let source = match address {
            Some(address) => Source::Moodle(Connection::to(&address)?),
            None => Source::Files(self.download(&sheet)?),
        };
        let isolation = self.isolation()?;

        let folder = Arc::new(open_output(&self.out, &self.submissions)?);
        options.keep(&folder)?;
        // A mistake in the file is told before the long work.
        Adjustments::read(&folder)?;
        let download = match source {
            Source::Files(download) => download,
            Source::Moodle(connection) => {
                let (download, reading) = from_moodle(&connection, &folder)?;
                options.terms = options.terms.with_roster(reading.roster);
                download
            }
        };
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
        if class.options.terms.roster.is_some() {
            summary +=
                &format!("\n{}\n", message!("moodle-next", folder = output::quoted(&self.out)));
        }
        output.show(&grades, || summary)?;

        match grades.students.iter().filter(|student| student.fault).count() {
            0 => Ok(Answer::Yes),
            count => Err(CommandError::system(message!("class-faults", count))
                .help(message!("class-faults-help"))),
        }
    }

    fn address(&self) -> Result<Option<Address>, CommandError> {
        let text = self.submissions.to_string_lossy();
        let is_address = Address::is_meant(&text) && !self.submissions.exists();
        Ok(is_address.then(|| Address::parse(&text)).transpose()?)
    }

    fn download(&self, sheet: &Option<PathBuf>) -> Result<Download, CommandError> {
        let folders = self.exercise.iter().filter(|path| path.join("exercise.toml").is_file());
        let own = folders.chain(&self.course).chain(sheet).chain([&self.out]);
        Ok(submissions::open(&self.submissions, &Vec::from_iter(own.map(PathBuf::as_path)))?)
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
