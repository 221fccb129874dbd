//! Names as people and sites spell them, and as file systems take them.

use gridlab_course::Time;
use gridlab_messages::{Argument, Message, message};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The longest part of a path that is written. File systems allow 255 bytes.
const MAX_NAME_BYTES: usize = 150;

/// The words of `text`, in lower case and without accents.
pub(crate) fn words(text: &str) -> Vec<String> {
    let bare: String = text.nfd().filter(|&c| !is_combining_mark(c)).nfc().collect();
    let words = bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// The same, run together.
pub(crate) fn squashed(text: &str) -> String {
    words(text).concat()
}

/// Whether a name in lower case has a word for a team.
pub(crate) fn sounds_like_team(name: &str) -> bool {
    pattern!(r"team|group|grupo|grupp|equip").is_match(name)
}

/// `name` as one part of a path on any system. A long one keeps its end.
pub(crate) fn file_name(name: &str) -> String {
    let is_barred = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let name = gridlab_text::printable(name).replace(is_barred, "_");
    let name = name.trim_end_matches(['.', ' ']);
    let start = (name.len().saturating_sub(MAX_NAME_BYTES)..).find(|&at| name.is_char_boundary(at));
    let name = &name[start.unwrap_or(0)..];
    let is_device = pattern!(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)").is_match(name);
    if name.is_empty() || (cfg!(windows) && is_device) { format!("_{name}") } else { name.into() }
}

/// The last part of a path with `/` between its parts.
pub(crate) fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Such as `a.cpp, b.cpp and 3 more`.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Message {
    const SHOWN: usize = 5;
    let mut names: Vec<Message> = names.into_iter().map(Message::verbatim).collect();
    if names.len() <= SHOWN {
        return Message::all_of(names);
    }
    let count = names.split_off(SHOWN).len();
    message!("folder-and-more", names = Message::joined(names, ", "), count)
}

/// A time for a message, such as `2027-02-12 23:59:00-04:00`.
pub(crate) fn written(time: Time) -> String {
    time.to_string().replace('T', " ")
}

/// Points for a message, to two decimals. A whole number can choose a plural form.
pub fn points(points: f64) -> Argument {
    let hundredths = (points * 100.0).round();
    match hundredths % 100.0 == 0.0 {
        true => Argument::Number(points.round() as i128),
        false => Argument::Text((hundredths / 100.0).to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_case_and_punctuation_do_not_count() {
        assert_eq!(squashed("José O'Neil"), squashed("JOSE\u{301} ONeil"));
    }

    #[test]
    fn a_file_name_cannot_leave_its_folder() {
        assert_eq!([file_name(".."), file_name("a/b:c")], ["_", "a_b_c"]);
        let long = file_name(&("é".repeat(200) + ".cpp"));
        assert!(long.len() <= MAX_NAME_BYTES && long.ends_with(".cpp"));
    }
}
