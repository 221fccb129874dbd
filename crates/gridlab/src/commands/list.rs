use gridlab_judge::Exercise;
use gridlab_messages::message;
use gridlab_view::terminal::style::{ACCENT, paint};
use gridlab_view::terminal::{Align, table};
use serde_json::json;

use crate::error::{Answer, CommandResult};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let all = Exercise::BUILT_IN.iter().map(|name| Exercise::built_in(name));
        let all = all.collect::<Result<Vec<_>, _>>()?;
        let entry = |it: &Exercise| json!({"name": it.name(), "title": it.title(), "kind": it.kind(), "max_score": it.max_score()});
        output.show(&json!({"exercises": Vec::from_iter(all.iter().map(entry))}), || {
            let row = |exercise: &Exercise| vec![exercise.name().into(), exercise.title().into()];
            let rows: Vec<_> = all.iter().map(row).collect();
            let command = format!("gridlab new {} --lang python", all[0].name());
            let table = table(
                &[
                    (message!("command-exercise-column"), Align::Left),
                    (message!("command-task-column"), Align::Left),
                ],
                &rows,
            );
            format!(
                "{table}\n{}\n",
                message!("command-begin-exercise", command = paint(ACCENT, command))
            )
        })?;
        Ok(Answer::Yes)
    }
}
