//! Offsets in one text, counted in another way. The offsets must not decrease.

/// Decodes what a program printed as the judge does, and moves `offsets` from its bytes to the text's.
pub(crate) fn decoded<'a>(bytes: &[u8], offsets: impl Iterator<Item = &'a mut usize>) -> String {
    let mut text = String::new();
    let mut done = 0;
    let mut decode_to = |end: usize| {
        let is_inside = |at: usize| match bytes[..at].last().zip(bytes.get(at)) {
            Some((before, after)) => after & 0xc0 == 0x80 || [*before, *after] == *b"\r\n",
            None => false,
        };
        let end = end.clamp(done, bytes.len());
        let end =
            (end.saturating_sub(3).max(done)..=end).rfind(|&at| !is_inside(at)).unwrap_or(end);
        if end > done {
            text += &String::from_utf8_lossy(&bytes[done..end]).replace("\r\n", "\n");
            done = end;
        }
        text.len()
    };
    offsets.for_each(|offset| *offset = decode_to(*offset));
    decode_to(bytes.len());
    text
}

/// Moves `offsets` from the bytes of `text` to its UTF-16 units.
pub(crate) fn to_utf16<'a>(text: &str, offsets: impl Iterator<Item = &'a mut usize>) {
    let mut characters = text.char_indices().peekable();
    let mut units = 0;
    for offset in offsets {
        while let Some((_, character)) = characters.next_if(|(at, _)| at < offset) {
            units += character.len_utf16();
        }
        *offset = units;
    }
}

#[test]
fn offsets_follow_the_text_through_line_ends_and_wide_characters() {
    let mut offsets = [0, 2, 3, 4, 5, 9, 99];
    let text = decoded("a\r\né😀b".as_bytes(), offsets.iter_mut());
    assert_eq!(text, "a\né😀b");
    assert_eq!(offsets, [0, 1, 2, 2, 4, 8, 9]);
    to_utf16(&text, offsets.iter_mut());
    assert_eq!(offsets, [0, 1, 2, 2, 3, 5, 6]);
}
