//! What the teacher asks for, as the options of `gridlab grade` do.

use gridlab_classroom::{
    Assignment, Column, Grader, Guard, Options, Storage, StudentTerms, Terms, Worksheet,
};
use gridlab_course::Course;
use gridlab_judge::{Error, Exercise, Pipeline};
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use super::given::Given;
use crate::host::JournalHost;

/// `site/teach/grading.js` describes the fields.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Order {
    run: String,
    pub diagnoses: bool,
    pub submissions: String,
    pub moodle: Option<String>,
    exercises: Vec<String>,
    course: Option<String>,
    part: Option<String>,
    students: Option<String>,
    worksheet: Option<String>,
    worksheet_saved: u64,
    seed: Option<String>,
    late_penalty: Option<f64>,
    partial: bool,
    max_grade: Option<f64>,
    columns: Vec<(String, String)>,
}

impl Order {
    /// The files and folders that its exercises are made from.
    pub fn sources(&self) -> impl Iterator<Item = &String> {
        self.exercises.iter().filter(|name| is_path(name)).chain(&self.course)
    }

    pub fn assignment(&self, files: &impl Storage) -> Result<Assignment, Error> {
        let open = |name: &String| match is_path(name) {
            true => Given::at(files, name).exercise(),
            false => Exercise::built_in(name),
        };
        let Assignment { mut exercises, terms } = match &self.course {
            Some(path) => self.part_of(&Given::at(files, path).course()?, files)?,
            None if self.exercises.is_empty() => {
                let help = message!("teach-no-exercise-help");
                return Err(Error::request(message!("teach-no-exercise"), help));
            }
            None => Assignment {
                exercises: self.exercises.iter().map(open).collect::<Result<_, _>>()?,
                terms: Terms::default(),
            },
        };
        if self.partial {
            exercises = exercises.into_iter().map(Exercise::with_partial_credit).collect();
        }
        Ok(Assignment { exercises, terms })
    }

    fn part_of(&self, course: &Course, files: &impl Storage) -> Result<Assignment, Error> {
        let part = self.part.as_deref();
        let mut assignment = Assignment::of(course, part)?;
        if let Some(path) = &self.students {
            let table = Given::at(files, path);
            let text = table.text()?;
            assignment.terms.students =
                StudentTerms::read(table.name(), text.as_bytes(), course, part)?;
        }
        Ok(assignment)
    }

    /// The same without what it says of other students.
    pub fn for_one_student(&self) -> Self {
        Self { students: None, ..self.clone() }
    }

    pub fn grader<'a>(
        &'a self,
        pipeline: &'a Pipeline<JournalHost>,
        exercises: &'a [Exercise],
        seed: u64,
        guard: &'a Guard<'a>,
    ) -> Result<Grader<'a, JournalHost>, Error> {
        let grader = Grader::new(pipeline, exercises, seed)?.guarded_by(guard).in_run(&self.run);
        Ok(if self.diagnoses { grader.diagnosing() } else { grader })
    }

    pub fn seed(&self) -> Result<Option<u64>, Error> {
        let refusal = |seed| bad(seed, message!("teach-bad-seed"));
        self.seed.as_ref().map(|seed| seed.trim().parse().map_err(|_| refusal(seed))).transpose()
    }

    pub fn options(&self, terms: Terms) -> Result<Options, Error> {
        if let Some(percent) = self.late_penalty.filter(|share| !(0.0..=100.0).contains(share)) {
            return Err(bad(percent, message!("class-bad-percentage")));
        }
        if let Some(maximum) = self.max_grade.filter(|&most| most <= 0.0 || most > 1e9) {
            return Err(bad(maximum, message!("teach-bad-maximum")));
        }
        let late_penalty = self.late_penalty;
        let mut options =
            Options { late_penalty, partial: self.partial, terms, ..Options::default() };
        if let Some(path) = &self.worksheet {
            options.worksheet = path.rsplit('/').next().map(Into::into);
            options.layout.maximum = self.max_grade;
            for (what, title) in &self.columns {
                let column: Column = what.parse().map_err(|why| bad(what, why))?;
                options.layout.name(column, title.trim());
            }
        }
        Ok(options)
    }

    pub fn worksheet(
        &self,
        files: &impl Storage,
        options: &Options,
        exercises: &[Exercise],
    ) -> Result<Option<Worksheet>, Error> {
        let Some(path) = &self.worksheet else { return Ok(None) };
        let given = Given::at(files, path);
        let text = given.text()?;
        let worksheet = Worksheet::read(&text, &options.layout, exercises);
        let worksheet = worksheet.map_err(|error| Error::file(given.name(), &text, error))?;
        Ok(Some(worksheet.downloaded_at(self.worksheet_saved)))
    }
}

/// Whether it names what the teacher gave, and not an exercise that is built in.
fn is_path(name: &str) -> bool {
    name.starts_with("given/")
}

fn bad(value: impl ToString, help: Message) -> Error {
    Error::request(message!("teach-bad-value", value = value.to_string()), help)
}
