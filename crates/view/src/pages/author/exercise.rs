//! The form of one exercise.

use gridlab_authoring::Draft;
use gridlab_judge::contents::{PACKED_FILE, is_case};
use gridlab_judge::host::{Folder, SPEC_FILE};
use gridlab_judge::{Exercise, Help, Language};
use minijinja::{Value, context};

use crate::sheet::markdown;

/// More cases than this are kept, and counted, but have no row.
const MAX_ROWS: usize = 200;
/// Any sound exercise will do to read a statement and its hints as students get them.
const READER_SPEC: &str =
    "format = 1\ntitle = ''\nkind = 'queens'\ngroup = [{ name = 'a', points = 1, inputs = [4] }]";

pub(super) fn variables(draft: &Draft) -> Value {
    let spec = draft.spec().unwrap_or_default();
    let word = |key: &str| spec.get(key).and_then(toml::Value::as_str);
    let cases = draft.cases();
    let is_plain = word("kind") == Some("plain");
    let solution = draft.solution();
    let lessons = ["statement.md", "hints.md"].map(|path| draft.path_of(path));
    let has_own_place = |path: &str| {
        let is_expected = || cases.iter().any(|case| case.expected.as_deref() == Some(path));
        lessons.contains(&path)
            || word("generator") == Some(path)
            || solution.is_some_and(|(own, _)| own == path)
            || is_plain && (is_case(path) || is_expected())
    };
    let mut others: Vec<&String> = draft.files.keys().filter(|path| !has_own_place(path)).collect();
    others.sort_by_key(|path| (!path.starts_with("starters/"), !path.ends_with(SPEC_FILE)));
    let other =
        |path: &&String| context! { path, language => Language::of_name(path).map(Language::name) };
    let is_translation =
        |path: &&String| gridlab_text::pattern!(r"^(statement|hints)\.[\w-]+\.md$").is_match(path);
    context! {
        name => draft.name,
        title => draft.title(),
        is_plain,
        has_robot => word("kind") == Some("robot"),
        has_checker => word("checker").is_some(),
        is_students_copy => draft.files.contains_key(PACKED_FILE),
        generator => word("generator"),
        generator_language => word("generator").and_then(Language::of_name).map(Language::name),
        compare => word("compare").unwrap_or("words"),
        help => word("help").unwrap_or(Help::default().name()),
        helps => Help::EVERY.iter().map(|help| help.name()).collect::<Vec<_>>(),
        signature => draft.signature().map(|signature| signature.to_string()),
        shape => draft.shape(),
        statement_path => lessons[0],
        hints_path => lessons[1],
        translations => draft.files.keys().filter(is_translation).collect::<Vec<_>>(),
        solution => solution.map(|(path, language)| context! { path, language => language.name() }),
        cases => &cases[..cases.len().min(MAX_ROWS)],
        more_cases => cases.len().saturating_sub(MAX_ROWS),
        others => others.iter().take(MAX_ROWS).map(other).collect::<Vec<_>>(),
        ..preview(draft, lessons)
    }
}

/// The statement and the hints, even while the rest of the exercise is not sound.
fn preview(draft: &Draft, lessons: [&str; 2]) -> Value {
    let is_read = |(path, _): &(&String, &Vec<u8>)| {
        lessons.contains(&path.as_str()) || Folder::is_picture(path)
    };
    let files =
        draft.files.iter().filter(is_read).map(|(path, bytes)| (path.clone(), bytes.clone()));
    let Ok(reader) =
        Exercise::from_files(&draft.name, files.chain([(SPEC_FILE.into(), READER_SPEC.into())]))
    else {
        return context! {};
    };
    let prose = |text: &String| Value::from_safe_string(markdown::render_in(text, &reader));
    context! {
        statement => reader.statement().as_ref().map(prose),
        hints => reader.hints().iter().map(prose).collect::<Vec<_>>(),
    }
}
