//! The pictures and documents that may answer an ask, known by their contents.

use crate::spec::AskKind;

/// A kind of file that a browser shows without running anything in the page. SVG is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Media {
    /// What it can answer.
    pub kind: AskKind,
    /// Such as `png`.
    pub ending: &'static str,
    /// Such as `image/png`.
    pub media_type: &'static str,
}

impl Media {
    /// What `bytes` are, whatever their file is called.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let (kind, ending, media_type) = match bytes {
            [0x89, b'P', b'N', b'G', ..] => (AskKind::Picture, "png", "image/png"),
            [0xff, 0xd8, 0xff, ..] => (AskKind::Picture, "jpg", "image/jpeg"),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => {
                (AskKind::Picture, "gif", "image/gif")
            }
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                (AskKind::Picture, "webp", "image/webp")
            }
            [b'%', b'P', b'D', b'F', b'-', ..] => (AskKind::Pdf, "pdf", "application/pdf"),
            _ => return None,
        };
        Some(Self { kind, ending, media_type })
    }
}
