//! The front page. Its pictures are the topics' own, and lead to the positions that they show.

use gridlab_view::site::Sheet;
use serde_json::{Map, json};

use super::form::Form;
use super::topics::{self, Ask};
use crate::error::CommandError;

/// A topic, a position, and the names of its plain and its easy picture.
const SAMPLES: [(&str, &str, [&str; 2]); 6] = [
    ("ricochet", "angle=52&opening=0.2", ["box", "unfolded"]),
    (
        "robot",
        "family=pyramid&world=2&moves=WWWEEEEEEEEWNWWWWWWENEEEEWNWWEN&guess=25",
        ["whole", "reference"],
    ),
    ("tictactoe", "moves=b2,c3,a3,c2&values=off", ["board", "magic"]),
    ("queens", "n=8&queens=a1,b5,c8", ["board", "falling"]),
    ("checkers", "moves=11-15,23-19&you=both", ["board", "bits"]),
    ("control", "width=7&height=7&pieces=Rb2,Be3,Rf6", ["board", "all"]),
];

pub fn sheet(ask: &Ask) -> Result<Sheet, CommandError> {
    let (mut pictures, mut addresses) = (Vec::new(), Map::new());
    for (name, query, wanted) in SAMPLES {
        let topic = topics::named(name).expect("the samples are of topics");
        let sight = topic(&Ask { form: Form::read(query), ..*ask })?;
        for (role, wanted) in ["plain", "easy"].into_iter().zip(wanted) {
            let found = sight.pictures.iter().filter(|picture| picture.0 == wanted);
            pictures.extend(found.map(|picture| (format!("{name}_{role}"), picture.1.clone())));
        }
        addresses.insert(name.into(), format!("/{name}?{query}").into());
    }
    Ok(Sheet::new("front", json!({ "samples": addresses })).with_pictures(pictures))
}
