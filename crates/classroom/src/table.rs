//! `grades.csv`: a row a student, for a spreadsheet.

use gridlab_messages::Message;

use crate::grades::rounded;
use crate::{Graded, Grades};

/// Without it, Excel takes UTF-8 for the local code page.
pub(crate) const BYTE_ORDER_MARK: &str = "\u{feff}";
const RESULT_COLUMNS: [&str; 6] = ["file", "verdict", "points", "moves", "claim", "failure"];

pub(crate) fn write(grades: &Grades) -> Vec<u8> {
    let mut header =
        ["id", "name", "score", "max_score", "team", "late"].map(String::from).to_vec();
    let several = grades.exercises.len() > 1;
    for exercise in &grades.exercises {
        let prefix = if several { format!("{} ", exercise.name) } else { String::new() };
        header.extend(RESULT_COLUMNS.map(|column| format!("{prefix}{column}")));
    }
    header.extend(["note", "automatic_score", "days_late", "comments"].map(String::from));
    // With one exercise, `score` says it all.
    let parts = if several { &grades.exercises[..] } else { &[] };
    header.extend(parts.iter().map(|exercise| format!("{} score", exercise.name)));
    let mut rows = vec![header];

    for student in &grades.students {
        let team = student.team.as_ref().map(|team| team.name.clone()).unwrap_or_default();
        let mut row = vec![student.id.clone(), student.name.clone(), number(student.score)];
        row.extend([
            number(Some(grades.max_score)),
            team,
            if student.late { "yes" } else { "" }.into(),
        ]);
        for exercise in &grades.exercises {
            row.extend(student.result(&exercise.name).map(result).unwrap_or_default());
        }
        let notes = student.reason.iter().cloned().chain(student.remarks());
        row.extend([
            Message::joined(notes, " ").to_string(),
            number(student.automatic_score),
            student.days_late.map(|days| days.to_string()).unwrap_or_default(),
            student.comments.join(" "),
        ]);
        row.extend(parts.iter().map(|exercise| number(student.score_for(exercise))));
        rows.push(row);
    }
    let rows = rows.iter().map(|row| row.iter().map(|cell| as_text(cell)).collect());
    (BYTE_ORDER_MARK.to_owned() + &to_csv(rows, b',')).into_bytes()
}

/// `rows`, which are equally long, as CSV.
pub(crate) fn to_csv(rows: impl IntoIterator<Item = Vec<String>>, delimiter: u8) -> String {
    let mut table = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for row in rows {
        table.write_record(row).expect("the rows are equally long");
    }
    String::from_utf8(table.into_inner().expect("memory can be written")).expect("it is text")
}

fn result(graded: &Graded) -> [String; RESULT_COLUMNS.len()] {
    let report = &graded.report;
    let claim = report.claim.as_ref().map_or("", |claim| match claim.holds {
        _ if !claim.readable => "unreadable",
        Some(true) => "holds",
        Some(false) => "does not hold",
        None => "unchecked",
    });
    [
        graded.file.clone(),
        report.verdict.name().into(),
        number(report.score),
        graded.moves().map(|moves| moves.to_string()).unwrap_or_default(),
        claim.into(),
        report.failure.as_ref().map(|failure| failure.message.to_string()).unwrap_or_default(),
    ]
}

fn number(points: Option<f64>) -> String {
    points.map(|points| rounded(points).to_string()).unwrap_or_default()
}

/// A cell that no spreadsheet takes for a formula, even one that splits rows at semicolons.
pub(crate) fn as_text(cell: &str) -> String {
    let cell = gridlab_text::printable(cell).replace(['\n', '\t'], " ");
    pattern!(r#"(^|;)([\s"]*[=+@-])"#).replace_all(&cell, "$1'$2").into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn formulas_become_text() {
        let cells = ["=1+1", " @x", "a;-b", "Ana-Luz", "90"].map(super::as_text);
        assert_eq!(cells, ["'=1+1", "' @x", "a;'-b", "Ana-Luz", "90"]);
    }
}
