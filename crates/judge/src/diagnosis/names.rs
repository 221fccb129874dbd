//! Why a name is not known where it is used.

use gridlab_text::suggest;

use crate::language::{Line, Listing};

pub(super) fn unknown(name: &str, line: u32, robot: [&str; 3], listing: &Listing) -> String {
    let bare = |name: &str| name.replace('_', "").to_lowercase();
    if ["N", "S", "E", "W"].contains(&name) {
        return format!("Without quotes, {name} is a variable's name. A direction is '{name}'.");
    }
    if robot.contains(&name) {
        return match listing.lines.iter().any(|line| line.mentions("MainGameWindow")) {
            true => format!("The robot is in the window. Call it there, as in `w->{name}(...)`."),
            false => {
                format!("{name} is the robot's. Include or import the robot, as the starter does.")
            }
        };
    }
    if let Some(meant) = robot.iter().find(|function| bare(function) == bare(name)) {
        return format!("The robot's function is spelled {meant}, not {name}.");
    }
    let mut declarations = listing.lines.iter().filter(|other| declares(other, name));
    if let Some(earlier) = declarations.clone().rfind(|other| other.number < line) {
        return format!(
            "{name} is made on line {}, but belongs to the loop, block or function there, and is not known outside it. Make it before that begins, or pass it on.",
            earlier.number
        );
    }
    if let Some(later) = declarations.find(|other| other.number > line) {
        return format!(
            "{name} is used here, but made only on line {}. Move that above this line.",
            later.number
        );
    }
    let words = listing.lines.iter().flat_map(Line::words).map(|word| word.as_str());
    let others: Vec<_> = words.chain(robot).filter(|word| *word != name).collect();
    let in_other_case = others.iter().copied().find(|word| bare(word) == bare(name));
    // Any two short names are alike.
    match in_other_case.or_else(|| suggest(name, others).filter(|_| name.len() > 3)) {
        Some(meant) => format!("Nothing is named {name}. Did you mean {meant}?"),
        None => {
            format!("Nothing is named {name} yet. Make it, with a first value, before this line.")
        }
    }
}

/// Whether `line` gives `name` a type, or a value that does not come from its own.
fn declares(line: &Line, name: &str) -> bool {
    let after_type = pattern!(
        r"(\b(u?int|long|double|float|bool|boolean|char|void|auto|var|[sS]tring|let|mut|fn|def|for)|\w>|\[\]) +[*&]?$"
    );
    line.words().filter(|word| word.as_str() == name).any(|word| {
        let before = &line.code[..word.start()];
        let after = &line.code[word.end()..];
        let is_set = before.trim().is_empty() && pattern!(r"^\s*=[^=]").is_match(after);
        // Only Python makes a variable by setting it, and its lines have no semicolon.
        after_type.is_match(before) || (is_set && line.counted().is_none() && !after.ends_with(';'))
    })
}
