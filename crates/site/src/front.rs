//! The front page. Its pictures are the topics' own, and lead to the positions that they show.

use gridlab_view::site::Sheet;
use serde_json::{Map, json};

use crate::form::Form;
use crate::problem::Problem;
use crate::topics;
use crate::visit::Visit;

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

pub fn sheet(visit: &Visit) -> Result<Sheet, Problem> {
    let mut pictures = Vec::new();
    let mut queries = Map::new();
    for (name, query, [plain, easy]) in SAMPLES {
        let show = topics::named(name).expect("the samples are of topics");
        let sight = show(&Visit { form: Form::read(query), ..*visit })?;
        for (picture_name, picture) in sight.pictures {
            if picture_name == plain {
                pictures.push((format!("{name}_plain"), picture));
            } else if picture_name == easy {
                pictures.push((format!("{name}_easy"), picture));
            }
        }
        queries.insert(name.into(), query.into());
    }
    Ok(Sheet::new("front", json!({ "samples": queries })).with_pictures(pictures))
}
