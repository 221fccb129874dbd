//! Why a compiler could not go on at a token. All before it is sound, so these read the tokens round it.

use gridlab_syntax::Node;
use gridlab_text::suggest;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::tokens_on;

pub const OPERATORS: &[&str] = &[
    "+", "-", "*", "/", "//", "%", "**", "=", "+=", "-=", "*=", "/=", "%=", "==", "!=", "<", ">",
    "<=", ">=", "&&", "||", "<<", ">>", "and", "or", "?", "&", "|",
];

/// The tokens before `token`, and those from it on.
fn split(token: Node<'_>) -> (Vec<Node<'_>>, Vec<Node<'_>>) {
    token.file().tokens().partition(|other| other.start() < token.start())
}

fn previous(token: Node<'_>) -> Option<Node<'_>> {
    split(token).0.pop()
}

pub fn is_keyword(token: Node, subject: &Subject) -> bool {
    subject.word("keywords").split_whitespace().any(|word| word == token.text())
}

/// Whether it is a name, a number or a text.
pub fn is_value(token: Node, subject: &Subject) -> bool {
    let is_word = token.text().starts_with(|sign: char| sign.is_alphanumeric() || sign == '_');
    token.is_literal() || (is_word && !is_keyword(token, subject))
}

pub fn closer_of(opener: &str) -> Option<&'static str> {
    [("(", ")"), ("[", "]"), ("{", "}")].iter().find(|pair| pair.0 == opener).map(|pair| pair.1)
}

/// The brackets that are still open after `tokens`, the innermost last.
pub fn open_after<'a>(tokens: &[Node<'a>]) -> Vec<Node<'a>> {
    let mut open = Vec::new();
    for &token in tokens {
        match token.text() {
            "(" | "[" | "{" => open.push(token),
            ")" | "]" | "}" => drop(open.pop()),
            _ => {}
        }
    }
    open
}

/// The tokens from an opening bracket to its partner or its statement's end, and whether it is closed.
fn reach(opener: Node) -> (Vec<Node>, bool) {
    let is_header = previous(opener).is_some_and(|word| word.text() == "for");
    let (mut inside, mut depth) = (Vec::new(), 0);
    for token in split(opener).1.into_iter().skip(1) {
        match token.text() {
            "(" | "[" => depth += 1,
            ")" | "]" if depth == 0 => {
                return (inside, closer_of(opener.text()) == Some(token.text()));
            }
            ")" | "]" => depth -= 1,
            "{" | "}" => break,
            ";" if !is_header => break,
            _ => {}
        }
        inside.push(token);
    }
    (inside, false)
}

/// The first bracket of a file that does not fit: the innermost that is open, and the one that closes.
fn first_misfit(token: Node<'_>) -> (Option<Node<'_>>, Option<Node<'_>>) {
    let mut open: Vec<Node> = Vec::new();
    for token in token.file().tokens() {
        if closer_of(token.text()).is_some() {
            open.push(token);
        } else if [")", "]", "}"].contains(&token.text()) {
            let opener = open.pop();
            if opener.and_then(|opener| closer_of(opener.text())) != Some(token.text()) {
                return (opener, Some(token));
            }
        }
    }
    (open.pop(), None)
}

fn is_brace(bracket: &Node) -> bool {
    ["{", "}"].contains(&bracket.text())
}

/// A `(` or a `[`, at `blamed` or before it, that its block never closes.
pub fn unclosed_bracket<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let (opener, closer) = first_misfit(blamed);
    let opener = opener.filter(|opener| !is_brace(opener) && opener.line() <= blamed.line())?;
    closer
        .as_ref()
        .is_none_or(is_brace)
        .then_some(Hit::at(opener).with("bracket", closer_of(opener.text())?))
}

/// A `)` or a `]`, on the blamed line or before it, that closes nothing.
pub fn spare_bracket<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let (opener, closer) = first_misfit(blamed);
    let closer = closer.filter(|closer| !is_brace(closer) && closer.line() <= blamed.line())?;
    opener.as_ref().is_none_or(is_brace).then(|| Hit::at(closer))
}

/// The same, where a bracket of the other kind is open.
pub fn other_bracket<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let (Some(opener), Some(closer)) = first_misfit(blamed) else { return None };
    (!is_brace(&opener) && !is_brace(&closer) && opener.line() <= blamed.line())
        .then(|| Hit::at(closer).node("opener", opener))
}

/// The language's own word that `word` is a letter or so from, or differs from in its capitals.
pub fn meant_keyword<'s>(word: Node, subject: &'s Subject) -> Option<&'s str> {
    let text = Some(word).filter(|&word| is_value(word, subject))?.text();
    let keywords = subject.word("keywords").split_whitespace();
    let by_case = keywords.clone().find(|keyword| keyword.eq_ignore_ascii_case(text));
    let near = keywords.filter(|keyword| keyword.len().abs_diff(text.len()) < 2);
    let is_known = || {
        subject.word("library").split_whitespace().any(|known| known == text)
            || word.file().tokens().filter(|other| other.text() == text).count() > 1
    };
    by_case.or_else(|| suggest(text, near).filter(|_| text.len() > 1 && !is_known()))
}

/// Such a word at `blamed` or just before it. Without an edit to show it, a short one is no sign.
pub fn misspelt_keyword<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let before = previous(blamed).filter(|before| before.line() == blamed.line())?;
    [before, blamed].into_iter().find_map(|word| {
        let meant = meant_keyword(word, subject)?;
        let is_clear = word.text().len() > 3 || meant.eq_ignore_ascii_case(word.text());
        is_clear.then(|| Hit::at(word).with("meant", meant))
    })
}

/// A number that runs into a name, as in `2n`.
pub fn digit_first<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let next = *split(blamed).1.get(1)?;
    let is_number = blamed.text().bytes().all(|byte| byte.is_ascii_digit());
    (is_number && next.start() == blamed.end() && next.text().starts_with(char::is_alphabetic))
        .then(|| Hit::at(blamed))
}

/// `f(rows[])`, where the compiler blames what ends the empty brackets or follows them.
pub fn array_argument<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let tokens = tokens_on(blamed.file(), blamed.line());
    let is_whole = |part: &&[Node]| {
        let [before, name, open, close, after] = **part else { return false };
        ["(", ","].contains(&before.text())
            && is_value(name, subject)
            && !name.text().starts_with(char::is_uppercase)
            && (open.text(), close.text()) == ("[", "]")
            && [")", ","].contains(&after.text())
            && part[3..].contains(&blamed)
    };
    tokens.windows(5).find(is_whole).map(|part| Hit::at(part[2]))
}

/// A `for (...)` on the blamed line that lacks its two `;`.
pub fn for_header<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let tokens = tokens_on(blamed.file(), blamed.line());
    let pair = tokens.windows(2).find(|pair| (pair[0].text(), pair[1].text()) == ("for", "("))?;
    let (inside, is_closed) = reach(pair[1]);
    let count = |sign: &str| inside.iter().filter(|token| token.text() == sign).count();
    let is_for_each = count(":") + count("in") > 0 && count(";") == 0;
    let comma = inside.iter().copied().find(|token| token.text() == "," && count(";") < 2);
    (is_closed && count(";") != 2 && !is_for_each)
        .then(|| Hit::at(comma.unwrap_or(pair[0])).with("count", count(";")))
}

/// An operator just after the brackets of an `if` or a `while`.
pub fn condition_goes_on<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let tokens = tokens_on(blamed.file(), blamed.line());
    let at = tokens
        .windows(2)
        .position(|pair| ["if", "while"].contains(&pair[0].text()) && pair[1].text() == "(")?;
    let (inside, is_closed) = reach(tokens[at + 1]);
    let next = *tokens.get(at + inside.len() + 3).filter(|_| is_closed)?;
    (OPERATORS.contains(&next.text()) && next.text() != "*")
        .then(|| Hit::at(next).node("keyword", tokens[at]))
}

/// Two values with nothing between them, on one line.
pub fn side_by_side<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let before = previous(blamed).filter(|before| before.line() == blamed.line())?;
    let ends_value = is_value(before, subject) || [")", "]"].contains(&before.text());
    (ends_value && is_value(blamed, subject)).then(|| Hit::at(blamed).node("before", before))
}

/// An operator or a comma that no value follows.
pub fn missing_value<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let is_last = split(blamed).1.len() == 1 && OPERATORS.contains(&blamed.text());
    let before = if is_last { blamed } else { previous(blamed)? };
    let wants_value = OPERATORS.contains(&before.text())
        || [",", "(", "[", "if", "elif", "while", "in"].contains(&before.text());
    let is_sign = OPERATORS.contains(&blamed.text())
        || [")", "]", "}", ";", ",", ":", "{"].contains(&blamed.text());
    let is_cut = before.line() < blamed.line()
        && (subject.dialect.statement_end.is_empty() || is_keyword(blamed, subject));
    (wants_value && (is_sign || is_cut)).then(|| Hit::at(before))
}

/// One of the language's own words, where a name or a value belongs.
pub fn keyword_as_name<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let (before, after) = split(blamed);
    let is_used = |word: Node<'a>, before: Option<&Node<'a>>, next: Option<&Node<'a>>| {
        let text = |token: Option<&Node<'a>>| {
            token.filter(|token| token.line() == word.line()).map_or("", |token| token.text())
        };
        let is_operand =
            OPERATORS.contains(&text(before)) && ["", ")", ";", ",", ":"].contains(&text(next));
        let is_listed = ["(", ","].contains(&text(before)) && [")", ","].contains(&text(next));
        let is_declared = before
            .is_some_and(|&kind| is_keyword(kind, subject) && kind.line() == word.line())
            && [";", ","].contains(&text(next));
        // In `int = 3` it is the name that is missing.
        let is_assigned = text(next) == "="
            && word.text() != "mut"
            && (!text(before).is_empty() || subject.dialect.statement_end.is_empty());
        is_keyword(word, subject) && (is_operand || is_listed || is_declared || is_assigned)
    };
    let earlier = before
        .last()
        .copied()
        .filter(|&word| is_used(word, before.iter().nth_back(1), after.first()));
    is_used(blamed, before.last(), after.get(1)).then_some(blamed).or(earlier).map(Hit::at)
}

/// A statement that no function holds.
pub fn outside_functions<'a>(blamed: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let first = *tokens_on(blamed.file(), blamed.line()).first()?;
    let (before, after) = split(first);
    let classes = usize::from(subject.word("keywords").contains("extends"));
    let second = after.get(1).map_or("", |token| token.text());
    let is_statement = ["if", "for", "while", "do", "return", "switch", "let"]
        .contains(&first.text())
        || is_value(first, subject)
            && (["(", ".", "++", "--", "!"].contains(&second)
                || OPERATORS.contains(&second) && !["*", "<"].contains(&second));
    (is_statement && open_after(&before).len() <= classes).then(|| Hit::at(first))
}

/// Any token at all, with the one before it.
pub fn unexpected<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    Some(Hit::at(blamed).node("before", previous(blamed)?))
}

/// A `#define` with a `=` or a last `;`, on the blamed line or of a name that is used there.
pub fn faulty_define<'a>(blamed: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let line = tokens_on(blamed.file(), blamed.line());
    blamed.file().nodes().filter(|node| node.kind() == "preproc_def").find_map(|define| {
        let (name, value) = (define.field("name")?, define.field("value")?.text().trim());
        let is_faulty = value.starts_with('=') || value.ends_with(';');
        (is_faulty && line.iter().any(|token| token.text() == name.text())).then(|| Hit::at(name))
    })
}
