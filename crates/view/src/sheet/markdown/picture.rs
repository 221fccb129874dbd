//! A statement's pictures, inside the page itself.

use base64::prelude::{BASE64_STANDARD, Engine};
use gridlab_judge::Exercise;
use gridlab_judge::contents::picture_addresses;
use gridlab_messages::{Message, message};
use gridlab_text::{pattern, shorten};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::markup::escape;

const SVG: &str = "image/svg+xml";

pub(super) fn is_on_the_web(address: &str) -> bool {
    ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme))
}

/// Takes the `events` up to the end of the picture that has just begun, and gives their text.
pub(super) fn description<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    let mut depth = 0;
    for event in events {
        match event {
            Event::Start(Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::Image) if depth == 0 => break,
            Event::End(TagEnd::Image) => depth -= 1,
            Event::Text(words) | Event::Code(words) | Event::InlineMath(words) => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text
}

/// The picture, or a note that says why it is not shown.
pub(super) fn html(address: &str, description: &str, exercise: Option<&Exercise>) -> String {
    let description = escape(description);
    match load(address, exercise) {
        Ok((media_type, bytes)) => {
            format!(r#"<img src="{}" alt="{description}">"#, data_address(media_type, &bytes))
        }
        Err(why) => {
            let why = escape(&why.to_string());
            format!(r#"<span class="unshown">{why} <i>{description}</i></span>"#)
        }
    }
}

/// The path and the contents of each picture that `markdown` shows, for a folder that gets that text.
pub fn picture_files(markdown: &str, exercise: &Exercise) -> Vec<(String, Vec<u8>)> {
    let file = |address: String| {
        let (path, bytes) = exercise.picture(&address)?;
        Some((path.to_owned(), harmless(bytes)?.1))
    };
    picture_addresses(markdown).into_iter().filter_map(file).collect()
}

fn load(address: &str, exercise: Option<&Exercise>) -> Result<(&'static str, Vec<u8>), Message> {
    let file = shorten(address, 80);
    if is_on_the_web(address) {
        return Err(message!("prose-picture-elsewhere", address = shorten(address, 300)));
    }
    let written_out = address.strip_prefix("data:").and_then(|data| data.split_once(";base64,"));
    let bytes = match written_out {
        Some((_, data)) => BASE64_STANDARD.decode(data).unwrap_or_default(),
        None => {
            let found = exercise.and_then(|exercise| exercise.picture(address));
            found.ok_or_else(|| message!("prose-picture-missing", file))?.1.to_vec()
        }
    };
    harmless(&bytes).ok_or_else(|| message!("prose-picture-unreadable", file))
}

/// The media type and the contents of a picture. The contents tell the type, whatever the name says.
fn harmless(bytes: &[u8]) -> Option<(&'static str, Vec<u8>)> {
    let media_type = match bytes {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xff, 0xd8, 0xff, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', ..] => "image/gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
        _ => return Some((SVG, framed(bytes)?.into_bytes())),
    };
    Some((media_type, bytes.to_vec()))
}

/// An SVG of the same size that only shows this one. A browser runs the scripts of an SVG that is
/// opened in a tab, but never those of one that another shows.
fn framed(svg: &[u8]) -> Option<String> {
    let text = gridlab_text::decode(svg);
    let root = pattern!(r"<svg(\s[^>]*)>").captures(&text)?.get(1)?.as_str();
    let mut size = String::new();
    for found in pattern!(r#"\s(width|height)\s*=\s*["']([\w.%]+)["']"#).captures_iter(root) {
        size += &format!(r#" {}="{}""#, &found[1], &found[2]);
    }
    let view = pattern!(r#"\sviewBox\s*=\s*["']\s*(?:[-\d.e]+[\s,]+){2}([\d.e]+)[\s,]+([\d.e]+)"#);
    if let Some(found) = view.captures(root) {
        size += &format!(r#" viewBox="0 0 {} {}""#, &found[1], &found[2]);
        // A picture without a size would fill the page.
        if !size.contains("width") && !size.contains("height") {
            size += &format!(r#" width="{}""#, found[1].parse().unwrap_or(0.0_f64).max(240.0));
        }
    }
    // A drawing that was typed in may lack the namespace, without which a browser draws nothing.
    let address = match root.contains("xmlns=") {
        true => data_address(SVG, svg),
        false => {
            data_address(SVG, text.replacen("<svg", &format!("<svg {NAMESPACE}"), 1).as_bytes())
        }
    };
    Some(format!(
        r#"<svg {NAMESPACE}{size}><image width="100%" height="100%" href="{address}"/></svg>"#
    ))
}

const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;

fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
