//! `gridlab_classroom`

mod gradescope;

use std::fmt::{Debug, Display};
use std::path::Path;
use std::str::FromStr;

use gridlab_classroom::{
    Band, Column, Download, Folder, Graded, Grader, Grades, Layout, Page, Place, SharedFailure,
    Student, Task, Team, Worksheet,
};
use serde::{Deserialize, Serialize};

use crate::Auto;

has_fields!(Band { from: f64, to: f64, students: usize });
implements!(Band: Auto, Clone, Copy, Debug, PartialEq);

fn match_column(value: Column) {
    match value {
        Column::Id => {}
        Column::Name => {}
        Column::Group => {}
        Column::Grade => {}
        Column::Maximum => {}
        Column::Feedback => {}
        _ => {}
    }
}
implements!(Column:
    Auto, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, FromStr<Err = String>,
);

implements!(Download: Send, Sync, Unpin);
const _: fn(&Path, &[&Path]) -> Result<Download, gridlab_judge::Error> = Download::open;

implements!(Folder: Auto);
const _: fn(&Path, &Download) -> Result<Folder, gridlab_judge::Error> = Folder::open;
const _: fn(&Folder) -> &Path = Folder::path;
const _: fn(&Folder, Option<u64>) -> Result<u64, gridlab_judge::Error> = Folder::seed;
fn folder_save(
    this: &Folder,
    name: &str,
    contents: impl AsRef<[u8]>,
) -> Result<(), gridlab_judge::Error> {
    Folder::save(this, name, contents)
}
const _: fn(&Folder, &Grades) -> Result<Vec<&'static str>, gridlab_judge::Error> =
    Folder::save_grades;

has_fields!(Graded {
    file: String,
    header: String,
    report: gridlab_judge::Report,
    picture: Option<gridlab_engine::board::Picture>,
});
implements!(Graded: Auto, Clone, Debug, Serialize, Deserialize<'static>);
const _: fn(&Graded) -> Option<u64> = Graded::moves;
const _: fn(&Graded) -> Option<&str> = Graded::unreadable_claim;

implements!(Grader: Auto);
const _: fn(
    Vec<gridlab_judge::Exercise>,
    u64,
    gridlab_judge::Isolation,
) -> Result<Grader, gridlab_judge::Error> = Grader::new;
fn grader_grade(
    this: &Grader,
    download: &Download,
    folder: &Folder,
    threads: usize,
    page: &Page<'_>,
    watch: &dyn gridlab_engine::Watch,
) -> Result<Grades, gridlab_judge::Error> {
    Grader::grade(this, download, folder, threads, page, watch)
}

has_fields!(Grades {
    format: u32,
    seed: u64,
    max_score: f64,
    exercises: Vec<Task>,
    students: Vec<Student>,
    notes: Vec<String>,
});
implements!(Grades: Auto, Clone, Debug, Serialize);
const _: u32 = Grades::FORMAT;
const _: fn(&Grades) -> Vec<f64> = Grades::scores;
const _: fn(&Grades) -> Option<f64> = Grades::median;
const _: fn(&Grades) -> Option<f64> = Grades::mean;
const _: fn(&Grades) -> Vec<Band> = Grades::distribution;
fn grades_ranking<'s>(this: &'s Grades, exercise: &str) -> Vec<Place<'s>> {
    Grades::ranking(this, exercise)
}
fn grades_shared_failures<'s>(this: &'s Grades, exercise: &str) -> Vec<SharedFailure<'s>> {
    Grades::shared_failures(this, exercise)
}

has_fields!(Layout { columns: Vec<(Column, String)>, maximum: Option<f64> });
implements!(Layout: Auto, Clone, Debug, Default);

const _: fn(
    Box<Page<'static>>,
) -> Box<dyn Fn(&[gridlab_judge::Judgement], &str) -> String + Sync + 'static> = |same| same;

has_fields!(Place<'static> {
    rank: usize,
    moves: u64,
    students: Vec<(&'static Student, &'static Graded)>,
});
implements!(Place<'static>: Auto, Clone, Debug);

has_fields!(SharedFailure<'static> {
    verdict: gridlab_judge::Verdict,
    case: Option<&'static str>,
    students: Vec<(&'static Student, &'static Graded)>,
});
implements!(SharedFailure<'static>: Auto, Clone, Debug);

has_fields!(Student {
    id: String,
    name: String,
    team: Option<Team>,
    late: bool,
    score: Option<f64>,
    reason: Option<String>,
    fault: bool,
    notes: Vec<String>,
    report: Option<String>,
    folder: Option<String>,
    files: Vec<String>,
    results: Vec<Graded>,
});
implements!(Student: Auto, Clone, Debug, Default, Serialize, Deserialize<'static>);
fn student_result<'s>(this: &'s Student, exercise: &str) -> Option<&'s Graded> {
    Student::result(this, exercise)
}

has_fields!(Task { name: String, title: String, max_score: f64 });
implements!(Task: Auto, Clone, Debug, Serialize);

has_fields!(Team { id: String, name: String });
implements!(Team: Auto, Clone, Debug, Serialize, Deserialize<'static>);

implements!(Worksheet: Auto);
const _: fn(&Worksheet, &mut Grades) = Worksheet::enrol;
const _: u64 = Worksheet::MAX_BYTES;
const _: fn(
    &str,
    &Layout,
    &[gridlab_judge::Exercise],
) -> Result<Worksheet, gridlab_engine::ParseError> = Worksheet::read;
fn worksheet_fill(
    this: &Worksheet,
    grades: &Grades,
    feedback: impl Fn(&Student) -> String,
) -> Vec<u8> {
    Worksheet::fill(this, grades, feedback)
}
