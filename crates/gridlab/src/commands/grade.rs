use std::path::{Path, PathBuf};

use gridlab_classroom::{Adjustments, Class, Column, Download, Folder, Grader, Layout, Worksheet};
use gridlab_judge::Exercise;
use gridlab_native::{Confinement, Isolation, open_exercise};
use gridlab_view::terminal::counted;
use gridlab_view::{classroom, report};

use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{self, Output};
use crate::progress::Progress;
use crate::publish::{WORKSHEET, publish};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ZIP|DIR")]
    submissions: PathBuf,
    #[arg(short, long, value_name = "NAME|DIR", required = true, num_args = 1..)]
    exercise: Vec<PathBuf>,
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "CSV")]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = "WHAT=TITLE", requires = "worksheet", value_parser = column)]
    column: Vec<(Column, String)>,
    #[arg(long, value_name = "N", requires = "worksheet", value_parser = maximum)]
    max_grade: Option<f64>,
    #[arg(long, value_name = "PERCENT_A_DAY", value_parser = percentage)]
    late_penalty: Option<f64>,
    #[arg(long)]
    partial: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long)]
    no_sandbox: bool,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let exercises = self.exercise.iter().map(|name| open_exercise(name));
        let mut exercises = exercises.collect::<Result<Vec<_>, _>>()?;
        if self.partial {
            exercises = exercises.into_iter().map(Exercise::with_partial_credit).collect();
        }
        let worksheet =
            self.worksheet.as_deref().map(|it| self.read(it, &exercises)).transpose()?;
        let folders = self.exercise.iter().filter(|it| it.join("exercise.toml").is_file());
        let own: Vec<&Path> =
            folders.chain(&self.worksheet).chain([&self.out]).map(|it| &**it).collect();
        let download = Download::open(&self.submissions, &own)?;
        let isolation = self.isolation()?;

        let folder = Folder::open(&self.out, &download)?;
        // A mistake in the file is told before the long work.
        Adjustments::read(&self.out)?;
        let grader = Grader::new(exercises.clone(), folder.seed(self.seed)?, isolation)?;
        let threads = rayon::current_num_threads();
        let page =
            |judgements: &[_], name: &str| report::feedback_page(judgements, name, &exercises);
        let grades = grader.grade(&download, &folder, threads, &page, &Progress::new("Grading"))?;
        let mut class = Class::new(grades);
        class.worksheet = worksheet;
        class.late_penalty = self.late_penalty;
        folder.keep(&class)?;
        let (grades, written) = publish(&class, &Adjustments::read(&self.out)?, &folder)?;
        output.show(&grades, || classroom::text(&grades, &written))?;

        match grades.students.iter().filter(|student| student.fault).count() {
            0 => Ok(Answer::Yes),
            count => Err(CommandError::system(format!("gridlab could not grade {}, through no fault of theirs", counted(count, "student")))
                .help("mend the cause given for each, and run the same command again; finished work is kept")),
        }
    }

    fn read(&self, worksheet: &Path, exercises: &[Exercise]) -> Result<Worksheet, CommandError> {
        for name in [WORKSHEET, "grades.csv"] {
            output::keep_apart(&self.out.join(name), worksheet)?;
        }
        let mut layout = Layout::default();
        (layout.columns, layout.maximum) = (self.column.clone(), self.max_grade);
        Input::read(worksheet, Worksheet::MAX_BYTES)?
            .parse(|it| Worksheet::read(it, &layout, exercises))
    }

    fn isolation(&self) -> Result<Isolation, CommandError> {
        let confinement = Confinement::available();
        let can_confine = confinement.is_full();
        if !can_confine && !self.no_sandbox {
            return Err(CommandError::system("this system cannot confine students' programs, so they could read or change your files").help(
                format!("{} (gridlab exercise gradescope); or, if you trust every program, give --no-sandbox", confinement.remedy()),
            ));
        }
        // Where the flag is only leave to go on, what confinement there is still helps.
        Ok(Isolation { confine: !(self.no_sandbox && can_confine), user: None })
    }
}

fn column(text: &str) -> Result<(Column, String), String> {
    let (what, title) = text.split_once('=').ok_or("write it as in grade=Note")?;
    Ok((what.trim().parse()?, title.trim().into()))
}

fn maximum(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= 1e9);
    number.ok_or_else(|| "give a number above 0, such as 20".into())
}

fn percentage(text: &str) -> Result<f64, String> {
    let number = text.trim_end_matches('%').parse().ok();
    let number = number.filter(|number| (0.0..=100.0).contains(number));
    number.ok_or_else(|| "give a percentage from 0 to 100, such as 10".into())
}
