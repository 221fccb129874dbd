//! What may be personal in a program: its comments, its names, its mistake and its very text.

use std::collections::BTreeSet;

use gridlab_judge::{Exercise, Failure, Language, Source, fingerprint};
use gridlab_syntax::{File, Node};

use crate::grades::{Kind, Mark};
use crate::text::words;

/// Of one program. This bounds the memory that a class takes.
const MAX_MARKS: usize = 100;
const MAX_CHARACTERS: usize = 200;
/// A shorter program has so few forms that its code tells nothing.
const MIN_TOKENS: usize = 20;
const MIN_NAME_CHARACTERS: usize = 3;

/// What every student was given.
pub(crate) struct Given {
    /// Its words, each between spaces.
    text: String,
    /// The code of the starters.
    starters: BTreeSet<String>,
}

impl Given {
    /// The statements, hints and starters of `exercises`, and the files that go beside a starter.
    pub fn of(exercises: &[Exercise]) -> Self {
        let mut texts = Vec::new();
        let mut starters = BTreeSet::new();
        let mut add = |exercise: &Exercise| {
            texts.extend(exercise.statement().into_iter().chain(exercise.hints()));
            for &language in Language::EVERY {
                texts.extend(exercise.editor_files(language).into_iter().map(|(_, text)| text));
                if let Some(starter) = exercise.labelled_starter(language) {
                    starters.insert(digest(code(&starter).map(Node::text)));
                    texts.push(starter.text().into());
                }
            }
        };
        // Each student read them in a locale of their own.
        for locale in gridlab_messages::Locale::all() {
            locale.scope(|| exercises.iter().for_each(&mut add));
        }
        Self { text: format!(" {} ", split(&texts.join(" ")).join(" ")), starters }
    }

    /// The marks of a program, which may have a `failure`.
    pub fn marks(&self, source: &Source, failure: Option<&Failure>) -> Vec<Mark> {
        let mut marks = BTreeSet::new();
        let mut add = |kind, text: String| {
            if text.len() <= MAX_CHARACTERS && !self.text.contains(&format!(" {text} ")) {
                marks.insert(Mark { kind, text });
            }
        };
        for file in source.files() {
            comments(file).for_each(|(kind, line)| add(kind, split(line).join(" ")));
        }
        let length = code(source).count();
        let tokens = digest(code(source).map(Node::text));
        if length >= MIN_TOKENS && !self.starters.contains(&tokens) {
            add(Kind::Files, digest(source.files().iter().map(File::text)));
            add(Kind::Tokens { length }, tokens);
            add(Kind::Structure { length }, digest(code(source).map(without_wording)));
            let names = code(source).filter(|token| is_declared(*token)).map(Node::text);
            let long = names.filter(|name| name.chars().count() >= MIN_NAME_CHARACTERS);
            long.for_each(|name| add(Kind::Name, split(name).join(" ")));
        }
        if let Some(Failure { case: Some(case), got, .. }) =
            failure.filter(|failure| !failure.got.is_null())
        {
            add(Kind::Mistake, format!("{case}: {got}"));
        }
        marks.into_iter().take(MAX_MARKS).collect()
    }
}

/// A class's marks, in which a line is a header's only if nobody has it elsewhere.
pub(super) fn comparable(class: &[&[Mark]]) -> Vec<Vec<Mark>> {
    let comments = class.iter().copied().flatten().filter(|mark| mark.kind == Kind::Comment);
    let comments: BTreeSet<&str> = comments.map(|mark| &*mark.text).collect();
    let unified = |mark: &Mark| match mark.kind {
        Kind::Header if comments.contains(&*mark.text) => {
            Mark { kind: Kind::Comment, ..mark.clone() }
        }
        _ => mark.clone(),
    };
    let own = |marks: &&[Mark]| Vec::from_iter(marks.iter().map(unified).collect::<BTreeSet<_>>());
    class.iter().map(own).collect()
}

/// The words of a comment or of a name such as `roomCount`.
pub(super) fn split(text: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(text.len());
    let mut was_lower = false;
    for sign in text.chars() {
        spaced.extend((was_lower && sign.is_uppercase()).then_some(' '));
        spaced.push(sign);
        was_lower = sign.is_lowercase();
    }
    words(&spaced)
}

/// Whether it is a word of prose. A formula is the same for everyone who is right.
pub(super) fn is_prose(word: &str) -> bool {
    word.chars().filter(|sign| sign.is_alphabetic()).count() > 1
}

fn digest<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    fingerprint(parts.map(str::as_bytes))
}

fn code(source: &Source) -> impl Iterator<Item = Node<'_>> {
    source.files().iter().flat_map(File::tokens).filter(|token| !is_comment(*token))
}

/// Python writes a long comment as a string that is a whole statement.
fn is_comment(node: Node) -> bool {
    let is_statement = || node.parent().is_some_and(|outer| outer.kind() == "expression_statement");
    node.is_comment() || node.is_literal() && is_statement()
}

/// What is left of a token when the program's names and sentences are changed.
fn without_wording(token: Node<'_>) -> &str {
    let is_sentence = token.is_literal() && token.text().contains(' ');
    if is_sentence || token.kind().ends_with("identifier") { token.kind() } else { token.text() }
}

/// Whether it is a name that the student chose, and so none of a library's.
fn is_declared(token: Node) -> bool {
    let Some(parent) = token.parent().filter(|_| token.kind().ends_with("identifier")) else {
        return false;
    };
    let declares = ["definition", "declaration", "declarator", "item", "specifier", "parameter"];
    match token.field_name() {
        Some("declarator" | "pattern") => true,
        Some("left") => parent.is_any(&["assignment", "for_statement"]),
        Some("name") => declares.iter().any(|ending| parent.kind().ends_with(ending)),
        _ => parent.is_any(&["parameters", "pattern_list", "tuple_pattern"]),
    }
}

/// The lines of its comments that are sentences.
fn comments(file: &File) -> impl Iterator<Item = (Kind, &str)> {
    let imports = file.outline().imports;
    let mut code = file.tokens().filter(|token| !is_comment(*token));
    let first = code.find(|token| imports.iter().all(|import| !import.node.contains(*token)));
    let header_end = first.map_or(usize::MAX, Node::start);
    let lines = file.root().outermost(is_comment).flat_map(move |comment| {
        let kind = if comment.start() < header_end { Kind::Header } else { Kind::Comment };
        comment.text().lines().map(move |line| (kind, line))
    });
    lines.filter(|&(kind, line)| {
        let is_sentence = split(line).iter().filter(|word| is_prose(word)).count() >= 3;
        is_sentence && !(kind == Kind::Header && has_full_name(line))
    })
}

/// Whether it has two words in a row with a capital first, as a person, a course or a school has.
fn has_full_name(line: &str) -> bool {
    let is_capitalized =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let words: Vec<&str> =
        line.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).collect();
    // A sentence's first word has its capital anyway.
    let later = words.get(1..).unwrap_or_default();
    later.windows(2).any(|pair| pair.iter().all(|word| is_capitalized(word)))
}
