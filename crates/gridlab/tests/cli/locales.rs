//! Speaking another language changes the words, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_judge::{Exercise, Language};
use gridlab_messages::Locale;
use gridlab_text::pattern;
use serde_json::Value;

use crate::common::{Lab, Ran, can_confine};

const RIGHT: &str = "from robot import *\nn = 1\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";

fn translations() -> impl Iterator<Item = Locale> {
    Locale::all().into_iter().filter(|locale| *locale != Locale::english())
}

/// The source of each of a locale's messages, by its id.
fn sources(locale: Locale) -> BTreeMap<String, String> {
    let mut sources = BTreeMap::new();
    let mut id = String::new();
    let files = locale.paths().filter(|path| path.ends_with(".ftl"));
    let lines = files.flat_map(|path| locale.file(path).unwrap().lines());
    for line in lines.filter(|line| !line.starts_with('#')) {
        if let Some(start) = pattern!(r"^([\w-]+) *=").captures(line) {
            id = start[1].into();
            assert!(sources.insert(id.clone(), String::new()).is_none(), "{id} is there twice");
        }
        sources.entry(id.clone()).and_modify(|source| *source += line);
    }
    sources
}

#[test]
fn each_locale_has_every_message_with_its_arguments_and_its_markup() {
    let mut english = sources(Locale::english());
    english.extend(gridlab_tutor::sentences().map(|(id, text)| (id, text.into())));
    english.retain(|_, source| !source.is_empty());
    let parts = |id: &str, source: &str| -> BTreeSet<String> {
        let tags = pattern!(r"</?\w+").find_iter(source).filter(|_| id.ends_with("-html"));
        let arguments = pattern!(r"(\{ *|\()\$\w+").find_iter(source);
        arguments
            .chain(tags)
            .map(|part| part.as_str().trim_start_matches(['{', '(', ' ']).into())
            .collect()
    };
    assert_eq!(Locale::english().faults(), []);
    for locale in translations() {
        assert_eq!(locale.faults(), []);
        let own = sources(locale);
        let ids: BTreeSet<&String> = english.keys().chain(own.keys()).collect();
        let differs = |id: &&String| {
            let [theirs, ours] = [&english, &own].map(|all| Some(parts(id, all.get(*id)?)));
            theirs != ours
        };
        let faulty: Vec<_> = ids.into_iter().filter(differs).collect();
        assert!(faulty.is_empty(), "missing, spare or different in {locale:?}: {faulty:#?}");
    }
}

#[test]
fn each_locale_has_every_built_in_exercise() {
    let pictures = |text: &str| -> Vec<String> {
        pattern!(r"(?s)```.*?```").find_iter(text).map(|block| block.as_str().into()).collect()
    };
    for name in Exercise::BUILT_IN {
        let exercise = Exercise::built_in(name).unwrap();
        let texts = || {
            let questions = exercise.quiz().unwrap().into_iter().flat_map(|quiz| quiz.questions);
            let mut texts = vec![exercise.title().to_owned(), exercise.statement().unwrap()];
            texts.extend(exercise.hints());
            texts.extend(questions.flat_map(|question| [question.text, question.explanation]));
            for &language in Language::EVERY {
                let starter = exercise.starter(language).unwrap();
                let lines = starter.text().lines();
                let comments = lines
                    .filter(|line| pattern!(r#"(^\s*(# |//|/\*|""")|; +//) *\S"#).is_match(line));
                texts.extend(comments.map(String::from));
            }
            texts
        };
        let english = texts();
        for locale in translations() {
            let own = locale.scope(texts);
            assert_eq!(own.len(), english.len(), "{name}");
            for (own, english) in own.iter().zip(&english) {
                assert_ne!(own, english, "{name} in {locale:?}");
                assert_eq!(pictures(own), pictures(english), "{name} in {locale:?}");
            }
        }
    }
}

#[test]
fn the_option_comes_before_the_variable_and_that_before_the_system() {
    let lab = Lab::new();
    let speaks = |arguments: &[&str], variable: &str, system: &str| {
        let mut command = lab.command(arguments);
        command.env("GRIDLAB_LOCALE", variable).env("LC_ALL", system).env_remove("LANGUAGE");
        let ran = Ran::of(&mut command, b"");
        if format!("{}{}", ran.out, ran.err).contains("ejercicio") { "es" } else { "en" }
    };
    assert_eq!(speaks(&["list", "--locale", "es-PR"], "en", "C"), "es");
    assert_eq!(speaks(&["--locale=es", "run", "--help"], "en", "C"), "es");
    assert_eq!(speaks(&["--locale", "tlh", "list"], "es", "C"), "en");
    assert_eq!(speaks(&["hint", "nothing"], "es_MX.UTF-8", "C"), "es");
    if cfg!(target_os = "linux") {
        assert_eq!(speaks(&["list"], "", "es_MX.UTF-8"), "es");
        assert_eq!(speaks(&["list"], "", "C.UTF-8"), "en");
    }
    lab.run(&["--locale", "es", "run", "--sed"]).says(2, &["no se esperaba", "'--seed'", "Uso:"]);
}

#[test]
fn a_folder_is_a_locale_and_english_fills_its_gaps() {
    let lab = Lab::new();
    lab.write("it/a.ftl", "\u{feff}command-task-column = compito\r\n");
    lab.run(&["--locale", "./it", "list"]).says(0, &["compito", "To begin one"]);
    lab.write("it/b.ftl", "\nhint-last = { open\n");
    lab.run(&["--locale", "./it", "list"]).says(2, &["b.ftl:", "not Fluent"]);
    lab.run(&["--locale", "./none", "list"]).says(2, &["cannot read the locale"]);
}

/// `value` without its sentences: the strings that have a space.
fn without_words(value: Value) -> Value {
    match value {
        Value::String(text) if text.contains(' ') => Value::Null,
        Value::Array(items) => items.into_iter().map(without_words).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, without_words(value))).collect()
        }
        other => other,
    }
}

#[test]
fn a_report_differs_only_in_its_words() {
    let lab = Lab::new();
    lab.write("wrong.py", RIGHT.replace("n = 1", "n = 0"));
    let report = |locale| {
        lab.run(&["--locale", locale, "run", "wrong.py", "-e", "robot-square", "--json"]).json(1)
    };
    let [english, spanish] = ["en", "es"].map(report);
    assert!(spanish["failure"]["message"].as_str().unwrap().starts_with("Hay 4 cuartos"));
    assert_eq!(without_words(spanish), without_words(english));
}

#[test]
fn the_claims_that_the_spanish_suggests_are_read() {
    let lab = Lab::new();
    for claim in ["movimientos: h - 1", "movimientos: como máximo h", "movimientos: a lo sumo h"] {
        lab.write("a.py", format!("# {claim}\n{RIGHT}"));
        assert_eq!(
            lab.run(&["run", "a.py", "-e", "robot-square", "--json"]).json(0)["score"],
            100.0,
            "{claim}"
        );
    }
}

#[test]
fn a_teachers_translations_are_shown_and_packed() {
    let lab = Lab::new();
    let quiz = "[[question]]\ntext = 'Which?'\nchoices = ['one', 'two']\nanswer = 'two'\n";
    lab.write("sums/exercise.toml", "format = 1\ntitle = 'Sums'\nkind = 'plain'\n[[group]]\nname = 'all'\npoints = 1\nfiles = ['cases']\n")
        .write("sums/cases/a.in", "1\n")
        .write("sums/cases/a.out", "1\n")
        .write("sums/starters/main.py", "print(0)\n")
        .write("sums/statement.md", "# Sums\nAdd.\n")
        .write("sums/Statement.es-MX.md", b"# Sumas r\xe1pidas\r\nSuma as\xed. <!-- secreto -->\r\n")
        .write("sums/hints.md", "Loop.\n")
        .write("sums/hints.es.md", "Usa un ciclo.\n")
        .write("sums/quiz.toml", quiz)
        .write("sums/quiz.es.toml", "[[question]]\ntext = '¿Cuál?'\nchoices = ['uno', 'dos']\nanswer = 'uno'\n");
    lab.run(&["exercise", "pack", "sums", "--out", "sums.zip"]).says(0, &[]);
    lab.run(&["--locale", "es", "new", "sums.zip", "--lang", "python", "--dir", "a"])
        .says(0, &["Sumas rápidas"]);
    assert!(
        lab.read("a/README.md").contains("Suma así.")
            && !lab.read("a/README.md").contains("secreto")
    );
    lab.run(&["--locale", "es", "hint", "sums.zip", "--all"]).says(0, &["Usa un ciclo."]);
    lab.run(&["hint", "sums.zip", "--all"]).says(0, &["Loop."]);
    lab.run_with_input(&["--locale", "es", "quiz", "sums.zip"], "dos\n")
        .says(0, &["¿Cuál?", "Correcto."]);

    lab.write("sums/quiz.es.toml", "[[question]]\ntext = '¿Cuál?'\nchoices = ['uno']\n");
    lab.run(&["quiz", "sums"]).says(2, &["quiz.es.toml", "another number of choices"]);
}

#[test]
fn another_locale_judges_nobody_again() {
    if !can_confine() {
        return;
    }
    let lab = Lab::new();
    lab.write("class/one.py", RIGHT).write("class/two.py", RIGHT.replace("n = 1", "n = 0"));
    let grade = |locale| {
        let mut command = lab.command(&[
            "--locale",
            locale,
            "grade",
            "class",
            "-e",
            "robot-square",
            "--out",
            "out",
            "--json",
        ]);
        if locale == "es" {
            command.env("PYTHON", "no-such-python");
        }
        Ran::of(&mut command, b"").json(0)
    };
    let [english, spanish] = ["en", "es"].map(grade);
    let report = spanish["students"][1]["report"].as_str().unwrap().to_owned();
    assert!(spanish.to_string().contains("Hay 4 cuartos"), "{spanish}");
    assert_eq!(without_words(spanish), without_words(english));
    let page = lab.read(&format!("out/{report}"));
    assert!(page.contains("<html lang=\"es\"") && page.contains("Hay 4 cuartos"));
    assert!(lab.read("out/index.html").contains("Mediana"));
}

#[test]
fn feedback_is_in_the_courses_locale() {
    if !can_confine() {
        return;
    }
    let lab = Lab::new();
    lab.write("class/two.py", RIGHT.replace("n = 1", "n = 0"));
    lab.write("unit/course.toml", "format = 1\ntitle = 'Unit'\nlocale = 'es'\n[[part]]\ntitle = 'One'\nexercises = ['robot-square']\n");
    let grades = lab.run(&["grade", "class", "--course", "unit", "--out", "out", "--json"]).json(0);
    let page = lab.read(&format!("out/{}", grades["students"][0]["report"].as_str().unwrap()));
    assert!(page.contains("<html lang=\"es\"") && !page.contains("There are 4 rooms"));
    assert!(lab.read("out/index.html").contains("Median<"));
}
