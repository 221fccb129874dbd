/// A whole number with commas between its thousands.
///
/// ```
/// assert_eq!(gridlab_text::grouped(14772512), "14,772,512");
/// ```
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (place, digit) in digits.char_indices() {
        if (digits.len() - place).is_multiple_of(3) && text.ends_with(|c: char| c.is_ascii_digit())
        {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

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
