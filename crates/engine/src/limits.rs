//! Limits that the readers share. They are checked first, so that a huge text is refused quickly.

use gridlab_messages::message;

use crate::ParseError;

/// Room for a line for every square of the largest board, or for each of the most queens.
const MAX_LINES: usize = 20_000_000;

/// Refuses a text with more lines than any list of pieces has.
pub(crate) fn check_line_count(text: &str) -> Result<(), ParseError> {
    let count = || text.bytes().filter(|&byte| byte == b'\n').count();
    if text.len() > MAX_LINES && count() > MAX_LINES {
        return Err(ParseError::new(message!("board-too-many-lines"))
            .help(message!("board-too-many-lines-help")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::MAX_LINES;
    use crate::{control, drawing, queens};

    #[test]
    fn too_many_lines_are_refused_by_their_number() {
        let text = "\n".repeat(MAX_LINES + 1);
        assert!(text.parse::<queens::Position>().unwrap_err().cause.to_string().contains("limit"));
        assert!(control::Board::read(&text, None).unwrap_err().cause.to_string().contains("limit"));

        let titles = "hello\n".repeat(drawing::MAX_LINES) + "0 0 Rook";
        assert!(
            control::Board::read(&titles, None)
                .unwrap_err()
                .cause
                .to_string()
                .contains("20000 lines")
        );
    }
}
