//! A student's text, made fit for javac. Every line stays where it is.

use crate::language::{Aside, Language, spaces};

/// The length of the text block that `text` begins with.
pub(super) fn text_block(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("\"\"\"")?;
    let end = pattern!(r#"(?s)\\.|""""#).find_iter(inside).find(|found| found.as_str() == "\"\"\"");
    Some(end.map_or(text.len(), |end| 3 + end.end()))
}

/// `text` as it must be to find gridlab's robot.
pub fn with_robot(text: &str) -> String {
    let code = Language::Java.blank(text, Aside::CommentsAndLiterals);
    let mut text = text.to_owned();
    let mut take_out = |found: Option<regex_lite::Match>| {
        if let Some(found) = found {
            text.replace_range(found.range(), &spaces(found.as_str()));
        }
    };
    // A class in a package could not see `Robot`.
    take_out(pattern!(r"^\s*(package\s+[^;]+;)").captures(&code).and_then(|found| found.get(1)));

    let calls_robot = pattern!(r"\b(canMove|moveRobot)\s*\(").is_match(&code);
    let defines_robot = pattern!(r"\b(boolean\s+canMove|void\s+moveRobot)\b").is_match(&code);
    if calls_robot && !defines_robot {
        // Editors offer this import for the name.
        take_out(pattern!(r"\bimport\s+java\.awt\.Robot\s*;").find(&code));
        let own_class = pattern!(r"\bclass\s+(Robot)\s*(?:\{|implements\b)").captures(&code);
        if let Some(name) = own_class.and_then(|found| found.get(1)) {
            text.insert_str(name.end(), " extends gridlab.Driver");
        }
    }
    text
}

/// A project's files without their imports of each other, since all lose their packages.
pub fn in_one_package(texts: Vec<String>) -> Vec<String> {
    let declaration = pattern!(r"(?m)^\s*package\s+([\w.]+)\s*;");
    let declared = texts.iter().filter_map(|text| Some(declaration.captures(text)?[1].to_owned()));
    let packages: Vec<String> = declared.collect();
    let foreign = |found: &regex_lite::Captures| match packages.iter().any(|own| *own == found[1]) {
        true => spaces(&found[0]),
        false => found[0].into(),
    };
    let import = pattern!(r"\bimport\s+([\w.]+)\.(?:\w+|\*)\s*;");
    texts.iter().map(|text| import.replace_all(text, &foreign).into_owned()).collect()
}

/// The class that the file must be named for.
pub fn main_class(text: &str) -> String {
    let code = Language::Java.blank(text, Aside::CommentsAndLiterals);
    let public =
        pattern!(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|record|interface)\s+([^\s<({/\\.]{1,100})");
    let is_top_level =
        |at: usize| code[..at].matches('{').count() == code[..at].matches('}').count();
    let mut names = public.captures_iter(&code).take(100).filter_map(|found| found.get(1));
    names.find(|name| is_top_level(name.start())).map_or("Main", |name| name.as_str()).into()
}
