//! Describing a shape: its worlds, its least moves, and the exercise on it.

use crate::shape::{statement, summary};
use crate::terminal::{excerpt, plain};
use gridlab_engine::board::Picture;
use gridlab_engine::robot::shape::{Budget, Description};
use gridlab_judge::{Error, Exercise, fingerprint, label};
use gridlab_messages::message;
use serde_json::{Map, json};

use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

/// The fields, and what they hold at first: a staircase.
const FIELDS: [(&str, &str); 6] = [
    ("parameters", "n"),
    ("width", "n"),
    ("height", "n"),
    ("room", "x + y < n"),
    ("start", ""),
    ("answer", ""),
];
const MAX_SIZE: u32 = 12;
const MAX_LARGEST: u32 = 1000;
/// A few seconds in a browser.
const BUDGET: Budget = Budget(600_000_000);

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let up_to = visit.form.number("sizes", 1..=MAX_SIZE)?.unwrap_or(6);
    let largest = match visit.form.text("largest") {
        None | Some("") => None,
        Some(_) => visit.form.number("largest", 1..=MAX_LARGEST)?,
    };
    let typed = FIELDS.map(|(name, first)| visit.form.text(name).unwrap_or(first).trim());
    let mut address = Form::default();
    let mut fields = Map::new();
    for ((name, _), text) in FIELDS.into_iter().zip(typed) {
        address = address.with(name, text);
        fields.insert(name.into(), text.into());
    }
    let mut sight = Sight {
        address: address.with("sizes", up_to).with_some("largest", largest),
        data: json!({ "fields": fields, "up_to": up_to, "max_size": MAX_SIZE, "largest": largest, "max_largest": MAX_LARGEST }),
        ..Sight::default()
    };
    // What is typed stays on the page while it is wrong, since a change may take several fields.
    let mut description = description(typed);
    description.largest = largest;
    let up_to = up_to.min(largest.unwrap_or(up_to));
    let pictures = match gridlab_authoring::template::shape(
        &name(&sight.address),
        &description,
        up_to,
        statement,
    ) {
        Ok(exercise) => search(&exercise, visit, &mut sight)?,
        Err(error) => refuse(error, &mut sight),
    };
    sight.data["captions"] = pictures.iter().map(|picture| json!(picture.title)).collect();
    let named =
        pictures.into_iter().enumerate().map(|(at, picture)| (format!("world{at}"), picture));
    Ok(Sight { pictures: named.collect(), ..sight })
}

/// Students' work and scores are kept under an exercise's name, so each shape gets its own.
fn name(address: &Form) -> String {
    format!("shape-{}", &fingerprint([address.to_string().as_bytes()])[..6])
}

fn description([parameters, width, height, room, start, answer]: [&str; 6]) -> Description {
    let names: Vec<&str> = parameters.split([',', ' ']).filter(|name| !name.is_empty()).collect();
    let optional = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let mut description = Description::new(&names, width, height, room);
    description.start = optional(start);
    description.answer = optional(answer);
    description
}

fn search(exercise: &Exercise, visit: &Visit, sight: &mut Sight) -> Result<Vec<Picture>, Problem> {
    if visit.services.withholds_formula() {
        sight.status = vec![message!("shape-page-withheld")];
        return Ok(exercise.shape_pictures());
    }
    // The long search is a request of its own, so that stopping it loses nothing that was typed.
    let is_thorough = visit.form.asks("search");
    let thorough = is_thorough.then(|| exercise.searched(BUDGET, visit.services.watch()));
    let is_cut_short = matches!(thorough, Some(Err(Error::Cancelled(_))));
    let searched = match thorough.filter(|_| !is_cut_short) {
        Some(searched) => searched?,
        None => exercise.searched(Budget::QUICK, &())?,
    };
    let least = searched.least_moves()?;
    let is_settled = least.outcome != gridlab_engine::robot::shape::Outcome::OutOfBudget;
    // The command has a larger budget, and does better without this search's file.
    let zip = if is_settled { &searched } else { exercise }.to_zip()?;
    let labels: Vec<String> = least.sizes.iter().map(|size| label(&size.parameters)).collect();
    sight.status = vec![summary(&least)];
    sight.status.extend(is_cut_short.then(|| Problem::took_too_long().message()));
    if !is_settled && !is_thorough {
        let is_stopped = visit.form.asks("stop");
        sight.then = (!is_stopped).then_some(("search", 0));
        sight.data["is_stopped"] = is_stopped.into();
        sight.status = vec![if is_stopped {
            message!("work-shape-stopped")
        } else {
            message!("work-shape-searching")
        }];
    }
    sight.data["least"] = json!(least);
    sight.data["name"] = exercise.name().into();
    sight.data["labels"] = json!(labels);
    sight.data["zip"] = json!(zip.iter().map(u8::to_string).collect::<Vec<_>>().join(","));
    Ok(exercise.shape_pictures())
}

fn refuse(error: Error, sight: &mut Sight) -> Vec<Picture> {
    let (error, pictures) = match error {
        Error::Pictured { error, pictures } => (*error, pictures),
        other => (other, Vec::new()),
    };
    let problem = match error {
        Error::File { text, error, .. } => {
            let lines = error.place.and_then(|place| {
                let line = text.lines().nth(place.line - 1)?;
                Some(plain(&excerpt("exercise.toml", line, place)))
            });
            sight.data["excerpt"] = json!(lines);
            Problem::new(error.cause)
                .help(error.help.unwrap_or_else(|| message!("shape-page-change-it")))
        }
        other => other.into(),
    };
    sight.status = vec![problem.message()];
    pictures
}
