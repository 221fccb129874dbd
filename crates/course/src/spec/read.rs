//! Reads and checks `course.toml`.

use gridlab_engine::ParseError;
use gridlab_judge::{Exercise, Help, Language, UnknownLanguage};
use gridlab_messages::{Message, message};

use super::keys::{Ask, AskKind, Part, Spec};
use super::value::{self, Parsed, Value};
use crate::archive::is_name;

const MAX_BYTES: usize = 1 << 20;
/// Of parts, and of each list in a part.
const MAX_ITEMS: usize = 200;
const MAX_GRACE_MINUTES: u32 = 60 * 24 * 366;
const MAX_POINTS: u32 = 10_000;

/// What else a row of `adjustments.csv` can be for.
const RESERVED: [&str; 2] = ["claim", "days-late"];

const COURSE_KEYS: [&str; 10] = [
    "format",
    "id",
    "title",
    "about",
    "locale",
    "languages",
    "help",
    "grace_minutes",
    "late_penalty",
    "part",
];
const PART_KEYS: [&str; 8] =
    ["title", "about", "pages", "quizzes", "exercises", "due", "hand_in", "ask"];
const ASK_KEYS: [&str; 6] = ["name", "exercise", "kind", "title", "about", "points"];

impl Spec {
    /// Reads the text of `course.toml`. Only a course can tell whether its exercises exist.
    pub fn read(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_BYTES {
            let cause = message!("course-spec-too-large", megabytes = MAX_BYTES >> 20);
            return Err(ParseError::new(cause));
        }
        let document = value::parse(text)?;
        let course = Value::root(text, &document);
        // First, because a later format's new keys are no mistake.
        check_format(course)?;
        course.check_keys(&COURSE_KEYS)?;
        Ok(Self {
            id: course.optional("id", word)?,
            title: course.required("title")?.title()?,
            about: course.optional("about", Value::text)?,
            locale: course.optional("locale", Value::locale)?,
            languages: languages(course)?,
            help: course.optional("help", |help| help.choice(&Help::EVERY, Help::name))?,
            grace_minutes: course
                .optional("grace_minutes", |minutes| minutes.whole_number(MAX_GRACE_MINUTES))?,
            late_penalty: course.optional("late_penalty", |percent| percent.number(100))?,
            parts: parts(course)?,
        })
    }
}

fn check_format(course: Value) -> Parsed<()> {
    let Some(format) = course.get("format") else {
        let help = message!("exercise-no-format-help", format = Spec::FORMAT);
        return Err(course.error(message!("exercise-no-format")).help(help));
    };
    let found = format.whole_number(1000)?;
    if found != Spec::FORMAT {
        let cause = message!("exercise-other-format", known = Spec::FORMAT, found);
        return Err(format.error(cause).help(message!("exercise-update")));
    }
    Ok(())
}

fn languages(course: Value) -> Parsed<Vec<Language>> {
    let mut languages = Vec::new();
    for item in course.list("languages") {
        let name = item.string()?;
        let language = name.parse().map_err(|unknown: UnknownLanguage| {
            item.error(message!("course-unknown-language", name)).help(unknown.help())
        })?;
        if !languages.contains(&language) {
            languages.push(language);
        }
    }
    Ok(languages)
}

fn items<'a>(table: Value<'a>, key: &'a str) -> Parsed<Vec<Value<'a>>> {
    let items = table.list(key);
    match items.get(MAX_ITEMS) {
        Some(item) => Err(item.error(message!("course-too-many", key, most = MAX_ITEMS))),
        None => Ok(items),
    }
}

fn parts(course: Value) -> Parsed<Vec<Part>> {
    let mut parts: Vec<Part> = Vec::new();
    for table in items(course, "part")? {
        let part = part(table, &parts)?;
        parts.push(part);
    }
    if parts.is_empty() {
        let help = message!("course-no-parts-help");
        return Err(course.error(message!("course-no-parts")).help(help));
    }
    Ok(parts)
}

fn part(table: Value, earlier: &[Part]) -> Parsed<Part> {
    // TOML gives a key to the last table above it, which surprises people.
    let mut course_only = COURSE_KEYS.iter().filter(|key| !PART_KEYS.contains(key));
    if let Some((key, value)) = course_only.find_map(|key| Some((key, table.get(key)?))) {
        let help = message!("course-key-misplaced-help");
        return Err(value.error(message!("course-key-misplaced", key)).help(help));
    }
    table.check_keys(&PART_KEYS)?;
    let written_title = table.required("title")?;
    let title = written_title.title()?;
    let is_taken = |version: &str| earlier.iter().any(|other| other.title.is_called(version));
    if title.versions().into_iter().any(is_taken) {
        return Err(written_title.error(message!("course-title-twice")));
    }
    let exercises = names(table, "exercises")?;
    let part = Part {
        title,
        about: table.optional("about", Value::text)?,
        pages: names(table, "pages")?,
        quizzes: names(table, "quizzes")?,
        due: table.optional("due", Value::time)?,
        hand_in: table.optional("hand_in", address)?,
        asks: asks(table, &exercises, earlier)?,
        exercises,
    };
    if !part.has_work() && part.pages.is_empty() && part.quizzes.is_empty() && part.about.is_none()
    {
        let help = message!("course-part-empty-help");
        return Err(written_title.error(message!("course-part-empty")).help(help));
    }
    Ok(part)
}

fn names<'a>(part: Value<'a>, key: &'a str) -> Parsed<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for item in items(part, key)? {
        let name = name(item)?;
        if names.iter().any(|other| other.eq_ignore_ascii_case(&name)) {
            return Err(item.error(message!("course-name-twice", name)));
        }
        names.push(name);
    }
    Ok(names)
}

/// The name of an exercise or a page.
fn name(item: Value) -> Parsed<String> {
    let written = item.string()?;
    let name = written.trim_start_matches("./").trim_end_matches('/');
    if !is_name(name) {
        let cause = message!("course-not-name", name = written);
        return Err(item.error(cause).help(message!("course-not-name-help")));
    }
    let built_in = Exercise::BUILT_IN.iter().find(|known| known.eq_ignore_ascii_case(name));
    Ok(built_in.copied().unwrap_or(name).into())
}

fn word(value: Value) -> Parsed<String> {
    let word = value.string()?;
    let is_word = word.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    if !is_word || !is_name(word) || word.len() > 100 {
        return Err(value.error(message!("course-not-word", word)));
    }
    Ok(word.into())
}

/// It becomes a link, which must not run a script.
fn address(value: Value) -> Parsed<String> {
    let address = value.string()?;
    if !pattern!(r"(?i)^https?://[^\s/]+\S*$").is_match(address) {
        let help = message!("course-not-address-help");
        return Err(value.error(message!("course-not-address")).help(help));
    }
    Ok(address.into())
}

fn asks(part: Value, exercises: &[String], earlier: &[Part]) -> Parsed<Vec<Ask>> {
    let mut asks: Vec<Ask> = Vec::new();
    for table in items(part, "ask")? {
        let ask = ask(table, exercises)?;
        let id = ask.id();
        let mut others = earlier.iter().flat_map(|part| &part.asks).chain(&asks);
        let mut all_exercises = earlier.iter().flat_map(|part| &part.exercises).chain(exercises);
        let is_taken = others.any(|other| other.id().eq_ignore_ascii_case(&id))
            || all_exercises.any(|exercise| exercise.eq_ignore_ascii_case(&id))
            || RESERVED.iter().any(|name| name.eq_ignore_ascii_case(&ask.name));
        if is_taken {
            return Err(table.required("name")?.error(message!("course-ask-name-taken", id)));
        }
        asks.push(ask);
    }
    Ok(asks)
}

fn ask(table: Value, exercises: &[String]) -> Parsed<Ask> {
    table.check_keys(&ASK_KEYS)?;
    let exercise = table.optional("exercise", |value| {
        let name = name(value)?;
        let listed = exercises.iter().find(|listed| listed.eq_ignore_ascii_case(&name));
        listed.cloned().ok_or_else(|| value.error(message!("course-ask-other-exercise", name)))
    })?;
    let kind = table.optional("kind", |kind| kind.choice(&AskKind::EVERY, AskKind::name))?;
    Ok(Ask {
        name: word(table.required("name")?)?,
        exercise,
        kind: kind.unwrap_or_default(),
        title: table.required("title")?.title()?,
        about: table.optional("about", Value::text)?,
        points: table.optional("points", |points| points.number(MAX_POINTS))?,
    })
}

/// A part's list of names.
#[derive(Clone, Copy)]
pub(crate) enum Listed {
    Pages,
    Quizzes,
    Exercises,
}

/// An error at the first place where `text`, which has been read, lists `wanted`.
pub(crate) fn error_at_name(text: &str, list: Listed, wanted: &str, cause: Message) -> ParseError {
    let key = match list {
        Listed::Pages => "pages",
        Listed::Quizzes => "quizzes",
        Listed::Exercises => "exercises",
    };
    let Ok(document) = value::parse(text) else { return ParseError::new(cause) };
    let course = Value::root(text, &document);
    let mut items = course.list("part").into_iter().flat_map(|part| part.list(key));
    let found = items.find(|&item| name(item).is_ok_and(|name| name == wanted));
    found.unwrap_or(course).error(cause)
}
