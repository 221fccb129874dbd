//! Small changes that mend the usual slips of the finger and the mind, in any language.

use std::collections::BTreeSet;

use super::loops::misplaced;
use crate::language::Certainty::{Guess, Possible, Sure};
use crate::language::{Knowledge, Line, Listing, Rewrite, Suspect, compiled, filled};

/// Far more than any host tries.
const MAX_GUESSES: usize = 500;

/// These come before a language's own.
#[rustfmt::skip]
const LIKELY: &[Rewrite] = &[
    Sure.rewrite(r"(\b\w+|\([^()]+\))\s*\^\s*2\b", "$1 * $1", "`^` is not a power: it mixes the bits of two numbers. For a square, write `$1 * $1`."),
    Guess.rewrite(r"\(\s*(\w+)\s*-\s*(\w+)\s*\)\s*%\s*(\w+)", "($1 + $3 - $2) % $3",
        "When $1 is 0, `$1 - $2` is below 0, and `%` does not bring it back between 0 and $3. Add $3 first."),
    Possible.rewrite(r"\b3\.14\d{0,3}\b", "3.141592653589793", "This value of pi has too few digits for the answer's precision."),
    Guess.rewrite(r"^([^\[]*(?:=|display\(|number\(|return )\s*[A-Za-z_]\w*(?:\([^()]*\))?\s*)\+(\s*[A-Za-z_]\w*(?:\([^()]*\))?[\s);]*)$", "$1*$2",
        "These two are added, but they must be multiplied."),
    Guess.rewrite(r"\b(\w+)\s*\*\s*2([\s);]*)$", "$1 * $1$2", "`$1 * 2` doubles $1. Its square is `$1 * $1`."),
    Guess.rewrite(r"\b(\w+)\s*<=\s*", "$1 < ", "`<=` lets $1 go one too far. It must stop before the end."),
    Guess.rewrite(r"(\bfor\b[^;]*(?:=| in) *)1(;|\.\.)", "${1}0$2", "This loop starts at 1, and so leaves out 0."),
    Guess.rewrite(r"(while\W+[\w.:>-]*can_?[mM]ove\(...\))\s*(?:&&|\|\||and|or)\s*[\w.:>-]*can_?[mM]ove\(...\)", "$1",
        "This loop must ask only about the door that it goes through."),
];

#[rustfmt::skip]
const OTHERS: &[Rewrite] = &[
    Guess.rewrite(r"([\w)\]])( ?)>( ?)0\b", "$1$2>=${3}0", "`> 0` leaves out 0, which counts too."),
    Guess.rewrite(r"([\w)\]]) < ([\w(])", "$1 <= $2", "`<` stops one too early. The end itself counts too."),
    Guess.rewrite(r"\b([a-z]\w?)<(\d+|n\b)", "$1<=$2", "`<` stops one too early. The end itself counts too."),
    Guess.rewrite(r"\|\|", "&&", "`||` needs only one side to be true. Here both must be."),
    Guess.rewrite(r"&&", "||", "`&&` needs both sides to be true. Here one is enough."),
    Guess.rewrite(r"\b(\w+)\s*([-+])\s*(\w+)\s*([*/%]/?)\s*(\w+)", "($1 $2 $3) $4 $5", "`$4` is worked out before `$2`. Brackets change the order."),
    Guess.rewrite(r"([\w)\]])\s*[-+]\s*1\b", "$1", "This is off by one."),
    Guess.rewrite(r"([\w)\]]\s*//?\s*2)\b", "$1 + 1", "Dividing whole numbers rounds down, so this is one too small."),
    Guess.rewrite(r"^(\s*\w+ )= (1;?)$", "$1+= $2", "`=` replaces the value. `+=` adds to it."),
    Guess.rewrite(r"\[([\w +-]+)\]\[([\w +-]+)\]", "[$2][$1]", "The two indexes are in the wrong order."),
    Guess.rewrite(r"([\w)\]] ?)>=", "$1>", "`>=` lets one value too many through."),
    Guess.rewrite(r"([\w)\]]) > ", "$1 >= ", "`>` lets one value too few through."),
    Guess.rewrite(r"^(\s*\w+ = )(\w+ [-+] 1)(;?)$", "$1($2 + n) % n$3", "This can go past the edge. `%` brings it round to the other side."),
    Guess.rewrite(r"\bbreak\b", "continue", "`break` ends the whole loop. `continue` only goes on to its next round."),
    Guess.rewrite(r"\bcontinue\b", "break", "`continue` only skips this round. `break` ends the loop."),
    Guess.rewrite(r"==", "!=", "This comparison is turned round."),
    Guess.rewrite(r"!=", "==", "This comparison is turned round."),
    Guess.rewrite(r"([\w)\]] )\+([ =])", "$1-$2", "This sign is the wrong one."),
    Guess.rewrite(r"([\w)\]] )-([ =])", "$1+$2", "This sign is the wrong one."),
    Guess.rewrite(r"([\w)\]] )\+ ", "$1* ", "These are added, but they must be multiplied."),
    Guess.rewrite(r"\b(sin|tan)\(", "cos(", "This needs the cosine."),
    Guess.rewrite(r"\b(cos|tan)\(", "sin(", "This needs the sine."),
    Guess.rewrite(r"\b(cos|sin)\(", "tan(", "This needs the tangent."),
    Guess.rewrite(r"\btrue\b", "false", "This must be false."),
    Guess.rewrite(r"\bfalse\b", "true", "This must be true."),
    Guess.rewrite(r"!([\w(])", "$1", "`!` turns this condition round."),
];

pub(super) fn guesses(knowledge: &Knowledge, listing: &Listing) -> Vec<Suspect> {
    let rewritten =
        |rewrites: &'static [Rewrite]| rewrites.iter().flat_map(|rewrite| apply(rewrite, listing));
    let (likely_swaps, other_swaps) = swaps(listing);
    let blocks = listing
        .lines
        .iter()
        .filter(|line| pattern!(r"^\s*(for|while|if|else)\b").is_match(&line.code));
    let guesses = rewritten(LIKELY)
        .chain(zero_for_o(listing))
        .chain(likely_swaps)
        .chain(rewritten(knowledge.rewrites))
        .chain(rewritten(OTHERS))
        .chain(blocks.flat_map(|head| misplaced(head, listing)))
        .chain(listing.lines.iter().flat_map(neighbouring_numbers))
        .chain(other_swaps);
    guesses.take(MAX_GUESSES).collect()
}

/// Rewrites each place that fits. In a line with several, all of them come first.
fn apply(rewrite: &Rewrite, listing: &Listing) -> Vec<Suspect> {
    let find = compiled(rewrite.find);
    let mut suspects = Vec::new();
    for line in listing.lines.iter().filter(|line| !line.code.trim_start().starts_with('#')) {
        let places = find.captures_iter(&line.plain).filter_map(|found| {
            let bytes = found.get(0)?.range();
            let is_code =
                line.code.as_bytes().get(bytes.start) == line.plain.as_bytes().get(bytes.start);
            is_code.then_some((bytes, found))
        });
        let places: Vec<_> = places.collect();
        let suspect =
            |found, edit| rewrite.certainty.suspect(line.number, filled(rewrite.why, found), edit);
        if let [(_, first), _, ..] = &places[..] {
            let all = find.replace_all(&line.plain, rewrite.put).into_owned();
            suspects.push(suspect(first, line.replaced_by([all])));
        }
        for (bytes, found) in &places {
            suspects.push(suspect(found, line.with(bytes.clone(), &filled(rewrite.put, found))));
        }
    }
    suspects
}

/// A program about X and O that writes the O as a zero.
fn zero_for_o(listing: &Listing) -> Option<Suspect> {
    listing.lines.iter().find(|line| pattern!(r#"'X'|"X""#).is_match(&line.plain))?;
    let lines = listing.lines.iter().filter(|line| pattern!(r#"'0'|"0""#).is_match(&line.plain));
    let first = lines.clone().next()?;
    let edit = lines.flat_map(|line| {
        line.replaced_by([line.text.replace("'0'", "'O'").replace("\"0\"", "\"O\"")])
    });
    let why = "This is the digit 0, but the mark on the board is the letter O.";
    Some(Guess.suspect(first.number, why, edit.collect()))
}

fn neighbouring_numbers(line: &Line) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for written in pattern!(r"\b\d{1,3}\b").find_iter(&line.code) {
        let number: u32 = written.as_str().parse().unwrap_or_default();
        for other in [Some(number + 1), number.checked_sub(1)].into_iter().flatten() {
            let why = format!("This is off by one: it must be {other}, not {number}.");
            suspects.push(Guess.suspect(
                line.number,
                why,
                line.with(written.range(), &other.to_string()),
            ));
        }
    }
    suspects
}

/// Puts one variable in the place of another: first where a line has one twice and a variable is
/// hardly used, and then wherever two are given values on neighbouring lines.
fn swaps(listing: &Listing) -> (Vec<Suspect>, Vec<Suspect>) {
    let set = pattern!(r"\b([a-z]\w*)\s*(?:=[^=]|,\s*\w+\s*(?:=[^=]|in\b)|in\b)");
    let set_on = |line: &Line| -> Vec<String> {
        set.captures_iter(&line.code).map(|found| found[1].to_owned()).collect()
    };
    let names: Vec<String> = listing.lines.iter().flat_map(set_on).take(100).collect();
    let pairs: BTreeSet<_> =
        names.windows(2).flat_map(|pair| [(&pair[0], &pair[1]), (&pair[1], &pair[0])]).collect();
    let (mut likely, mut others) = (Vec::new(), Vec::new());
    for (old, new) in pairs.into_iter().filter(|(old, new)| old != new) {
        let mut uses = listing.lines.iter().filter(|line| line.mentions(new)).skip(1);
        let is_unread = uses.all(|line| line.counted() == Some(new));
        for line in listing.lines.iter().filter(|line| line.mentions(old)).skip(1) {
            let places: Vec<_> = line.words().filter(|word| word.as_str() == old).collect();
            let is_twice = places.len() > 1 && line.counted().is_none();
            for place in places.iter().rev() {
                let why = format!("This line uses {old} where it needs {new}.");
                let list = if is_twice && is_unread { &mut likely } else { &mut others };
                list.push(Guess.suspect(line.number, why, line.with(place.range(), new)));
            }
        }
    }
    (likely, others)
}

#[test]
fn every_pattern_is_valid() {
    for rewrite in LIKELY.iter().chain(OTHERS) {
        assert!(!compiled(rewrite.find).is_match(""), "{}", rewrite.find);
    }
}
