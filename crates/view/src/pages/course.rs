//! A course, as the static site shows it to a student.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use gridlab_course::{Ask, AskKind, Course, HandIn, Media, Part, Text, Time, Work};
use gridlab_engine::board::Picture;
use gridlab_judge::{Exercise, Language};
use gridlab_messages::{Locale, Message, message};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::pages::opening::SourceFile;
use crate::pages::problem::Problem;
use crate::pages::routes::topic_names;
use crate::pages::visit::Visit;
use crate::pages::{exercises, workshop};
use crate::sheet::{Sheet, markdown};

/// A larger world cannot be made out on an exercise's card.
const PICTURED_SQUARES: usize = 200;
/// The zip that the site opens when its address names none.
const DEFAULT_ZIP: &str = "course.zip";

/// The address of the course in the zip `file`, from the site's folder.
pub fn link(file: &str) -> String {
    if file == DEFAULT_ZIP {
        return "index.html".into();
    }
    let query = serde_urlencoded::to_string([("course", file)]).expect("it is text");
    format!("index.html?{query}")
}

/// Which of a course's own pages is wanted.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    /// All its parts.
    Overview,
    /// Where the part with this index is handed in.
    HandIn(usize),
}

/// The type `Step` of `site/page/course/steps.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    kind: &'static str,
    name: String,
    title: String,
    has_robot: bool,
}

/// The type `Outline` of `site/page/course/course.js`, with the `html` of a `page`.
pub fn outline(course: &Course, page: Option<Page>, visit: &Visit) -> Result<Value, Problem> {
    course.check_pages(&Vec::from_iter(topic_names()))?;
    let spec = course.spec();
    let exercises = course.exercises()?;
    let part = |part: &Part| {
        json!({
            "title": part.title.to_string(),
            "about": about(part.about.as_ref()),
            "due": part.due,
            "handIn": part.hand_in,
            "isCollected": part.due.is_some() || part.hand_in.is_some() || !part.asks.is_empty(),
            "steps": steps(part, &exercises),
            "asks": Vec::from_iter(part.asks.iter().map(ask)),
        })
    };
    let mut outline = json!({
        "id": spec.id,
        "name": course.name(),
        "title": spec.title.to_string(),
        "lastingTitle": spec.title.in_locale(Locale::english()),
        "about": about(spec.about.as_ref()),
        "locale": spec.locale,
        "languages": Vec::from_iter(Language::EVERY.iter().filter(|&&language| spec.allows(language))),
        "parts": Vec::from_iter(spec.parts.iter().map(part)),
    });
    let sheet = match page {
        Some(Page::Overview) => {
            Some(Sheet::new("course", &outline).with_pictures(pictures(&exercises, visit)?))
        }
        // The teacher may have taken the part away since its address was made.
        Some(Page::HandIn(index)) => {
            let is_there = spec.parts.get(index).is_some_and(Part::has_work);
            is_there.then(|| Sheet::new("hand_in", &outline["parts"][index]))
        }
        None => None,
    };
    outline["html"] = json!(sheet.map(|sheet| sheet.fragment()));
    Ok(outline)
}

fn about(text: Option<&Text>) -> Option<String> {
    text.map(|text| markdown::render(&text.to_string()))
}

fn ask(ask: &Ask) -> Value {
    json!({ "id": ask.id(), "kind": ask.kind, "about": about(ask.about.as_ref()) })
}

/// Its pages, its quizzes, each exercise with its asks, the other asks, and handing in.
fn steps(part: &Part, exercises: &[Exercise]) -> Vec<Step> {
    let step =
        |kind, name: &str, title: String| Step { kind, name: name.into(), title, has_robot: false };
    let named = |name: &String| exercises.iter().find(|exercise| exercise.name() == name);
    let asks_about = |exercise: Option<&str>| -> Vec<Step> {
        let asks = part.asks.iter().filter(|ask| ask.exercise.as_deref() == exercise);
        asks.map(|ask| step("ask", &ask.id(), ask.title.to_string())).collect()
    };
    let mut steps: Vec<Step> =
        part.pages.iter().map(|name| step("page", name, page_title(name).to_string())).collect();
    for exercise in part.quizzes.iter().filter_map(named) {
        let title = message!("course-page-quiz-title", exercise = exercise.title());
        steps.push(step("quiz", exercise.name(), title.to_string()));
    }
    for exercise in part.exercises.iter().filter_map(named) {
        let has_robot = exercise.family().is_some();
        steps
            .push(Step { has_robot, ..step("exercise", exercise.name(), exercise.title().into()) });
        steps.extend(asks_about(Some(exercise.name())));
    }
    steps.extend(asks_about(None));
    if part.has_work() {
        let title = message!("course-page-hand-in-title", part = part.title.to_string());
        steps.push(step("hand-in", part.title.in_locale(Locale::english()), title.to_string()));
    }
    steps
}

fn page_title(name: &str) -> Message {
    match name {
        "checkers" => message!("pages-topic-checkers"),
        "control" => message!("pages-topic-control"),
        "queens" => message!("pages-topic-queens"),
        "ricochet" => message!("pages-topic-ricochet"),
        "robot" => message!("pages-topic-robot"),
        "search" => message!("course-page-search"),
        "shape" => message!("robot-page-describe"),
        "tictactoe" => message!("pages-topic-tictactoe"),
        "world" => message!("robot-page-draw"),
        other => Message::verbatim(other),
    }
}

fn pictures(exercises: &[Exercise], visit: &Visit) -> Result<Vec<(String, Picture)>, Problem> {
    let mut pictures = Vec::new();
    for exercise in exercises {
        let picture = match exercise.is_built_in() {
            true => exercises::picture(exercise, visit)?,
            false => exercise.sample_picture(),
        };
        let small = picture.filter(|picture| picture.size.area() <= PICTURED_SQUARES);
        pictures.extend(small.map(|picture| (exercise.name().to_owned(), picture)));
    }
    Ok(pictures)
}

/// As [`workshop::exercise`], within the course's limits. One of its own comes as a `zip` in base 64.
pub fn exercise(
    course: &Course,
    name: &str,
    runs: impl Fn(Language) -> bool,
) -> Result<Value, Problem> {
    let exercise = course.exercise(name)?;
    let mut found = workshop::exercise(&exercise, runs);
    if let Some(starters) = found["starters"].as_array_mut() {
        let is_allowed = |language: Language| course.spec().allows(language);
        starters
            .retain(|starter| Language::deserialize(&starter["language"]).is_ok_and(is_allowed));
    }
    found["help"] = json!(exercise.help());
    if !exercise.is_built_in() {
        found["zip"] = json!(STANDARD.encode(exercise.to_zip()?));
    }
    Ok(found)
}

/// The media `type` of a file that a student chose, if it is of this `kind`.
pub fn check_answer(kind: AskKind, bytes: &[u8]) -> Result<Value, Problem> {
    Ask { kind, ..Ask::default() }.check(bytes)?;
    Ok(json!({ "type": Media::of(bytes).map(|media| media.media_type) }))
}

/// What the page sends to be handed in.
#[derive(Debug, Deserialize)]
pub struct Handing {
    part: usize,
    names: Vec<String>,
    made: Time,
    programs: BTreeMap<String, Vec<SourceFile>>,
    answers: BTreeMap<String, Answer>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Answer {
    Typed {
        text: String,
    },
    /// In base 64.
    File {
        bytes: String,
    },
}

/// The `name` of the hand-in file, and its `bytes` in base 64.
pub fn hand_in(course: &Course, handing: Handing) -> Result<Value, Problem> {
    let Handing { part, names, made, programs, answers } = handing;
    let part = course
        .spec()
        .parts
        .get(part)
        .ok_or_else(|| Problem::new(message!("pages-no-such-page")))?;
    let pairs =
        |files: Vec<SourceFile>| files.into_iter().map(|file| (file.name, file.text)).collect();
    let mut work = Work {
        names,
        made,
        programs: programs.into_iter().map(|(exercise, files)| (exercise, pairs(files))).collect(),
        answers: BTreeMap::new(),
    };
    for (id, answer) in answers {
        let bytes = match answer {
            Answer::Typed { text } => text.into_bytes(),
            Answer::File { bytes } => {
                STANDARD.decode(bytes).map_err(|error| Problem::new(Message::verbatim(error)))?
            }
        };
        work.answers.insert(id, bytes);
    }
    let (name, bytes) = HandIn::pack(part, &work)?;
    Ok(json!({ "name": name, "bytes": STANDARD.encode(bytes) }))
}

#[test]
fn each_page_of_the_lecture_has_a_title() {
    assert!(topic_names().all(|name| page_title(name).id().is_some()));
}
