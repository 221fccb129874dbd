use gridlab_messages::grouped;

/// A number and a noun whose plural adds an s.
///
/// ```
/// use gridlab_text::counted;
///
/// assert_eq!([counted(1, "move"), counted(1200, "move")], ["1 move", "1,200 moves"]);
/// ```
pub fn counted(number: impl ToString, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
