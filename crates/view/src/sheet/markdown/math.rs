//! TeX as MathML.

use gridlab_messages::message;
use gridlab_text::pattern;
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Event, Parser, ParserError, RenderConfig, Storage, push_mathml};

use crate::markup::escape;

const MAX_BYTES: usize = 2000;

/// The parts of a formula, unless it is faulty or too long.
pub(super) fn events<'a>(tex: &'a str, storage: &'a Storage) -> Option<Vec<Event<'a>>> {
    // A macro need not end, and the parser panics on some arguments of `\char`.
    let is_refused =
        pattern!(r"\\([a-z]*(def|command)|(future)?let|char)([^a-zA-Z]|$)").is_match(tex);
    if is_refused || tex.len() > MAX_BYTES {
        return None;
    }
    Parser::new(tex, storage).collect::<Result<_, _>>().ok()
}

/// The formula; or, if it cannot be read, its text and a note.
pub(super) fn html(tex: &str, display_mode: DisplayMode) -> String {
    let storage = Storage::new();
    let mathml = events(tex, &storage).and_then(|events| {
        let config = RenderConfig { display_mode, ..RenderConfig::default() };
        let mut mathml = String::new();
        push_mathml(&mut mathml, events.into_iter().map(Ok::<_, ParserError>), config).ok()?;
        Some(only_mathml(&mathml))
    });
    mathml.unwrap_or_else(|| {
        let note = escape(&message!("prose-bad-formula").to_string());
        format!(r#"<span class="unshown"><code>${}$</code> {note}</span>"#, escape(tex))
    })
}

/// The renderer writes some of its input as it is. So a `<` stays only where it begins a tag of
/// MathML whose attributes can neither run nor load anything.
fn only_mathml(rendered: &str) -> String {
    let tag = pattern!(
        r#"(?x)^ /? m(ath|i|n|o|text|row|space|frac|sqrt|root|sub|sup|subsup|under|over|underover|table|tr|td)
        (\s* (class|depth|display|displaystyle|height|largeop|linethickness|mathvariant|minsize|maxsize
              |movablelimits|scriptlevel|stretchy|style|symmetric|width)
         =" ([\w\s.:;%-] | rgb\([\d\s]*\))* ")*
        \s* /?>"#
    );
    let mut pieces = rendered.split('<');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |html, piece| html + if tag.is_match(piece) { "<" } else { "&lt;" } + piece)
}
