//! Colours as attributes, for a file. Many programs that show SVG know little CSS.
//!
//! They are the light theme of `board.css`.

/// What the root hands down to all text.
pub(super) const ROOT: &str = r##" fill="#23303a" font-family="sans-serif" text-anchor="middle""##;

const LINE: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
const PIECE: &str = r#"stroke-linecap="round" stroke-linejoin="round""#;

/// The attributes that stand for one class. No two classes of one element may set the same.
fn attributes(class: &str) -> &'static str {
    match class {
        "paper" => r##"fill="#fbfaf6""##,
        "hole" => r##"fill="#fbfaf6" stroke="#fbfaf6""##,
        "light" => r##"fill="#f1ede2""##,
        "dark" => r##"fill="#cfd8cc""##,
        "rule" => r##"fill="none" stroke="#d5d2c6" stroke-width="0.025""##,
        "line" => LINE,
        "wall" => r##"stroke="#23303a""##,
        "sign" => r##"stroke="#23303a" stroke-width="0.045" opacity="0.6""##,
        "trail" => r##"stroke="#14708a""##,
        "conflict" => r##"stroke="#c8402f""##,
        "guide" => r##"stroke="#5d6b75" opacity="0.45""##,
        "reached" => r##"fill="#14708a" fill-opacity="0.4""##,
        "focus" => r##"fill="#e0a417" fill-opacity="0.6""##,
        "good" => r##"fill="#2c8a55" fill-opacity="0.4""##,
        "bad" => r##"fill="#c8402f" fill-opacity="0.4""##,
        "heat" => r##"fill="#d9563f""##,
        "halo" => r##"stroke="#f1ede2" stroke-width="6" stroke-linejoin="round""##,
        "axis" | "blocker" => r##"fill="#5d6b75""##,
        "piece" => PIECE,
        "white" => r##"fill="#fffdf7" stroke="#23303a" stroke-width="3.5" color="#23303a""##,
        "black" => r##"fill="#222b32" stroke="#0d1216" stroke-width="3.5" color="#dfe4df""##,
        "robot" => r##"fill="#14708a" stroke="#23303a" stroke-width="3.5" color="#fbfaf6""##,
        "cross" => r##"fill="none" stroke="#14708a" stroke-width="11""##,
        "nought" => r##"fill="none" stroke="#c8402f" stroke-width="11""##,
        "detail" => r#"fill="none" stroke="currentColor" stroke-width="4.5""#,
        "crown" => r##"fill="#e0a417" stroke="none""##,
        _ => "",
    }
}

/// Adds to each element of `markup` what its classes stand for. Text is escaped, so holds no `"`.
pub(super) fn painted(markup: &str) -> String {
    const OPENING: &str = r#"class=""#;
    let mut pieces = markup.split(OPENING);
    let mut painted = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (classes, rest) = piece.split_once('"').expect("an attribute's value is closed");
        painted.extend([OPENING, classes, "\""]);
        for paint in classes.split(' ').map(attributes).filter(|paint| !paint.is_empty()) {
            painted.extend([" ", paint]);
        }
        painted += rest;
    }
    painted
}
