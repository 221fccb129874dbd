//! What a new exercise starts from. The page and `gridlab exercise new` share these.

mod function;
mod plain;
mod shape;
mod spec;

use gridlab_judge::{Exercise, Language, Source};
use gridlab_messages::message;

pub(crate) use self::function::{DRIVER_WITH_SIGNATURE, is_own_driver, signature_of};
pub use self::function::{Signature, function};
pub use self::plain::{generator, plain};
pub use self::shape::{STAIRS_UP_TO, shape, stairs};

/// Whether `starter` is, apart from its comments, one that gridlab wrote, and so is known to run.
pub fn is_own_starter(starter: &Source, exercise: &Exercise) -> bool {
    let driver = exercise.files().find(|(path, _)| *path == DRIVER_WITH_SIGNATURE);
    let files = match driver.and_then(|(_, bytes)| signature_of(&gridlab_text::decode(bytes))) {
        Some(signature) => function(&signature, Language::Python),
        None => plain(None),
    };
    let written =
        files.get(starter.name()).map(|bytes| starter.with_text(gridlab_text::decode(bytes)));
    let built_in = Exercise::BUILT_IN.iter().filter_map(|name| Exercise::built_in(name).ok());
    let same_kind = built_in.filter(|known| known.kind() == exercise.kind());
    let mut known =
        written.into_iter().chain(same_kind.filter_map(|known| known.starter(starter.language)));
    // A shape that asks for another answer only has other names.
    let tokens = |source: &Source| -> Vec<String> {
        let renamed =
            |text: &str| text.replace("find_answer", "count_rooms").replace("answer", "rooms");
        source.main().tokens().map(|token| renamed(token.text())).collect()
    };
    known.any(|known| tokens(&known) == tokens(starter))
}

/// Whether the statement of `exercise` still sets a template's task, under another title.
pub(crate) fn has_leftover_task(exercise: &Exercise) -> bool {
    let statement = exercise.statement().unwrap_or_default();
    let examples = [
        (Some(message!("template-sum-title")), message!("template-sum-statement")),
        (Some(message!("template-digits-title")), message!("template-digits-statement")),
        (None, message!("template-function-task")),
    ];
    examples.into_iter().any(|(title, task)| {
        statement.contains(&task.to_string()) && title.is_none_or(|title| title != exercise.title())
    })
}
