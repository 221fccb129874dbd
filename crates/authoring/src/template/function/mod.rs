//! An exercise in which students write only a function. Its drivers come from the function's signature.

mod programs;
mod signature;

use gridlab_judge::{Language, Source};
use gridlab_messages::{Message, message};
use toml::Value;

pub use self::signature::Signature;
use self::signature::Type;
use super::spec::{Sketch, comment, file_name};
use crate::Files;

/// The driver whose first line tells the signature that all were written for.
pub(crate) const DRIVER_WITH_SIGNATURE: &str = "drivers/main.py";

/// The signature that a driver was written for, if gridlab wrote it.
pub(crate) fn signature_of(driver: &str) -> Option<Signature> {
    driver.lines().next()?.split_once(' ')?.1.parse().ok()
}

/// Whether `driver` is as gridlab wrote it, and so needs no proof.
pub(crate) fn is_own_driver(driver: &Source) -> bool {
    let written = |signature| programs::driver(&signature, driver.language);
    signature_of(driver.text()).map(written).is_some_and(|written| written == driver.text())
}

/// A driver and a starter in each language that has the types of `signature`, and some inputs.
/// The `solution` is whole for [`Signature::example`], and otherwise a starter.
pub fn function(signature: &Signature, solution: Language) -> Files {
    let languages = Language::EVERY.iter().copied();
    let languages: Vec<Language> =
        languages.filter(|&language| programs::fits(signature, language)).collect();
    // Under a driver in C++, a file of C is built as C++.
    let solution = if languages.contains(&solution) { solution } else { Language::Cpp };
    let driver_path = |language| format!("drivers/{}", file_name(language, "Driver"));
    let drivers: Vec<String> = languages.iter().copied().map(driver_path).collect();
    let tolerance = if signature.gives_float() { "tolerance = 0.00001\n" } else { "" };
    let keys = format!("{tolerance}drivers = {}\n", Value::from(drivers));

    let is_example = *signature == Signature::example();
    let name = &signature.name;
    let names = signature.parameters.iter().map(|(name, _)| Message::verbatim(format!("`{name}`")));
    let how = message!("template-function-how", name, parameters = Message::all_of(names));
    let (title, task) = match is_example {
        true => (message!("template-digits-title"), message!("template-digits-statement")),
        false => (message!("template-function-title", name), message!("template-function-task")),
    };
    let mut sketch = Sketch::new(&title, &[how, task], &keys, &["cases", "hidden"]);
    for language in languages {
        let file = file_name(language, "Solution");
        let todo = comment(language, &message!("template-function-todo"));
        let stub = format!("{todo}\n{}", programs::placeholder(signature, language));
        if language == solution {
            let body = if is_example { digit_sum(language) } else { &stub };
            sketch
                .add(&format!("solutions/{file}"), programs::definition(signature, language, body));
        }
        sketch.add(&format!("starters/{file}"), programs::definition(signature, language, &stub));
        sketch.add(&driver_path(language), programs::driver(signature, language));
    }
    let input = |case: usize| {
        let arguments =
            signature.parameters.iter().zip(case..).map(|((_, kind), at)| samples(*kind)[at % 4]);
        arguments.collect::<Vec<_>>().join("\n")
    };
    sketch.add_inputs(&[0, 1, 2, 3].map(input));
    sketch.files
}

fn samples(kind: Type) -> [&'static str; 4] {
    match kind {
        Type::Int | Type::Long => ["47", "5", "0", "916"],
        Type::Float => ["2.5", "10", "0.75", "31.4"],
        Type::Bool => ["true", "false", "false", "true"],
        Type::Text => ["level", "two words", "a", "Robot"],
        Type::Ints => ["3 1 2", "5", "4 -2 4 0 9", "7 7"],
        Type::Floats => ["1.5 2 0.25", "4", "-1 3.5 3.5 8", "0 9.75"],
        Type::Words => ["red green blue", "one", "to be or not to be", "up up"],
        Type::Grid => ["1 2; 3 4", "5", "0 1 0; 1 1 1; 0 1 0", "9 8 7; 6 5 4"],
    }
}

fn digit_sum(language: Language) -> &'static str {
    match language {
        Language::Python => {
            "total = 0\nwhile number > 0:\n    total += number % 10\n    number //= 10\nreturn total"
        }
        Language::Rust => "if number > 0 { number % 10 + digit_sum(number / 10) } else { 0 }",
        _ => {
            "int total = 0;\nwhile (number > 0) {\n    total += number % 10;\n    number /= 10;\n}\nreturn total;"
        }
    }
}
