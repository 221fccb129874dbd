//! The rules, as their files give them. `docs/architecture.md` describes the format.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridlab_judge::{Language, Verdict};
use gridlab_messages::{Argument, Message};
use include_dir::{Dir, File, include_dir};
use serde::Deserialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/rules");

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let mut rules: Vec<Rule> = FILES.dirs().flat_map(Dir::files).map(Rule::read).collect();
    rules.sort_by_key(|rule| rule.id);
    rules
});

/// What fills the places in a sign's sentence.
pub(crate) type Arguments = Vec<(Cow<'static, str>, Argument)>;

/// One kind of mistake, which a student can look up.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The name of its file, such as `assignment-in-condition`.
    #[serde(skip)]
    pub id: &'static str,
    summary: String,
    explanation: String,
    /// The sentence of each sign that has none of its own.
    message: Option<String>,
    #[serde(rename = "sign")]
    pub(crate) signs: Vec<Sign>,
    /// At least one.
    #[serde(rename = "example")]
    pub examples: Vec<Example>,
}

/// Code with a rule's mistake, and the same without it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// Their language.
    pub language: Language,
    /// The built-in exercise that they are for, where only its cases show the mistake.
    pub exercise: Option<String>,
    /// The rule must fire on this.
    pub wrong: String,
    /// The same, corrected.
    pub right: String,
    /// The rule must fire on these too.
    #[serde(default)]
    pub also_wrong: Vec<String>,
    /// It must not fire on these.
    #[serde(default)]
    pub near_misses: Vec<String>,
}

/// One way in which a rule's mistake shows. All that it states must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sign {
    #[serde(skip)]
    pub rule: &'static str,
    #[serde(skip)]
    message_id: String,
    /// Ends the id of its own sentence. By default it is its first language.
    pub name: Option<String>,
    message: String,
    /// None means all.
    languages: Vec<Language>,
    pub certainty: Certainty,
    rank: Option<u32>,
    /// The verdicts that the mistake can lead to. None means all.
    pub verdicts: Vec<Verdict>,
    /// Whether it needs the whole program, which a student's file under a driver is not.
    pub without_driver: bool,
    /// Patterns in a compiler's error, in what ended a run, and in a compiler's warning.
    pub error: Option<String>,
    pub exception: Option<String>,
    pub warning: Option<String>,
    /// One pattern in tree-sitter's query language.
    pub query: Option<String>,
    /// Sequences of tokens, one of which is on the line that a tool blames.
    pub tokens: Vec<String>,
    /// The name of a function in `checks`, for what a query cannot say.
    pub check: Option<String>,
    /// The kind of edit that lets the grammar read the blamed code. Where no edit does, `check` decides.
    pub token_fix: Option<TokenFix>,
    /// Whether `cases`, `undefined` or the search finds it.
    pub from_runs: bool,
    /// The text to put in the place of each capture.
    pub fix: BTreeMap<String, String>,
    /// Whether to try all its fixes in a program at once, and not only those of one line.
    pub everywhere: bool,
}

/// What an edit of one token shows a syntax error to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TokenFix {
    /// A `;` is missing at the end of a line or a block.
    Semicolon,
    /// A `(` or a `[` is missing after a name.
    Opener,
    /// Another sign or word is missing, which the edit names.
    Missing,
    /// The word that begins a statement is missing.
    FirstWord,
    Type,
    /// A comma or an operator is missing.
    Between,
    /// A value is missing after an operator or a comma, before one, or elsewhere.
    ValueAfter,
    ValueBefore,
    Name,
    /// A token is one too many.
    Spare,
    /// A keyword is misspelt.
    Spelling,
    /// A token stands for another, which the edit names.
    Other,
    /// A token stands for some value, or for some sign.
    NotAValue,
    NotASign,
}

/// How much a sign shows before its edit is tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Certainty {
    /// It is a mistake, and even a right answer is only luck.
    Luck,
    /// It is a mistake, unless its edit is tried and does not help.
    #[default]
    Sure,
    /// It is odd, but may be meant. It is a cause if its edit helps.
    Possible,
    /// Nothing: it is told only if its edit makes the program right.
    Guess,
}

impl Rule {
    /// Every rule, in the order of their ids.
    pub fn all() -> &'static [Self] {
        &RULES
    }

    /// The rule with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        RULES.iter().find(|rule| rule.id == id)
    }

    /// The mistake, in a few words.
    pub fn summary(&'static self) -> Message {
        Message::with_english(format!("rule-{}-summary", self.id), &self.summary, Vec::new())
    }

    /// Why it is a mistake, in a few sentences.
    pub fn explanation(&'static self) -> Message {
        let id = format!("rule-{}-explanation", self.id);
        Message::with_english(id, &self.explanation, Vec::new())
    }

    /// The languages in which it is looked for, in the order of their names.
    pub fn languages(&self) -> Vec<Language> {
        let mut languages = Language::EVERY.to_vec();
        languages.retain(|&language| self.signs.iter().any(|sign| sign.is_for(language)));
        languages.sort_by_key(|language| language.name());
        languages
    }

    fn read(file: &'static File) -> Self {
        let id = file.path().file_stem().and_then(|stem| stem.to_str()).expect("it has a name");
        let text = file.contents_utf8().expect("it is text");
        let mut rule: Self = toml::from_str(text).unwrap_or_else(|error| panic!("{id}: {error}"));
        rule.id = id;
        for sign in &mut rule.signs {
            sign.rule = id;
            sign.message_id = format!("rule-{id}");
            let language = sign.languages.first().map_or("any", |language| language.name());
            if sign.message.is_empty() {
                sign.message = rule.message.clone().unwrap_or_default();
            } else {
                sign.message_id += &format!("-{}", sign.name.as_deref().unwrap_or(language));
            }
        }
        rule
    }
}

impl Sign {
    /// The signs of a language, the surest first, and then by their rank.
    pub fn of(language: Language) -> Vec<&'static Self> {
        let signs = RULES.iter().flat_map(|rule| &rule.signs);
        let mut signs: Vec<_> = signs.filter(|sign| sign.is_for(language)).collect();
        signs.sort_by_key(|sign| (sign.certainty, sign.rank()));
        signs
    }

    /// Of two signs that fit, the one with the lower rank comes first.
    pub fn rank(&self) -> u32 {
        self.rank.unwrap_or(50)
    }

    /// Its rule's id, with its own name if it has one.
    pub fn kind(&self) -> String {
        self.name.as_ref().map_or(self.rule.into(), |name| format!("{}/{name}", self.rule))
    }

    pub fn message(&'static self, arguments: Arguments) -> Message {
        Message::with_english(self.message_id.clone(), &self.message, arguments)
    }

    pub fn sentence(&self) -> (String, &str) {
        (self.message_id.clone(), &self.message)
    }

    pub fn is_for(&self, language: Language) -> bool {
        self.languages.is_empty() || self.languages.contains(&language)
    }
}

/// The id and the English of every rule's sentences, which another locale replaces by id.
pub fn sentences() -> impl Iterator<Item = (String, &'static str)> {
    RULES.iter().flat_map(|rule| {
        let own = [("summary", &rule.summary), ("explanation", &rule.explanation)];
        let own = own.map(|(part, text)| (format!("rule-{}-{part}", rule.id), text.as_str()));
        own.into_iter().chain(rule.signs.iter().map(Sign::sentence))
    })
}
