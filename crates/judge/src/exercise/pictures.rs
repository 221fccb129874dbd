//! The pictures that an exercise's Markdown names. They may lie in any of its folders.

use pulldown_cmark::{Event, Parser, Tag};

use super::markdown::without_comments;
use super::{Exercise, Folder};

const ENDINGS: [&str; 6] = ["gif", "jpeg", "jpg", "png", "svg", "webp"];

/// The path within the exercise that a picture's `address` means, unless it is no picture's, or leads outside.
fn path_of(address: &str) -> Option<String> {
    let address = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
    let parts: Vec<&str> = address.split(['/', '\\']).filter(|part| *part != ".").collect();
    let is_inside = |part: &&str| !part.is_empty() && !part.starts_with('.') && !part.contains(':');
    let ending = address.rsplit_once('.')?.1.to_lowercase();
    (parts.iter().all(is_inside) && ENDINGS.contains(&&*ending)).then(|| parts.join("/"))
}

/// The address of each picture in some Markdown, as it is written.
pub fn picture_addresses(markdown: &str) -> Vec<String> {
    let address = |event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    };
    Parser::new(markdown).filter_map(address).collect()
}

/// The paths of the pictures that the Markdown among `files` names outside its comments.
pub(super) fn named_in<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Vec<String> {
    let lessons =
        files.filter(|(path, _)| !path.contains('/') && path.to_lowercase().ends_with(".md"));
    let texts =
        lessons.map(|(_, bytes)| gridlab_text::decode(bytes)).filter(|text| text.contains("!["));
    let addresses = texts.flat_map(|text| picture_addresses(&without_comments(&text)));
    let mut paths: Vec<String> = addresses.filter_map(|address| path_of(&address)).collect();
    paths.sort();
    paths.dedup();
    paths
}

impl Folder {
    /// Whether the file at this path within an exercise belongs to it, if its Markdown names it.
    pub fn is_picture(path: &str) -> bool {
        path_of(path).is_some()
    }

    /// The paths of the pictures that its Markdown names and that it lacks. A reader adds them last.
    pub fn wanted_pictures(&self) -> Vec<String> {
        let mut paths = named_in(self.files());
        paths.retain(|path| self.path_of(path).is_none());
        paths
    }
}

impl Exercise {
    /// The path and the contents of the picture that its Markdown names by `address`.
    pub fn picture(&self, address: &str) -> Option<(&str, &[u8])> {
        let path = self.folder.path_of(&path_of(address)?)?;
        self.files().find(|(own, _)| *own == path)
    }
}

#[test]
fn an_address_stays_inside_the_exercise() {
    assert_eq!(path_of("./my%20figures\\A.PNG").unwrap(), "my figures/A.PNG");
    for outside in [
        "../a.png",
        "/a.png",
        "c:/a.png",
        "https://example.org/a.png",
        "%2e%2e/a.png",
        "solutions/a.py",
    ] {
        assert_eq!(path_of(outside), None);
    }
}
