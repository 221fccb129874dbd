/// Something that the cases have in common, in a sentence or two.
pub(crate) enum Pattern {
    /// It only describes what the program did.
    Seen(String),
    /// It shows what the mistake is.
    Explained(String),
}
