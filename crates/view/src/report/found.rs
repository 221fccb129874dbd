//! An output with its answer marked.

use gridlab_judge::{FoundAnswer, Marked};
use gridlab_messages::message;
use gridlab_text::printable;

use crate::terminal::style::{ACCENT, FAINT, NOTE, STRONG, paint};
use crate::terminal::{indent, width};

/// How many characters are shown at each end of a long piece.
const REACH: usize = 45;

type Piece<'a> = (&'a str, Option<Marked>);

/// The output under a heading, and how its answer was found.
pub(super) fn section(found: &FoundAnswer) -> String {
    let heading =
        paint(STRONG, printable(&message!("answer-heading", case = &found.case).to_string()));
    format!("{heading}\n{}{}", indent(&marked(found, 20)), how(found))
}

pub(super) fn how(found: &FoundAnswer) -> String {
    paint(FAINT, printable(&found.how.to_string())) + "\n"
}

/// Up to `most` lines of it. A mark shows without colours too: within a line it is underlined,
/// and where it has several lines, they have a sign in the margin.
pub(super) fn marked(found: &FoundAnswer, most: usize) -> String {
    let mut lines: Vec<Vec<Piece>> = vec![Vec::new()];
    let mut is_tall = false;
    for segment in &found.output {
        is_tall |= segment.mark.is_some() && segment.text.trim().contains('\n');
        for (index, text) in segment.text.split('\n').enumerate() {
            lines.extend((index > 0).then(Vec::new));
            lines
                .last_mut()
                .expect("it began with one")
                .push((text.trim_end_matches('\r'), segment.mark));
        }
    }
    lines.retain(|line| line.iter().any(|(text, _)| !text.trim().is_empty()));
    let shown = |line: &Vec<Piece>| if is_tall { with_margin(line) } else { underlined(line) };
    let rest = if lines.len() > most { "…\n" } else { "" };
    lines.iter().take(most).map(shown).collect::<String>() + rest
}

fn sign(mark: Marked) -> (anstyle::Style, &'static str) {
    match mark {
        Marked::Answer => (ACCENT, "^"),
        Marked::Rival => (NOTE, "?"),
    }
}

/// A piece as a terminal can show it. A long one keeps its two ends.
fn fitted(text: &str) -> String {
    let signs: Vec<char> = printable(&text.replace('\t', " ")).chars().collect();
    if signs.len() <= 2 * REACH {
        return String::from_iter(signs);
    }
    format!(
        "{}…{}",
        String::from_iter(&signs[..REACH]),
        String::from_iter(&signs[signs.len() - REACH..])
    )
}

fn painted(&(text, mark): &Piece) -> String {
    mark.map_or(fitted(text), |mark| paint(sign(mark).0, fitted(text)))
}

fn with_margin(line: &[Piece]) -> String {
    let margin = match line.iter().find_map(|(_, mark)| *mark) {
        Some(Marked::Answer) => paint(ACCENT, ">"),
        Some(Marked::Rival) => paint(NOTE, "?"),
        None => " ".into(),
    };
    format!("{margin} {}\n", line.iter().map(painted).collect::<String>())
}

fn underlined(line: &[Piece]) -> String {
    let under = |&(text, mark): &Piece| match mark.map(sign) {
        Some((style, sign)) => paint(style, sign.repeat(width(&fitted(text)))),
        None => " ".repeat(width(&fitted(text))),
    };
    let marks: String = line.iter().map(under).collect();
    let shown = [line.iter().map(painted).collect(), marks];
    shown
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| !line.is_empty())
        .flat_map(|line| [line, "\n"])
        .collect()
}
