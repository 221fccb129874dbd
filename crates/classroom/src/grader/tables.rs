//! Programs that hold their answers as literals, which a few fixed cases cannot tell from right ones.
//!
//! The tree shows that the answers are there, and a run with one of them changed that they are used.

use std::collections::BTreeMap;

use gridlab_judge::{Exercise, Judgement, Record, Source, Trial, Verdict};
use gridlab_syntax::{Edit, File, Node};

/// With more different cases than this, nobody writes the answers down.
const MAX_CASES: usize = 200;
/// Any program may hold the numbers up to this.
const ORDINARY_NUMBER: f64 = 10.0;

/// A number or a word in a text, and the byte at which it begins.
type Piece<'a> = (usize, &'a str);

/// A piece of one of a program's literals.
struct Literal<'a> {
    file: &'a File,
    start: usize,
    text: &'a str,
}

/// A passed case whose answer is in the program.
pub(super) struct Entry<'a> {
    pub trial: &'a Trial,
    /// What makes that answer wrong, wherever the program has it.
    pub edits: Vec<Edit>,
}

/// The passed cases whose answers the program holds, if they are at least half of the required ones
/// that it passed. What the statement or the teacher's solution holds too is needed, and does not count.
pub(super) fn entries<'a>(judgement: &'a Judgement, exercise: &Exercise) -> Vec<Entry<'a>> {
    let is_required = |trial: &&Trial| !judgement.report.groups[trial.group].bonus;
    let mut cases = BTreeMap::new();
    for trial in judgement.trials.iter().filter(is_required).filter(|trial| trial.failure.is_none())
    {
        cases.extend(texts(trial).map(|texts| (texts, trial)));
        if cases.len() > MAX_CASES {
            return Vec::new();
        }
    }
    let own = literals(&judgement.source);
    let held = |given: &[&str]| -> Vec<Entry<'a>> {
        let entry = |(texts, &trial)| Some(Entry { trial, edits: edits(texts, &own, given)? });
        let entries: Vec<Entry> = cases.iter().filter_map(entry).collect();
        let is_most = entries.len() * 2 >= cases.len() && entries.len() >= cases.len().min(3);
        if is_most { entries } else { Vec::new() }
    };
    if held(&[]).is_empty() {
        return Vec::new();
    }
    let statement = exercise.statement().unwrap_or_default();
    let solutions: Vec<Source> = exercise.solutions().collect();
    let mut given: Vec<&str> =
        solutions.iter().flat_map(literals).map(|literal| literal.text).collect();
    // An example in the statement is no reason to hold its answer, but a rule is.
    let prose = statement.split("```").step_by(2);
    given.extend(prose.flat_map(pieces).map(|(_, text)| text));
    held(&given)
}

/// Whether the change to `entry` broke its own case, as it does in a table, and not the whole program.
pub(super) fn is_confirmed(entry: &Entry, before: &Judgement, after: &Judgement) -> bool {
    let passed = |judgement: &Judgement| judgement.report.cases.passed;
    after.trial(&entry.trial.id).is_some_and(|trial| match trial.verdict() {
        Verdict::Accepted | Verdict::TimeLimit => false,
        Verdict::WrongAnswer if passed(before) <= 2 => true,
        _ => passed(after) * 2 >= passed(before) || trial.walk().is_some() && passed(after) > 0,
    })
}

/// A case's input, then its answer and all that was printed.
fn texts(trial: &Trial) -> Option<[String; 3]> {
    match &trial.record {
        Record::Robot(walk) => {
            let expected = walk.goal.map_or(walk.expected().to_string(), |goal| goal.to_string());
            Some([String::new(), expected, String::new()])
        }
        Record::Text(exchange) => {
            Some([exchange.input(), exchange.answer().into(), exchange.output.clone()])
        }
        _ => None,
    }
}

/// The edits that spoil a case's entry, if the literals have its answer, or its input beside a
/// plain answer such as `yes`.
fn edits(
    [input, answer, output]: &[String; 3],
    own: &[Literal],
    given: &[&str],
) -> Option<Vec<Edit>> {
    let figures: Vec<&Literal> = own.iter().filter(|literal| !is_word(literal.text)).collect();
    let given_figures: Vec<&str> = given.iter().copied().filter(|text| !is_word(text)).collect();
    let by_answer = [answer, output]
        .into_iter()
        .flat_map(|text| spellings(text))
        .find_map(|wanted| spoiled(&wanted, &figures, &given_figures));
    by_answer.or_else(|| {
        let has = |piece: &str| own.iter().any(|literal| literal.text == piece);
        let wanted: Vec<String> = pieces(input).map(|(_, text)| text.into()).collect();
        pieces(answer).last().filter(|(_, text)| has(text))?;
        spoiled(&wanted, &own.iter().collect::<Vec<_>>(), given)
    })
}

/// How a program may keep the figures of an answer: as they are, turned, counted from another
/// number, or as one string of digits.
fn spellings(answer: &str) -> Vec<Vec<String>> {
    let figures = pieces(answer).map(|(_, text)| text).filter(|text| !is_word(text));
    let figures: Vec<String> = figures.map(String::from).collect();
    let numbers: Option<Vec<u32>> = figures.iter().map(|text| text.parse().ok()).collect();
    let mut spellings = vec![figures];
    for numbers in numbers.filter(|numbers| numbers.len() >= 3).map(turns).unwrap_or_default() {
        for offset in [0, 1, -1] {
            let shifted = numbers.iter().map(|&number| (i64::from(number) + offset).to_string());
            let shifted: Vec<String> = shifted.collect();
            spellings.extend([vec![shifted.concat()], shifted]);
        }
    }
    spellings
}

/// An order of the numbers from 0 on is a placement on a board, which may be read from any corner
/// and along either side. Other numbers stay as they are.
fn turns(numbers: Vec<u32>) -> Vec<Vec<u32>> {
    let count = numbers.len() as u32;
    let position = |value| Some(numbers.iter().position(|&own| own == value)? as u32);
    let Some(inverse) = (0..count).map(position).collect() else { return vec![numbers] };
    let mut turns = Vec::new();
    for order in [numbers, inverse] {
        let flipped: Vec<u32> = order.iter().map(|number| count - 1 - number).collect();
        for order in [order, flipped] {
            turns.extend([order.iter().rev().copied().collect(), order]);
        }
    }
    turns
}

/// An edit in each run of `literals` that spells `wanted`, unless any program might hold that.
fn spoiled(wanted: &[String], literals: &[&Literal], given: &[&str]) -> Option<Vec<Edit>> {
    let value = |text: &str| text.parse::<f64>().ok();
    let is_telling =
        |text: &String| value(text).map_or(text.len() > 2, |number| number > ORDINARY_NUMBER);
    if wanted.len() < 3 && !wanted.iter().any(is_telling)
        || given.windows(wanted.len()).any(|run| run == wanted)
    {
        return None;
    }
    let mut edits = Vec::new();
    for run in
        literals.windows(wanted.len()).filter(|run| run.iter().map(|own| own.text).eq(wanted))
    {
        // One less than the largest number is still a valid index.
        let size = |literal: &&&Literal| (literal.text.len(), literal.text.to_owned());
        let Literal { file, start, text } = run.iter().max_by_key(size)?;
        let last = text.chars().next_back()?;
        let other = last.to_digit(10).filter(|&digit| digit > 0).map_or(1, |digit| digit - 1);
        edits.push(
            file.edit(start + text.len() - last.len_utf8()..start + text.len(), other.to_string()),
        );
    }
    edits.dedup_by(|one, other| one.file == other.file && one.bytes == other.bytes);
    Some(edits).filter(|edits| !edits.is_empty())
}

fn literals(source: &Source) -> Vec<Literal<'_>> {
    let is_literal = |token: &Node| {
        token.is_literal() || token.text().starts_with(|sign: char| sign.is_ascii_digit())
    };
    let tokens = source.files().iter().flat_map(File::tokens).filter(is_literal);
    let mut literals = Vec::new();
    for token in tokens {
        let file = token.file();
        literals.extend(pieces(token.text()).map(|(at, text)| Literal {
            file,
            start: token.start() + at,
            text,
        }));
    }
    literals
}

/// The numbers, the words and the rows of signs of a text, without what only separates them.
fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let piece = pattern!(r#"\\.|%\w+|(\d+(?:\.\d+)?|[^\s\d\\%,;:=|()\[\]{}"'+-]+)"#);
    let found = piece.captures_iter(text).filter_map(|found| found.get(1));
    found.map(|piece| (piece.start(), piece.as_str()))
}

/// A label or a prompt, rather than a number or a row of a board.
fn is_word(piece: &str) -> bool {
    let letters = piece.chars().filter(|sign| sign.is_alphabetic()).count();
    letters > 1 || letters == 1 && piece.starts_with(char::is_lowercase)
}
