//! A record's tags, and where one header ends in a file that has no moves.

use super::token;

const KNOWN: [&str; 11] = [
    "Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "Variant", "FEN",
    "SetUp",
];

/// `name` as PDN spells it, if a tag may be called that.
pub(super) fn tag_name(name: &str) -> Option<String> {
    let allowed = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let known = KNOWN.iter().find(|known| known.eq_ignore_ascii_case(name));
    allowed
        .then(|| known.map_or_else(|| name[..1].to_uppercase() + &name[1..], |&name| name.into()))
}

pub(super) fn is_known(name: &str) -> bool {
    KNOWN.contains(&name)
}

/// Whether the tag describes the game's board, so that the writer derives it.
pub(super) fn is_setup(name: &str) -> bool {
    matches!(name, "FEN" | "SetUp" | "GameType")
}

/// Where a tag goes in a written header: PDN's seven first, in their order.
pub(super) fn rank(name: &str) -> usize {
    KNOWN[..7].iter().position(|&known| known == name).unwrap_or(KNOWN.len())
}

pub(super) fn find<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
}

pub(super) struct Tag {
    pub name: String,
    pub value: String,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Header {
    pub tags: Vec<Tag>,
}

impl Header {
    /// The tag of this name, unless its value is empty.
    pub fn get(&self, name: &str) -> Option<&Tag> {
        self.tags.iter().find(|tag| tag.name == name && !tag.value.is_empty())
    }

    /// If `next` shows that a new record has begun, takes out the tags that belong to it.
    ///
    /// A repeated name is the sign, but one repeat alone may be a slip inside a single header.
    pub fn split_for(&mut self, next: &Tag) -> Option<Self> {
        let tags = &self.tags;
        let first = tags.iter().position(|tag| tag.name == next.name)?;
        let line = |index: usize| tags.get(index).unwrap_or(next).line;
        let has_gap = |index: &usize| line(*index) > line(index - 1) + 1;
        let double_spaced = tags.len() > 1 && (1..=tags.len()).all(|index| has_gap(&index));
        let gap = (first + 1..=tags.len()).rfind(has_gap).filter(|_| !double_spaced);
        let repeats =
            |index: &usize| tags[..*index].iter().any(|tag| tag.name == tags[*index].name);
        let start = gap
            .or_else(|| (first + 1..tags.len()).find(repeats))
            .or_else(|| self.get("FEN").map(|_| tags.len()))?;
        Some(Self { tags: self.tags.split_off(start) })
    }

    /// The tags that a record keeps, each name once. `swapped` exchanges the players' colours.
    pub fn into_tags(self, ending: Option<&str>, swapped: bool) -> Vec<(String, String)> {
        let stated =
            self.get("Result").map(|tag| tag.value.as_str()).filter(|&v| v != "*" && v != "?");
        let usual = |text| token::result(text).filter(|r| r.1.is_empty()).map_or(text, |r| r.0);
        let result = stated.map(usual).or(ending).unwrap_or("*").to_owned();
        let mut kept = vec![("Result".to_owned(), result)];
        for Tag { mut name, value, .. } in self.tags {
            let colours = [("White", "Black"), ("Black", "White")];
            if let Some((from, to)) = colours.iter().find(|c| swapped && name.contains(c.0)) {
                name = name.replace(from, to);
            }
            match kept.iter_mut().find(|tag| tag.0 == name) {
                _ if is_setup(&name) || name == "Result" || value.is_empty() => {}
                Some(tag) if tag.1 != value => tag.1 = format!("{}; {value}", tag.1),
                Some(_) => {}
                None => kept.push((name, value)),
            }
        }
        kept.sort_by_key(|tag| rank(&tag.0));
        kept
    }
}
