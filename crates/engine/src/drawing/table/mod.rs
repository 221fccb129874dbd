//! Boards whose cells lie between separators, where a blank cell may be an empty square.

mod margins;
mod separator;

use self::separator::Separator;
use super::is_empty;
use super::rules::Row;
use super::words::{Reader, is_bar};
use crate::ParseError;

/// The rows of a board, and how to cut them into cells.
pub struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    separator: Separator,
    /// If blank fields are squares: the columns that are only margins or spacing.
    spare_columns: Option<Vec<bool>>,
}

/// What the fields of a table hold.
struct Survey {
    /// For each column, whether all its fields are blank.
    blank_columns: Vec<bool>,
    is_ragged: bool,
    /// Whether a field has several marks, so that the separators do not make cells.
    is_crowded: bool,
    /// Whether empty squares have a mark of their own.
    has_empty_marks: bool,
    has_inner_blanks: bool,
}

impl Survey {
    fn new(reader: &Reader, rows: &[&str], separator: Separator) -> Self {
        let width = separator.fields(rows[0]).len();
        let mut survey = Self {
            blank_columns: vec![true; width],
            is_ragged: false,
            is_crowded: false,
            has_empty_marks: false,
            has_inner_blanks: false,
        };
        for row in rows {
            let fields = separator.fields(row);
            survey.is_ragged |= fields.len() != width;
            for (column, field) in fields.iter().enumerate() {
                let mut marks = reader.marks(field);
                let Some(mark) = marks.next() else {
                    survey.has_inner_blanks |= column > 0 && column + 1 < fields.len();
                    continue;
                };
                if marks.next().is_some() {
                    return Self { is_crowded: true, ..survey };
                }
                survey.has_empty_marks |= is_empty(mark);
                if let Some(is_blank) = survey.blank_columns.get_mut(column) {
                    *is_blank = false;
                }
            }
        }
        survey
    }
}

/// What the labels and titles around a table say of it.
pub struct Surroundings {
    /// The number of column labels.
    pub width: Option<usize>,
    pub has_row_labels: bool,
    pub has_title: bool,
}

impl<'a> Table<'a> {
    pub fn new(
        reader: &Reader,
        mut rows: Vec<Row<'a>>,
        around: &Surroundings,
    ) -> Result<Self, ParseError> {
        take_off_frame(&mut rows);
        let has_marks = rows.iter().any(|row| row.count > 0);
        let is_sample = |row: &Row| row.count > 0 || !has_marks;
        let sample: Vec<&str> =
            rows.iter().filter(|row| is_sample(row)).map(|row| row.text).collect();
        let separator = Separator::of(reader, &sample);
        let survey = Survey::new(reader, &sample, separator);
        let has_cells = separator != Separator::None
            && !survey.is_crowded
            && (!survey.is_ragged
                || survey.has_inner_blanks && (separator.is_bar() || !survey.has_empty_marks));
        if !has_cells {
            rows.retain(is_sample);
            let separator = if separator.is_bar() { separator } else { Separator::None };
            return Ok(Self { rows, separator, spare_columns: None });
        }

        let width = survey.blank_columns.len();
        let may_be_blank = separator.is_bar() || !survey.has_empty_marks;
        rows.retain(|row| {
            is_sample(row) || may_be_blank && separator.fields(row.text).len() == width
        });
        let mut table = Self { rows, separator, spare_columns: None };
        table.drop_padding();
        let spare_columns = match may_be_blank {
            true => table.margins(reader, &survey, around),
            false => survey.blank_columns,
        };
        let width = spare_columns.iter().filter(|&&is_spare| !is_spare).count();
        table.drop_spare_rows(reader, width, around)?;
        Ok(Self { spare_columns: Some(spare_columns), ..table })
    }

    pub fn marks<'t>(&self, reader: &Reader, row: &'t str) -> Vec<&'t str> {
        let fields = self.separator.fields(row);
        let Some(spare) = &self.spare_columns else {
            return fields.into_iter().flat_map(|field| reader.marks(field)).collect();
        };
        // In a row of the wrong length, the right margin is still the last field.
        let last = fields.len().saturating_sub(1);
        let is_spare = |column: usize| match column {
            _ if column == last => spare.last() == Some(&true),
            _ => column + 1 < spare.len() && spare[column],
        };
        let cell = |(column, field): (usize, &'t str)| {
            reader.marks(field).next().or((!is_spare(column)).then(|| &field[..0]))
        };
        fields.into_iter().enumerate().filter_map(cell).collect()
    }
}

/// Takes off bars that only frame rows of comma-separated cells.
fn take_off_frame<'a>(rows: &mut [Row<'a>]) {
    let inside = |row: &Row<'a>| {
        let inside = row.text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        (inside.contains([',', ';', '\t']) && !inside.contains(is_bar)).then_some(inside)
    };
    if rows.iter().all(|row| inside(row).is_some()) {
        rows.iter_mut().for_each(|row| row.text = inside(row).unwrap_or(row.text));
    }
}
