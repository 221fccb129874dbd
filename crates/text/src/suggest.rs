/// The name that `typed` is most likely a slip for, if any is close.
///
/// ```
/// assert_eq!(gridlab_text::suggest("Bishp", ["rook", "bishop"]), Some("bishop"));
/// assert_eq!(gridlab_text::suggest("zebra", ["rook", "bishop"]), None);
/// ```
pub fn suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = crate::shorten(typed, 100).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &name);
        if typed.len() >= 4 && name.contains(&typed) { spelling.max(0.7) } else { spelling }
    };
    let scored = names.into_iter().map(|name| (likeness(name), name));
    scored.filter(|(score, _)| *score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
