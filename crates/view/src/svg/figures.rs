//! The pieces' drawings, each in a box 100 units wide.

use gridlab_engine::board::{Figure, Side};

const BASE: &str = r#"<rect x="24" y="76" width="52" height="10" rx="4"/>"#;

/// The elements that draw `figure`, and the CSS classes that colour it.
pub(super) fn drawing(figure: Figure) -> (String, &'static str) {
    let chess = |body: &str| format!("{body}{BASE}");
    let disc = r#"<circle cx="50" cy="50" r="37"/>"#;
    let shape = match figure {
        Figure::King(_) => chess(concat!(
            r#"<path d="M46 10h8v8h8v8h-8v14h-8V26h-8v-8h8z"/>"#,
            r#"<path d="M33 76 21 52C15 35 38 28 50 44c12-16 35-9 29 8L67 76z"/>"#,
        )),
        Figure::Queen(_) => chess(concat!(
            r#"<path d="M31 76 17 34l18 18 3-30 12 27 12-27 3 30 18-18-14 42z"/>"#,
            r#"<circle cx="17" cy="31" r="5"/><circle cx="38" cy="19" r="5"/>"#,
            r#"<circle cx="62" cy="19" r="5"/><circle cx="83" cy="31" r="5"/>"#,
        )),
        Figure::Rook(_) => {
            chess(r#"<path d="m32 76 4-34-8-6V18h10v8h7v-8h10v8h7v-8h10v18l-8 6 4 34z"/>"#)
        }
        Figure::Bishop(_) => chess(concat!(
            r#"<path d="m37 76 4-12C24 54 34 34 50 22c16 12 26 32 9 42l4 12z"/>"#,
            r#"<circle cx="50" cy="17" r="5"/><path class="detail" d="m57 38-8 12"/>"#,
        )),
        Figure::Knight(_) => chess(concat!(
            r#"<path d="M32 76c0-14 14-18 16-30L30 56l-10-9 17-22 3-11 9 8c22 2 27 28 22 54z"/>"#,
            r#"<path class="detail" d="M41 33h1"/>"#,
        )),
        Figure::Pawn(_) => {
            chess(r#"<path d="m33 76 11-30h12l11 30z"/><circle cx="50" cy="36" r="13"/>"#)
        }
        Figure::Man(_) => format!(r#"{disc}<circle class="detail" cx="50" cy="50" r="24"/>"#),
        Figure::Crowned(_) => {
            format!(r#"{disc}<path class="crown" d="m33 64-5-26 13 11 9-17 9 17 13-11-5 26z"/>"#)
        }
        Figure::Cross => r#"<path d="m27 27 46 46M73 27 27 73"/>"#.into(),
        Figure::Nought => r#"<circle cx="50" cy="50" r="25"/>"#.into(),
        Figure::Robot => concat!(
            r#"<path d="M50 30V17"/><circle cx="50" cy="16" r="4"/>"#,
            r#"<rect x="23" y="30" width="54" height="46" rx="13"/>"#,
            r#"<path class="detail" d="M39 46v6m22-6v6M41 64h18"/>"#,
        )
        .into(),
        _ => r#"<rect x="20" y="20" width="60" height="60" rx="10"/>"#.into(),
    };
    let class = match (figure, figure.side()) {
        (_, Some(Side::White)) => "white",
        (_, Some(Side::Black)) => "black",
        (Figure::Cross, _) => "cross",
        (Figure::Nought, _) => "nought",
        (Figure::Robot, _) => "robot",
        _ => "blocker",
    };
    (shape, class)
}
