//! A robot's exercise on a shape.

use gridlab_engine::robot::shape::{Description, Member, Shape};
use gridlab_judge::contents::robot_starters;
use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::message;
use toml::Value;

/// The largest size that counts for cost, unless another is asked for.
pub const STAIRS_UP_TO: u32 = 6;

/// The shape that an exercise has, unless another is described.
pub fn stairs() -> Description {
    Description::new(&["n"], "n", "n", "x + y < n")
}

/// An exercise on a shape, in which each parameter goes from 1 to `up_to`, with a starter in
/// each language. `statement` writes its statement, given the worlds that count for cost.
///
/// It fails if the shape is broken at any size that a run may choose.
pub fn shape(
    name: &str,
    description: &Description,
    up_to: u32,
    statement: impl FnOnce(&Shape, &[Member]) -> String,
) -> Result<Exercise, Error> {
    let mut files = vec![(SPEC_FILE.to_owned(), spec(description, up_to).into_bytes())];
    let bare = Exercise::from_files(name, files.clone())?;
    let shape = bare.shape().expect("it was written with one");
    let statement = statement(shape, bare.survey(shape)?.sizes());
    bare.check_samples(shape)?;
    files.push(("statement.md".into(), statement.into_bytes()));
    for (path, mut text) in robot_starters() {
        if !shape.counts_rooms() {
            text = text
                .replace("this finds two rooms at most", "this is not what the statement asks for");
            text = text.replace("count_rooms", "find_answer").replace("rooms", "answer");
        }
        files.push((path, text.into_bytes()));
    }
    Exercise::from_files(name, files)
}

fn spec(description: &Description, up_to: u32) -> String {
    let line = |key: &str, value: Value| format!("{key} = {value}\n");
    let title = match description.answer {
        None => message!("template-rooms-title"),
        Some(_) => message!("template-measure-title"),
    };
    let mut text = format!(
        "format = 1\n{}kind = \"robot\"\n\n[shape]\n",
        line("title", title.to_string().into())
    );
    text += &line("parameters", description.parameters.clone().into());
    for (key, expression) in [
        ("width", Some(&description.width)),
        ("height", Some(&description.height)),
        ("room", Some(&description.room)),
        ("start", description.start.as_ref()),
        ("answer", description.answer.as_ref()),
    ] {
        text.extend(expression.map(|expression| line(key, expression.as_str().into())));
    }
    text.extend(description.largest.map(|largest| line("largest", largest.into())));

    let names = &description.parameters;
    let range = |limits: &dyn Fn(usize) -> [u32; 2]| -> toml::Table {
        names
            .iter()
            .enumerate()
            .map(|(index, name)| (name.clone(), limits(index).to_vec().into()))
            .collect()
    };
    let group = |name: &str, points: u32, key: &str, ranges: Vec<toml::Table>| {
        format!("\n[[group]]\nname = \"{name}\"\npoints = {points}\n{}", line(key, ranges.into()))
    };
    // Larger worlds catch a program that knows the small ones by heart.
    let highest = up_to.saturating_mul(3).min(description.largest.unwrap_or(u32::MAX));
    let values = vec![highest; description.parameters.len()];
    let fits = Shape::new(description).is_ok_and(|shape| shape.size(&values).is_ok());
    let has_large = highest > up_to && fits;
    let has_tiny = up_to > 1;
    let points = 70 - 5 * u32::from(has_large) - 5 * u32::from(has_tiny);
    text += &group("ordinary", points, "sizes", vec![range(&|_| [up_to.min(2), up_to])]);
    if has_tiny {
        // Each range has the sizes in which one parameter is the first that is 1.
        let tiny = |first: usize| {
            range(&|index| [1 + u32::from(index < first), if index == first { 1 } else { up_to }])
        };
        text += &group("tiny", 5, "sizes", (0..names.len()).map(tiny).collect());
    }
    if has_large {
        text += &group("large", 5, "samples", vec![range(&|_| [up_to + 1, highest])]);
    }
    text
}
