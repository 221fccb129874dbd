//! An error as `author/problem.html` shows it.

use gridlab_engine::board::Picture;
use gridlab_judge::Error;
use minijinja::{Value, context};

use crate::pages::problem::Problem;
use crate::svg;

/// What is wrong in a file, with the line that it is about.
pub(super) fn problem(error: Error) -> Value {
    let (error, pictures) = match error {
        Error::Pictured { error, pictures } => (*error, pictures),
        other => (other, Vec::new()),
    };
    let line = match &error {
        Error::File { text, error, .. } => error
            .place
            .and_then(|place| text.lines().nth(place.line - 1))
            .map(|line| gridlab_text::shorten(line, 200)),
        _ => None,
    };
    context! { line, text => Problem::from(error).to_string(), pictures => drawn(&pictures) }
}

pub(super) fn drawn(pictures: &[Picture]) -> Vec<Value> {
    let each = |picture: &Picture| {
        context! { title => picture.title, svg => Value::from_safe_string(svg::element(picture)) }
    };
    pictures.iter().map(each).collect()
}
