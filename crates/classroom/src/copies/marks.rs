//! What is personal in a program: its comments, its names and its mistake. Never its structure.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridlab_judge::{Exercise, Judgement, Language, Source};

use crate::grades::{Kind, Mark};
use crate::text::words;

/// Of one program. This bounds the memory that a class takes.
const MAX_MARKS: usize = 100;
const MAX_CHARACTERS: usize = 200;

/// The words that students come to by themselves.
static NATURAL: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| include_str!("natural_words.txt").split_whitespace().collect());

/// What every student was given.
pub(crate) struct Given {
    text: String,
    words: BTreeSet<String>,
}

impl Given {
    /// The statements, hints and starters of `exercises`, and the files that go beside a starter.
    pub fn of(exercises: &[Exercise]) -> Self {
        let mut all = Vec::new();
        for exercise in exercises {
            let is_given =
                |name: &str| name.ends_with(".md") || name.to_lowercase().starts_with("starter");
            let files = exercise.files().filter(|(name, _)| is_given(name));
            all.extend(files.flat_map(|(_, bytes)| split(&gridlab_text::decode(bytes))));
            for &language in Language::EVERY {
                all.extend(
                    exercise.editor_files(language).iter().flat_map(|(_, text)| split(text)),
                );
            }
        }
        Self { text: all.join(" "), words: all.into_iter().collect() }
    }

    fn unusual_words(&self, words: &[String]) -> usize {
        let is_natural = |word: &str| {
            let endings = ["", "s", "es", "d", "ed", "ing", "er", "r", "ly"];
            let mut stems = endings.iter().filter_map(|ending| word.strip_suffix(ending));
            stems.any(|stem| {
                let known = |word: &str| NATURAL.contains(word) || self.words.contains(word);
                known(stem) || known(&format!("{stem}e"))
            })
        };
        let is_word = |word: &&String| word.chars().filter(|sign| sign.is_alphabetic()).count() > 3;
        words.iter().filter(is_word).filter(|word| !is_natural(word)).count()
    }

    /// The marks of the program that was judged.
    pub fn marks(&self, judgement: &Judgement) -> Vec<Mark> {
        let source = &judgement.source;
        let code = source.without_comments();
        let mut marks: BTreeSet<Mark> =
            comments(source, &code).filter_map(|text| self.comment(text)).collect();
        for name in declared_names(&code).into_iter().map(split) {
            if self.unusual_words(&name) > 0 {
                marks.insert(Mark { kind: Kind::Name, text: name.join(" ") });
            }
        }
        if let Some(failure) = &judgement.report.failure
            && let Some(case) = failure.case.as_ref().filter(|_| !failure.got.is_null())
        {
            marks.insert(Mark {
                kind: Kind::Mistake,
                text: format!("{} in case {case}", failure.got),
            });
        }
        marks.into_iter().filter(|mark| mark.text.len() <= MAX_CHARACTERS).take(MAX_MARKS).collect()
    }

    fn comment(&self, comment: &str) -> Option<Mark> {
        let words = split(comment);
        let text = words.join(" ");
        // Editors write these into every new project, and gridlab between a program's files.
        let is_template = pattern!(
            r"(?i)----|gridlab|https?:|license|template|auto-?generated|to edit this|shift\+|ctrl ?\+|alt\+|shortcut|gutter|breakpoint|pycharm|intellij|visual studio|solution explorer|(output|error list) window|program execution|debug menu|tips for getting|add (new|existing) item|open this project|press the green|online (\w+\+* )?compiler|gdb online|coding[:=]|usr/bin|command line arguments|logic here|code here"
        );
        if is_template.is_match(comment) || self.text.contains(&text) {
            return None;
        }
        // A formula is the same for everyone who is right.
        let length = words
            .iter()
            .filter(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() > 1)
            .count();
        let kind = match (length, self.unusual_words(&words)) {
            (7.., 3..) => Kind::StrikingComment,
            (3.., 1..) => Kind::UnusualComment,
            (5.., _) => Kind::PlainComment,
            _ => return None,
        };
        Some(Mark { kind, text })
    }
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

/// The comment of each line that has one. `code` has spaces in their place.
fn comments<'a>(source: &'a Source, code: &'a str) -> impl Iterator<Item = &'a str> {
    source.text().lines().zip(code.lines()).filter_map(|(line, bare)| {
        let differs = |at: &usize| line.as_bytes().get(*at) != bare.as_bytes().get(*at);
        line.get((0..line.len()).find(differs)?..=(0..line.len()).rfind(differs)?)
    })
}

/// Those that the student chose, and so none of a library's.
fn declared_names(code: &str) -> BTreeSet<&str> {
    let declaration = pattern!(
        r#""[^"\n]*"|(?m)(?:\b(?:def|fn|let|mut|class|struct|for|int|long|bool|boolean|char|void|double|auto|[Ss]tring) +(?:mut |long |int )?(\w+)|^[ \t]*(\w+) *=[^=])"#
    );
    let found = declaration.captures_iter(code);
    found.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str())).collect()
}
