//! The front page. Its pictures are the topics' own, and lead to the positions that they show.

use crate::sheet::Sheet;
use gridlab_engine::board::Picture;
use serde_json::{Map, json};

use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::topics;
use crate::pages::visit::Visit;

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
    for (name, query, _) in SAMPLES {
        let names = [format!("{name}_plain"), format!("{name}_easy")];
        pictures.extend(names.into_iter().zip(sample(name, visit)?.into_iter().flatten()));
        queries.insert(name.into(), query.into());
    }
    Ok(Sheet::new("front", json!({ "samples": queries })).with_pictures(pictures))
}

/// The plain and the easy picture of a topic, if it has a sample.
pub fn sample(topic: &str, visit: &Visit) -> Result<Option<[Picture; 2]>, Problem> {
    let sample = SAMPLES.into_iter().find(|(name, ..)| *name == topic);
    let Some(((_, query, names), show)) = sample.zip(topics::named(topic)) else { return Ok(None) };
    let pictures = show(&Visit { form: Form::read(query), ..*visit })?.pictures;
    let [plain, easy] = names.map(|wanted| pictures.iter().find(|(name, _)| name == wanted));
    Ok(plain.zip(easy).map(|((_, plain), (_, easy))| [plain.clone(), easy.clone()]))
}
