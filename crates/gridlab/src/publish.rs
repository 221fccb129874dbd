//! Writes a class's final grades into every file of its output folder.

use gridlab_classroom::{Adjustments, Class, Folder, Grades, Student};
use gridlab_judge::Error;
use gridlab_view::{classroom, report};

const OVERVIEW: &str = "index.html";
pub const WORKSHEET: &str = "worksheet.csv";

/// Each file's path and purpose.
type Written = Vec<(String, &'static str)>;

pub fn publish(
    class: &Class,
    adjustments: &Adjustments,
    folder: &Folder,
) -> Result<(Grades, Written), Error> {
    let mut grades = class.finish(adjustments, folder)?;
    grades.find_copies(folder);
    let blank = |student: &Student| report::page(&[], &student.name);
    folder.preface_reports(&mut grades, classroom::preface, blank)?;

    let mut names = vec![OVERVIEW];
    if let Some(worksheet) = &class.worksheet {
        let filled = worksheet.fill(&grades, |student| classroom::feedback(student, &grades));
        folder.save_table(WORKSHEET, &filled)?;
        names.push(WORKSHEET);
    } else if folder.path().join(WORKSHEET).exists() {
        grades
            .notes
            .push(format!("{WORKSHEET} is not from this run; give --worksheet to renew it."));
    }
    grades.notes.extend(folder.take_notes());
    names.extend(folder.save_grades(&grades)?);
    grades.notes.extend(folder.take_notes());
    folder.save(OVERVIEW, classroom::overview(&grades))?;
    names.push(Adjustments::FILE);

    let described = |name: &str| (folder.path().join(name).display().to_string(), purpose(name));
    Ok((grades, names.into_iter().map(described).collect()))
}

fn purpose(name: &str) -> &'static str {
    match name {
        OVERVIEW => "the overview, with each student's report: start here",
        WORKSHEET => "the grades, to upload to the course site",
        "grades.csv" => "the grades, for a spreadsheet",
        "grades.json" => "the same in full, for scripts",
        Adjustments::FILE => "yours: changes to grades, and comments; gridlab review edits it",
        _ => "the reports, to upload to the course site as feedback",
    }
}
