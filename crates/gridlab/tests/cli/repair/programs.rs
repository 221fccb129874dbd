//! The wrong programs of `programs/repairs.toml`, for the tests and the benchmark.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collection {
    #[serde(rename = "exercise")]
    exercises: BTreeMap<String, Exercise>,
    #[serde(rename = "program")]
    pub programs: Vec<Program>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Exercise {
    inputs: Vec<String>,
    solution: String,
    driver: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Program {
    /// One of the collection's, or a built-in one.
    pub exercise: String,
    pub file: String,
    pub text: String,
    #[serde(default)]
    pub rules: Vec<String>,
}

impl Collection {
    /// Writes its exercises and programs in `folder`.
    pub fn write_in(folder: &Path) -> Self {
        let collection: Self = toml::from_str(include_str!("../../programs/repairs.toml")).unwrap();
        let write = |path: String, text: &str| {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{}\n", text.trim_end())).unwrap();
        };
        for (name, exercise) in &collection.exercises {
            let drivers =
                if exercise.driver.is_some() { "drivers = ['drivers/driver.py']" } else { "" };
            write(format!("{name}/exercise.toml"), &spec(drivers));
            write(format!("{name}/statement.md"), name);
            write(format!("{name}/solutions/right.py"), &exercise.solution);
            if let Some(driver) = &exercise.driver {
                write(format!("{name}/drivers/driver.py"), driver);
            }
            for (number, input) in exercise.inputs.iter().enumerate() {
                write(format!("{name}/cases/{number}.in"), input);
            }
        }
        for program in &collection.programs {
            write(program.file.clone(), &program.text);
        }
        collection
    }
}

/// An `exercise.toml` for the files in `cases`, with some more `keys`.
pub fn spec(keys: &str) -> String {
    format!(
        "format = 1\ntitle = 'Sample'\nkind = 'plain'\n{keys}\n[points]\nefficiency = 0\nclaim = 0\n\
         [[group]]\nname = 'all'\npoints = 100\nfiles = ['cases']\n"
    )
}

/// `text` with the repair that a `report` offers, if it offers one.
pub fn repaired(text: &str, report: &Value) -> Option<String> {
    let mut lines: Vec<String> = text.lines().map(|line| format!("{line}\n")).collect();
    for change in report["diagnosis"]["causes"][0]["repair"]["changes"].as_array()? {
        let new = change["new"].as_array()?.iter().filter_map(Value::as_str);
        lines[change["line"].as_u64()? as usize - 1] =
            new.map(|line| format!("{line}\n")).collect();
    }
    Some(lines.concat())
}
