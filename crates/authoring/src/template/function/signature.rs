//! A function's name and types, written as in Python or as in C++ and Java.

use std::fmt;
use std::str::FromStr;

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

const MAX_PARAMETERS: usize = 12;
const MAX_BYTES: usize = 1000;
/// The keywords of the five languages, since the starters are in all of them.
const KEYWORDS: &str = "abstract alignas alignof and as asm assert async auto await become bool boolean box break \
    byte case catch char class compl const constexpr continue crate decltype def default del delete do double dyn \
    elif else enum except explicit export extends extern false False final finally float fn for friend from global \
    goto if impl implements import in inline instanceof int interface is lambda let long loop macro match mod move \
    mut mutable namespace native new noexcept None nonlocal not null nullptr operator or override package pass priv \
    private protected pub public raise ref register restrict return self Self short signed sizeof static strictfp \
    struct super switch synchronized template this throw throws trait transient true True try type typedef typeid \
    typename typeof union unsafe unsigned unsized use using virtual void volatile where while with xor yield _";

/// What a function takes or gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Int,
    Long,
    Float,
    Bool,
    Text,
    Ints,
    Floats,
    Words,
    Grid,
}

/// Each type's spellings, in lower case and without spaces. The first is the one that is shown.
const SPELLINGS: [(Type, &[&str]); 9] = [
    (Type::Int, &["int", "i32"]),
    (Type::Long, &["long", "longlong", "i64"]),
    (Type::Float, &["float", "double", "f64"]),
    (Type::Bool, &["bool", "boolean"]),
    (Type::Text, &["str", "string", "char*", "char[]"]),
    (Type::Ints, &["list[int]", "vector<int>", "int[]"]),
    (Type::Floats, &["list[float]", "vector<double>", "vector<float>", "double[]", "float[]"]),
    (Type::Words, &["list[str]", "vector<string>", "string[]"]),
    (Type::Grid, &["list[list[int]]", "vector<vector<int>>", "int[][]"]),
];

impl Type {
    pub fn name(self) -> &'static str {
        SPELLINGS[self as usize].1[0]
    }

    /// Whether its value is one word.
    pub fn is_scalar(self) -> bool {
        matches!(self, Self::Int | Self::Long | Self::Float | Self::Bool)
    }

    fn read(text: &str) -> Result<Self, Error> {
        let bare =
            pattern!(r"\b(const|static|public)\b|std::|&|\s").replace_all(text, "").to_lowercase();
        let found = SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&&*bare));
        found.map(|(known, _)| *known).ok_or_else(|| {
            let types =
                Message::one_of(SPELLINGS.map(|(known, _)| Message::verbatim(known.name())));
            let cause = message!("template-unknown-type", text = shorten(text.trim(), 40));
            Error::request(cause, message!("template-unknown-type-help", types))
        })
    }
}

/// What a student's function is called, takes and gives.
///
/// ```
/// use gridlab_authoring::template::Signature;
///
/// let signature: Signature = "bool has(const vector<int>& all, int one)".parse()?;
/// assert_eq!(signature.to_string(), "has(all: list[int], one: int) -> bool");
/// # Ok::<(), gridlab_judge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub(super) name: String,
    pub(super) parameters: Vec<(String, Type)>,
    pub(super) result: Type,
}

impl Signature {
    /// That of the example, which adds up a number's digits.
    pub fn example() -> Self {
        Self {
            name: "digit_sum".into(),
            parameters: vec![("number".into(), Type::Int)],
            result: Type::Int,
        }
    }

    pub(crate) fn gives_float(&self) -> bool {
        self.result == Type::Float
    }
}

fn refusal(cause: Message) -> Error {
    Error::request(cause, message!("template-signature-help"))
}

fn name(text: &str) -> Result<String, Error> {
    let name = text.trim();
    if !pattern!(r"^[A-Za-z_]\w{0,39}$").is_match(name) {
        return Err(refusal(message!("template-bad-name", name = shorten(name, 40))));
    }
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        return Err(Error::request(
            message!("template-keyword", name),
            message!("template-choose-name"),
        ));
    }
    Ok(name.into())
}

/// `numbers: list[int]`, `vector<int> numbers` or `int numbers[]`.
fn declared(text: &str) -> Result<(String, Type), Error> {
    if let Some(found) = pattern!(r"^([^:]*):([^:].*)$").captures(text) {
        return Ok((name(&found[1])?, Type::read(&found[2])?));
    }
    let found = pattern!(r"^(.*[\s&*>\]])(\w+)\s*((?:\[\])*)$").captures(text.trim());
    let found = found
        .ok_or_else(|| refusal(message!("template-no-type", text = shorten(text.trim(), 40))))?;
    Ok((name(&found[2])?, Type::read(&format!("{}{}", &found[1], &found[3]))?))
}

impl FromStr for Signature {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let form = pattern!(r"^\s*(?:def\s|fn\s)?([^()]*)\(([^()]*)\)\s*(?:->([^:;{]*))?[\s:;{]*$");
        let found = form.captures(text).filter(|_| text.len() <= MAX_BYTES);
        let found = found.ok_or_else(|| refusal(message!("template-not-signature")))?;
        let (own_name, result) = match found.get(3) {
            Some(result) => (name(&found[1])?, Type::read(result.as_str())?),
            None => declared(&found[1])?,
        };
        let listed = found[2].split(',').filter(|part| !part.trim().is_empty());
        let parameters: Vec<(String, Type)> = listed.map(declared).collect::<Result<_, _>>()?;
        if !(1..=MAX_PARAMETERS).contains(&parameters.len()) {
            return Err(refusal(message!("template-parameter-count", most = MAX_PARAMETERS)));
        }
        let mut taken = vec!["main"];
        for name in [&own_name].into_iter().chain(parameters.iter().map(|(name, _)| name)) {
            if taken.contains(&name.as_str()) {
                return Err(Error::request(
                    message!("template-name-taken", name),
                    message!("template-choose-name"),
                ));
            }
            taken.push(name);
        }
        // Only a number that stands alone can be compared with a tolerance.
        if result == Type::Floats {
            return Err(refusal(message!("template-gives-floats")));
        }
        Ok(Self { name: own_name, parameters, result })
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.parameters.iter().map(|(name, kind)| format!("{name}: {}", kind.name()));
        write!(
            f,
            "{}({}) -> {}",
            self.name,
            each.collect::<Vec<_>>().join(", "),
            self.result.name()
        )
    }
}

#[test]
fn a_signature_is_read_as_teachers_write_it() {
    for text in [
        "f(a: list[int], b: str) -> bool",
        "def f(a: List[int], b: str) -> bool:",
        "bool f(const std::vector<int> &a, std::string b);",
        "public static boolean f(int[] a, String b) {",
        "bool f(int a[], const char *b)",
    ] {
        assert_eq!(
            text.parse::<Signature>().unwrap().to_string(),
            "f(a: list[int], b: str) -> bool"
        );
    }
    for (text, words) in [
        ("f", "not a function's first line"),
        ("f(a) -> int", "`a` has no type"),
        ("f(a: int)", "`f` has no type"),
        ("f() -> int", "from 1 to 12"),
        ("f(a: dict) -> int", "`dict`"),
        ("f(new: int) -> int", "keyword"),
        ("f(a: int, a: int) -> int", "taken"),
        ("área(a: int) -> int", "`área`"),
    ] {
        let cause = text.parse::<Signature>().unwrap_err().to_string();
        assert!(cause.contains(words), "{text}: {cause}");
    }
}
