use std::path::PathBuf;

use gridlab_classroom::{Adjustments, Class};
use gridlab_messages::{Message, message};
use gridlab_moodle::{Graded, Plan, Reading, Row, Section, Status};
use gridlab_text::{printable, shorten};
use gridlab_view::classroom;
use gridlab_view::terminal::style::{NOTE, STRONG, paint};

use crate::clock;
use crate::disk::reopen_output;
use crate::error::{Answer, CommandError, CommandResult};
use crate::moodle::Connection;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long)]
    dry_run: bool,
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    anyway: Vec<String>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let folder = reopen_output(&self.folder)?;
        let class = Class::kept_in(folder.storage())?;
        let reading = Reading::of_class(&class, &folder)?;
        let connection = Connection::to(&reading.address)?;
        // The adjustments may have been edited since the reports were written.
        let (grades, _) =
            classroom::publish(&class, &Adjustments::read(&folder)?, &folder, clock::now())?;
        let class = Graded::new(&class, reading, grades, &folder, classroom::feedback);
        let mut plan = connection.talk(message!("moodle-comparing"), async |moodle| {
            Plan::make(moodle, &class, &self.anyway).await
        })?;
        if self.dry_run || plan.count(Status::Send) == 0 {
            let end = message!("moodle-nothing-sent", is_dry_run = plan.count(Status::Send) > 0);
            output.show(&plan, || format!("{}\n{end}\n", text(&plan)))?;
            return Ok(Answer::Yes);
        }
        if !output.is_json() {
            output.say(&text(&plan))?;
        }

        let is_due: Vec<bool> =
            plan.students.iter().map(|row| row.status == Status::Send).collect();
        let sent = connection
            .talk(message!("moodle-sending"), async |moodle| plan.send(moodle, &class).await);
        let rows =
            plan.students.iter().zip(is_due).filter_map(|(row, is_due)| is_due.then_some(row));
        // Those whose turn never came are listed above.
        let rows = rows.filter(|row| row.status != Status::Send);
        output.show(&plan, || sections(&Section::of(rows)))?;
        sent?;
        match plan.count(Status::Failed) {
            0 => Ok(Answer::Yes),
            count => Err(CommandError::system(message!("moodle-failures", count))
                .help(message!("moodle-failures-help"))),
        }
    }
}

fn text(plan: &Plan) -> String {
    let title = message!("moodle-plan-title", title = &plan.title, site = plan.address.site());
    let mut text = paint(STRONG, line(&title)) + "\n" + &sections(&Section::of(&plan.students));
    let can_waive = plan.students.iter().any(|row| row.can_send_anyway);
    let hint = can_waive.then(|| message!("moodle-anyway-hint"));
    let notes: Vec<&Message> = plan.notes.iter().chain(&hint).collect();
    if !notes.is_empty() {
        text.push('\n');
    }
    for note in notes {
        text += &format!("{} {}\n", paint(NOTE, message!("label-note")), line(note));
    }
    text
}

fn sections(sections: &[Section]) -> String {
    let row = |row: &&Row| {
        let whom = classroom::label(&row.name, &row.id);
        let what = row.message.clone().unwrap_or_else(|| Message::verbatim(""));
        format!("  {}\n", line(&message!("class-about", whom, what)))
    };
    let section = |section: &Section| {
        let rows: String = section.rows.iter().map(row).collect();
        format!("\n{}\n{rows}", paint(STRONG, &section.heading))
    };
    sections.iter().map(section).collect()
}

fn line(message: &Message) -> String {
    printable(&shorten(&message.to_string(), 700)).replace('\n', " ")
}
