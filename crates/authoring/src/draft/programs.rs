//! A draft's solution, its function and its generator.

use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Language};
use toml::{Table, Value};

use super::{Draft, array_mut, tables_mut};
use crate::template::{self, DRIVER_WITH_SIGNATURE, Signature, signature_of};

const GENERATOR_FILE: &str = "generate.py";
const GENERATED_CASES: u32 = 10;

impl Draft {
    /// The path and the language of each program in `folder`.
    pub fn programs(&self, folder: &str) -> Vec<(&str, Language)> {
        let is_inside = |path: &&String| {
            path.split_once('/').is_some_and(|(first, _)| first.eq_ignore_ascii_case(folder))
        };
        let paths = self.files.keys().filter(is_inside);
        paths.filter_map(|path| Some((path.as_str(), Language::of_name(path)?))).collect()
    }

    /// The solution that gives the expected outputs.
    pub fn solution(&self) -> Option<(&str, Language)> {
        let solutions = self.programs("solutions");
        let spec = self.spec().unwrap_or_default();
        let named = spec.get("answers").and_then(Value::as_str).unwrap_or_default();
        let is_named = |(path, _): &&(&str, Language)| {
            *path == named || path.split_once('/').is_some_and(|(_, name)| name == named)
        };
        solutions.iter().find(is_named).or(solutions.first()).copied()
    }

    /// Gives it a solution in `language`, in place of any that it has. That one is kept as a backup,
    /// which is no part of the exercise, and comes back with its language.
    pub fn set_solution(&mut self, language: Language) -> Result<(), Error> {
        let old = self.solution().map(|(path, old)| (path.to_owned(), old));
        let examples = |language| match self.signature() {
            Some(signature) => template::function(&signature, language),
            None => template::plain(Some(language)),
        };
        let example = |language| {
            examples(language).into_iter().find(|(path, _)| path.starts_with("solutions/"))
        };
        let is_example = old.as_ref().is_some_and(|(path, old)| {
            example(*old).is_some_and(|(_, bytes)| bytes == self.files[path])
        });
        let backup = self.files.iter().find_map(|(path, bytes)| {
            let path = path.strip_suffix('~').filter(|path| path.starts_with("solutions/"))?;
            (Language::of_name(path) == Some(language)).then(|| (path.to_owned(), bytes.clone()))
        });
        let starter = self.programs("starters").into_iter().find(|(_, own)| *own == language);
        let starter = starter.map(|(path, _)| {
            (format!("solutions{}", &path["starters".len()..]), self.files[path].clone())
        });
        let new = backup.or(example(language).filter(|_| is_example)).or(starter);
        let (path, bytes) =
            new.unwrap_or_else(|| (format!("solutions/main.{}", language.extension()), Vec::new()));

        if let Some((old, _)) = &old
            && let Some(bytes) = self.files.remove(old).filter(|_| !is_example)
        {
            self.files.insert(format!("{old}~"), bytes);
        }
        self.files.remove(&format!("{path}~"));
        self.files.entry(path.clone()).or_insert(bytes);
        let has_others = self.programs("solutions").len() > 1;
        self.edit_spec(|spec| {
            let is_plain = spec.get("kind").and_then(Value::as_str) == Some("plain");
            if spec.contains_key("answers") || has_others && is_plain {
                spec.insert("answers".into(), path.as_str().into());
            }
            if spec.contains_key("yardstick") {
                spec.insert("yardstick".into(), path.as_str().into());
            }
        })
    }

    /// Its function's, if gridlab wrote its drivers.
    pub fn signature(&self) -> Option<Signature> {
        signature_of(&self.text(DRIVER_WITH_SIGNATURE)?)
    }

    /// Writes the drivers anew, and whatever else of the template the teacher has not changed.
    pub fn set_signature(&mut self, signature: &Signature) -> Result<(), Error> {
        let Some(before) = self.signature() else { return Ok(()) };
        let language = self.solution().map_or(Language::Python, |(_, language)| language);
        let new = Self { name: self.name.clone(), files: template::function(signature, language) };
        let old = template::function(&before, language);
        // A driver for another signature is of no use, whoever has changed it.
        for (path, bytes) in old.iter().filter(|(path, _)| path.starts_with("drivers/")) {
            self.files.insert(path.clone(), bytes.clone());
        }
        self.follow(&old, &new.files);
        let keys = new.table(SPEC_FILE)?;
        self.edit_spec(|spec| {
            spec.insert("drivers".into(), keys["drivers"].clone());
            if before.gives_float() != signature.gives_float() {
                spec.remove("tolerance");
                spec.extend(
                    keys.get("tolerance").map(|tolerance| ("tolerance".into(), tolerance.clone())),
                );
            }
        })
    }

    /// Adds a program that makes more of its first group's cases, or removes it.
    pub fn set_generator(&mut self, is_wanted: bool) -> Result<(), Error> {
        if is_wanted && !self.files.contains_key(GENERATOR_FILE) {
            self.write(GENERATOR_FILE, &template::generator());
        }
        self.edit_spec(|spec| {
            spec.remove("generator");
            tables_mut(spec, "group").for_each(|group| drop(group.remove("generate")));
            if is_wanted {
                spec.insert("generator".into(), GENERATOR_FILE.into());
                let batch = Table::from_iter([("count".to_owned(), GENERATED_CASES.into())]);
                tables_mut(spec, "group")
                    .take(1)
                    .for_each(|group| array_mut(group, "generate").push(batch.clone().into()));
            }
        })
    }
}
