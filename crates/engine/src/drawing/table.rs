//! Boards whose cells lie between separators, where a blank cell may be an empty square.

use super::rules::Row;
use super::words::{Reader, is_bar, is_quote};
use super::{Shape, is_empty};
use crate::ParseError;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Separator {
    /// The row is one field.
    None,
    Bar,
    /// Bars that touch count as one: `X || O`.
    Bars,
    Sign(char),
    /// Each cell has its own brackets: `[X][ ][O]`.
    Brackets,
    /// Each cell has its own quotes, as NumPy prints text: `'X' ' ' 'O'`.
    Quotes,
}

impl Separator {
    fn of(rows: &[&str]) -> Self {
        let all_have = |sign: &char| rows.iter().all(|row| row.contains(*sign));
        if rows.iter().all(|row| row.contains(is_bar)) {
            Self::Bar
        } else if let Some(sign) = [',', ';', '\t', '&'].into_iter().find(all_have) {
            Self::Sign(sign)
        } else if rows.iter().all(|row| row.matches(']').nth(1).is_some()) {
            Self::Brackets
        } else if rows.iter().all(|row| row.contains(is_quote)) {
            Self::Quotes
        } else {
            Self::None
        }
    }

    fn is_bar(self) -> bool {
        matches!(self, Self::Bar | Self::Bars)
    }

    fn fields(self, row: &str) -> Vec<&str> {
        match self {
            Self::None => vec![row],
            Self::Bar => row.split(is_bar).collect(),
            Self::Bars => {
                let fields = Self::Bar.fields(row);
                let last = fields.len() - 1;
                let is_kept =
                    |&(at, field): &(usize, &str)| at == 0 || at == last || !field.is_empty();
                fields.into_iter().enumerate().filter(is_kept).map(|(_, field)| field).collect()
            }
            Self::Sign(sign) => row.split(sign).collect(),
            Self::Brackets => row.trim_end().split_terminator(']').collect(),
            Self::Quotes => row.split(is_quote).skip(1).step_by(2).collect(),
        }
    }
}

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
        let mut separator = if reader.is_packed { Separator::of(&sample) } else { Separator::None };
        if separator == Separator::Bar && has_double_bars(reader, &sample) {
            separator = Separator::Bars;
        }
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

    /// Cells that are several lines high have blank lines above and below their marks.
    fn drop_padding(&mut self) {
        let bands: Vec<&[Row]> = self.rows.chunk_by(|a, b| a.band == b.band).collect();
        let marked = |band: &[Row]| band.iter().filter(|row| row.count > 0).count();
        if bands.len() > 2 && bands.iter().all(|band| marked(band) <= 1) {
            let fullest = |band: &&[Row<'a>]| band.iter().copied().max_by_key(|row| row.count);
            self.rows = bands.iter().filter_map(fullest).collect();
        }
    }

    /// Whether the first row is the blank heading that Markdown asks for, on a board of `width`.
    fn has_blank_heading(&self, reader: &Reader, width: usize) -> bool {
        let height = reader.shape.height(width).unwrap_or(width);
        matches!(&self.rows[..], [heading, first, .., last]
            if heading.count == 0 && heading.band < first.band && first.band == last.band)
            && self.rows.len() == height + 1
    }

    /// Which blank columns at the sides are margins, and not empty squares.
    fn margins(&self, reader: &Reader, survey: &Survey, around: &Surroundings) -> Vec<bool> {
        let blank = &survey.blank_columns;
        let all = blank.len();
        let is_possible = |&(left, right): &(usize, usize)| {
            left + right < all && blank[..left].iter().chain(&blank[all - right..]).all(|&is| is)
        };
        let has_bars = self.separator.is_bar();
        let is_labelled = around.has_row_labels;
        let is_tight = self.starts_with_separator();
        let has_left_margin = match has_bars {
            true => is_labelled || is_tight || survey.has_empty_marks,
            false => is_labelled && is_tight,
        };
        let usual = [
            has_bars.then_some((1, 1)),
            has_left_margin.then_some((1, 0)),
            (has_bars && survey.has_empty_marks).then_some((0, 1)),
        ];
        let usual = usual.into_iter().flatten().find(is_possible).unwrap_or((0, 0));
        let usual_width = all - usual.0 - usual.1;
        let width = match self.has_blank_heading(reader, usual_width) {
            true => Some(usual_width),
            false => around.width.or(reader.shape.width(self.rows.len())),
        };
        let extra = width.and_then(|width| all.checked_sub(width));
        let fitting = extra.and_then(|extra| {
            let choices =
                [usual, (1, 1), (usual.0, extra.saturating_sub(usual.0)), (0, extra), (extra, 0)];
            // A frame that is drawn on both sides is not half a frame.
            let is_whole = |&(left, right): &(usize, usize)| {
                left + right == extra && (usual != (1, 1) || around.has_row_labels || left == right)
            };
            // Among blank cells, a blank column on the left is a square unless labels say otherwise.
            let is_sure = has_bars
                || is_labelled
                || around.width.is_some()
                || self.rows.iter().all(|row| Some(row.count) == width);
            let is_safe = |&(left, right): &(usize, usize)| {
                is_sure || reader.shape != Shape::Square && left <= right
            };
            choices.into_iter().filter(is_safe).filter(is_whole).find(is_possible)
        });
        let (left, right) = fitting.unwrap_or(usual);
        (0..all).map(|column| column < left || column >= all - right).collect()
    }

    fn starts_with_separator(&self) -> bool {
        let is_tight = |field: &&str| field.trim_matches(is_quote).is_empty();
        self.rows.iter().all(|row| self.separator.fields(row.text).first().is_some_and(is_tight))
    }

    /// Leaves out blank rows at the ends that make the board higher than it should be.
    fn drop_spare_rows(
        &mut self,
        reader: &Reader,
        width: usize,
        around: &Surroundings,
    ) -> Result<(), ParseError> {
        if self.has_blank_heading(reader, width) {
            self.rows.remove(0);
        }
        let height = reader.shape.height(width).filter(|_| !self.separator.is_bar());
        let extra = height.map_or(0, |height| self.rows.len().saturating_sub(height));
        let is_blank = |row: &&Row| row.count == 0;
        let above = self.rows.iter().take_while(is_blank).count();
        let below = self.rows.iter().rev().take_while(is_blank).count();
        if extra == 0 || above + below < extra {
            return Ok(());
        }
        if around.has_title && above > 0 && below > 0 && above + below > extra {
            return Err(reader
                .error(self.rows[0].text, "this row of blank cells may or may not be on the board")
                .help("write a dot for each empty square, or delete the rows that are not on it"));
        }
        self.rows.truncate(self.rows.len() - below.min(extra));
        self.rows.drain(..extra - below.min(extra));
        Ok(())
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

/// Whether `||` is one thick line. It is a blank cell in `X||O`, where cells have no width.
fn has_double_bars(reader: &Reader, rows: &[&str]) -> bool {
    let count = |separator: Separator, row: &str| separator.fields(row).len();
    let width = count(Separator::Bars, rows[0]);
    let is_regular = |row: &&str| count(Separator::Bars, row) == width;
    if width == count(Separator::Bar, rows[0]) || !rows.iter().all(is_regular) {
        return false;
    }
    let has_room = |row: &&str| row.trim().contains([' ', '.', '-', '_', '·']);
    let fits = [0, 2].map(|margins| reader.shape.fits(width.saturating_sub(margins), rows.len()));
    let is_framed = rows[0].trim_start().starts_with(is_bar);
    let marks_in_row = reader.marks(rows[0]).filter(|&mark| mark != "|").count();
    // `| Q ||||` in Markdown has blank cells, though its marks have room.
    let has_runs = |row: &&str| row.contains("|||");
    !rows.iter().any(has_runs)
        && (rows.iter().any(has_room) || fits[usize::from(is_framed)] && marks_in_row > 1)
}
