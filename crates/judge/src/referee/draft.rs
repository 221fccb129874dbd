//! A new exercise, from the description of its shape.

use gridlab_engine::robot::shape::{Description, Member, Shape};
use toml::Value;

use crate::exercise::{SPEC_FILE, robot_starters};
use crate::{Error, Exercise};

impl Exercise {
    /// An exercise on a shape, in which each parameter goes from 1 to `up_to`, with a starter in
    /// each language. `statement` writes its statement, given the worlds that count for cost.
    ///
    /// It fails if the shape is broken at any size that a run may choose.
    pub fn of_shape(
        name: &str,
        description: &Description,
        up_to: u32,
        statement: impl FnOnce(&Shape, &[Member]) -> String,
    ) -> Result<Self, Error> {
        let mut files = vec![(SPEC_FILE.to_owned(), spec(description, up_to).into_bytes())];
        let bare = Self::from_files(name, files.clone())?;
        let shape = bare.shape().expect("it was written with one");
        let statement = statement(shape, bare.survey(shape)?.sizes());
        bare.check_samples(shape)?;
        files.push(("statement.md".into(), statement.into_bytes()));
        for (path, mut text) in robot_starters() {
            if !shape.counts_rooms() {
                text = text.replace(
                    "this finds two rooms at most",
                    "this is not what the statement asks for",
                );
                text = text.replace("count_rooms", "find_answer").replace("rooms", "answer");
            }
            files.push((path, text.into_bytes()));
        }
        Self::from_files(name, files)
    }

    /// All its files, as a zip of its folder.
    pub fn to_zip(&self) -> Result<Vec<u8>, Error> {
        let files = self.files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec()));
        crate::exercise::zip(self.name(), &files.collect::<Vec<_>>())
    }
}

fn spec(description: &Description, up_to: u32) -> String {
    let line = |key: &str, value: Value| format!("{key} = {value}\n");
    let title = match description.answer {
        None => "Count the rooms",
        Some(_) => "Measure the world",
    };
    let mut text = format!("format = 1\ntitle = \"{title}\"\nkind = \"robot\"\n\n[shape]\n");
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

    let group = |name: &str, points: u32, key: &str, limits: [u32; 2]| {
        let names = description.parameters.iter().cloned();
        let range: toml::Table = names.map(|name| (name, limits.to_vec().into())).collect();
        let range = line(key, vec![range].into());
        format!("\n[[group]]\nname = \"{name}\"\npoints = {points}\n{range}")
    };
    // Larger worlds catch a program that knows the small ones by heart.
    let highest = up_to.saturating_mul(3).min(description.largest.unwrap_or(u32::MAX));
    let values = vec![highest; description.parameters.len()];
    let fits = Shape::new(description).is_ok_and(|shape| shape.size(&values).is_ok());
    if highest > up_to && fits {
        text += &group("ordinary", 60, "sizes", [1, up_to]);
        text + &group("large", 10, "samples", [up_to + 1, highest])
    } else {
        text + &group("ordinary", 70, "sizes", [1, up_to])
    }
}
