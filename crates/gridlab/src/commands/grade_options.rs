//! The options of `gridlab grade` that an output folder keeps from run to run.

use std::path::PathBuf;

use gridlab_classroom::{Column, Layout, Options};
use gridlab_messages::{Message, message};

use crate::error::CommandError;

#[derive(clap::Args)]
pub struct KeptOptions {
    #[arg(long, value_name = "CSV")]
    worksheet: Option<PathBuf>,
    #[arg(long, conflicts_with = "worksheet")]
    no_worksheet: bool,
    #[arg(long, value_name = "WHAT=TITLE", value_parser = column)]
    column: Vec<(Column, String)>,
    #[arg(long, value_name = "N|auto", value_parser = maximum)]
    max_grade: Option<Maximum>,
    #[arg(long, value_name = "PERCENT_A_DAY", value_parser = percentage)]
    late_penalty: Option<f64>,
    #[arg(long)]
    partial: bool,
    #[arg(long, conflicts_with = "partial")]
    no_partial: bool,
}

/// None for the worksheet's own.
#[derive(Clone, Copy)]
struct Maximum(Option<f64>);

impl KeptOptions {
    /// The same for a class that comes from Moodle itself, which has no use for a worksheet.
    pub fn over_for_moodle(&self, options: Options) -> Result<Options, CommandError> {
        if self.worksheet.is_some() || self.max_grade.is_some() || !self.column.is_empty() {
            let error = CommandError::input(message!("moodle-no-worksheet"));
            return Err(error.help(message!("moodle-no-worksheet-help")));
        }
        Ok(self.over(Options { worksheet: None, layout: Layout::default(), ..options })?.0)
    }

    /// The last run's `options` with these in their place, and the worksheet to read.
    pub fn over(&self, mut options: Options) -> Result<(Options, Option<PathBuf>), CommandError> {
        if self.no_worksheet {
            options.worksheet = None;
            options.layout = Layout::default();
        }
        options.partial = self.partial || (options.partial && !self.no_partial);
        options.late_penalty = self.late_penalty.or(options.late_penalty);
        options.layout.maximum = self.max_grade.map_or(options.layout.maximum, |maximum| maximum.0);
        for (column, title) in &self.column {
            options.layout.name(*column, title);
        }

        let worksheet = match (&self.worksheet, &options.worksheet) {
            (Some(given), _) => {
                // A pipe cannot be read again, and only a path that is text can be stored.
                let lasting = std::path::absolute(given).ok();
                options.worksheet =
                    lasting.filter(|path| path.is_file() && path.to_str().is_some());
                Some(given.clone())
            }
            (None, Some(kept)) if !kept.is_file() => {
                let cause = message!("class-worksheet-gone", path = kept.display().to_string());
                return Err(CommandError::input(cause).help(message!("class-worksheet-gone-help")));
            }
            (None, kept) => kept.clone(),
        };
        if worksheet.is_none()
            && (options.layout.maximum.is_some() || !options.layout.columns.is_empty())
        {
            let error = CommandError::input(message!("class-needs-worksheet"));
            return Err(error.help(message!("class-needs-worksheet-help")));
        }
        Ok((options, worksheet))
    }
}

fn column(text: &str) -> Result<(Column, String), String> {
    let (what, title) =
        text.split_once('=').ok_or_else(|| message!("class-bad-column").to_string())?;
    let column = what.trim().parse().map_err(|why: Message| why.to_string())?;
    Ok((column, title.trim().into()))
}

fn maximum(text: &str) -> Result<Maximum, String> {
    let number = text.parse().ok().filter(|&number| number > 0.0 && number <= 1e9);
    match number.is_some() || text == "auto" {
        true => Ok(Maximum(number)),
        false => Err(message!("class-bad-maximum").to_string()),
    }
}

fn percentage(text: &str) -> Result<f64, String> {
    let number = text.trim_end_matches('%').parse().ok();
    let number = number.filter(|number| (0.0..=100.0).contains(number));
    number.ok_or_else(|| message!("class-bad-percentage").to_string())
}
