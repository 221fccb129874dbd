//! Tells the blank rows and columns around a board from its empty squares.

use gridlab_messages::message;

use super::{Surroundings, Survey, Table};
use crate::ParseError;
use crate::drawing::Shape;
use crate::drawing::rules::Row;
use crate::drawing::words::{Reader, is_quote};

impl<'a> Table<'a> {
    /// Cells that are several lines high have blank lines above and below their marks.
    pub(super) fn drop_padding(&mut self) {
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
    pub(super) fn margins(
        &self,
        reader: &Reader,
        survey: &Survey,
        around: &Surroundings,
    ) -> Vec<bool> {
        let blank = &survey.blank_columns;
        let all = blank.len();
        let is_possible = |&(left, right): &(usize, usize)| {
            left + right < all
                && !blank[..left].contains(&false)
                && !blank[all - right..].contains(&false)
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
            // Without bars or labels, a blank column may be empty squares, and a row be missing.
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
    pub(super) fn drop_spare_rows(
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
                .error(self.rows[0].text, message!("board-blank-row"))
                .help(message!("board-blank-row-help")));
        }
        self.rows.truncate(self.rows.len() - below.min(extra));
        self.rows.drain(..extra - below.min(extra));
        Ok(())
    }
}
