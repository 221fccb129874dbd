//! Names for folders, from titles.

use gridlab_judge::Exercise;
use unicode_normalization::UnicodeNormalization;

const MAX_LETTERS: usize = 32;

/// Such as `ano-bisiesto` for `Año bisiesto`: a name that any system takes, and that a comment can give.
pub fn folder_name(title: &str, otherwise: &str) -> String {
    let unaccented = title
        .to_lowercase()
        .nfd()
        .filter(|sign| !('\u{300}'..='\u{36f}').contains(sign))
        .collect::<String>();
    let mut name = String::new();
    for word in
        unaccented.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
    {
        if name.len() + word.len() > MAX_LETTERS {
            break;
        }
        name += if name.is_empty() { "" } else { "-" };
        name += word;
    }
    // Windows keeps some names for its devices.
    let is_device = pattern!(r"^(con|prn|aux|nul|(com|lpt)\d)$").is_match(&name);
    if name.is_empty() || is_device { otherwise.into() } else { name }
}

/// `name`, with a number if it is among those `taken`, or is a built-in exercise's.
pub(super) fn free(name: &str, taken: &[&str]) -> String {
    let is_free = |name: &String| {
        !taken.iter().chain(Exercise::BUILT_IN).any(|other| other.eq_ignore_ascii_case(name))
    };
    let numbered = (2..).map(|number| format!("{name}-{number}"));
    [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .expect("there are always more numbers")
}
