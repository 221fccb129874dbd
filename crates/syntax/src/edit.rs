use std::ops::Range;

/// New text in the place of some bytes of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    /// The file's name.
    pub file: String,
    /// The bytes that go. An empty range inserts.
    pub bytes: Range<usize>,
    /// What takes their place.
    pub text: String,
}

/// `text` with all the `edits`, unless two overlap or one does not fit.
///
/// Insertions at one place keep their order, but one that begins a new line comes last. All come
/// before a replacement that starts there.
pub(crate) fn applied(text: &str, mut edits: Vec<&Edit>) -> Option<String> {
    edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end, edit.text.starts_with('\n')));
    let mut edited = String::with_capacity(text.len());
    let mut done = 0;
    for edit in edits {
        text.get(edit.bytes.clone())?;
        edited += text.get(done..edit.bytes.start)?;
        edited += &edit.text;
        done = edit.bytes.end;
    }
    Some(edited + &text[done..])
}
