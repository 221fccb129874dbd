//! Collects every formula for the moves from the prose of some comments.

use super::formulas::{formula_at_end, formula_at_start};
use super::mention::{LINE_END, Mention};
use super::sense::is_placed;

/// Each mention reads its sentence again, so only so many of each kind are tried in one.
const MAX_MENTIONS: usize = 16;

/// The mentions of each sentence, in order.
pub(super) fn mentions(comments: &str) -> Vec<Vec<Mention>> {
    let text = comments.replace(['$', '`'], "").replace("//", ". ");
    // Other ways to say "moves: ...".
    let text = pattern!(r"(?i)\b(?:moves|moved|steps|mueve) +([^\n:=]{1,60}?) +(?:times|veces)\b")
        .replace_all(&text, "takes $1 moves");
    let text = pattern!(r"(?m)^T\([a-z, ]+\) *=").replace_all(&text, "moves:");
    let text = pattern!(r"(?i)\b(?:moves|steps|cost|pasos|movimientos) *(?:<=|≤)")
        .replace_all(&text, "moves: at most");
    // A sum may name its legs: "(h - 1) down + (w - 1) east".
    let text = pattern!(r"(?i)([\d)]) +(?:(?:moves|steps) +)?(?:east|west|north|south|up|down|left|right|across) *\+")
        .replace_all(&text, "$1 +");
    // A sentence may run on to the next line, but a label's formula ends with its line.
    let text = pattern!(r"([a-z,:+*=-])\n([a-z0-9(+])").replace_all(&text, "$1\u{b}$2");

    let speaks_of_moves =
        pattern!(r"(?i)\b(?:moves|steps|cost[eo]?|worst|pasos|movimientos|peor)\b").is_match(&text);
    let in_sentence = |sentence: &str| {
        let mut mentions = labelled(sentence);
        mentions.extend(before_unit(sentence));
        mentions.extend(without_unit(sentence, speaks_of_moves));
        // The same formula may be found from both its ends.
        mentions.sort_by_key(|mention| mention.before.len());
        mentions.dedup_by(|next, kept| {
            next.before.len() < kept.before.len() + kept.text.len() && kept.formula.is_some()
        });
        mentions
    };
    pattern!(r"\n|[.;](?:\s|$)").split(&text).map(in_sentence).collect()
}

/// "moves: 2h - 2"
fn labelled(sentence: &str) -> Vec<Mention> {
    let label = pattern!(concat!(
        r"(?i)\b(?:moves|steps|movements|movimientos|pasos|(?:move|step) count|worst[ -]case|peor caso",
        r"|peor de los casos|cost[eo]?|f[oó]rmula|claim|(rooms visited))\b",
        r"(?: *\([a-z -]*\))?(?: [a-z' ]{0,40}?)??(?: *[:=]| (?:is|are|es|son)\b:?)\s*",
        r"(?:(?:at most|at least|exactly|always|up to|only|never|not|(?:no more|less|fewer) than",
        r"|como m[aá]ximo|a lo sumo|exactamente|siempre|<=|≤)\s*)?",
    ));
    let read = |found: regex_lite::Captures| {
        let whole = found.get(0)?;
        let rest = sentence[whole.end()..].split(LINE_END).next()?.trim();
        let formula = formula_at_start(rest);
        let mention = Mention::new(sentence, formula.unwrap_or(rest), formula.is_some());
        let is_placeholder = !rest.contains(char::is_alphanumeric);
        // "The moves are free" is prose, where "moves: plenty" is an attempt.
        let is_attempt = whole.as_str().contains([':', '='])
            || rest.contains(|sign: char| sign.is_ascii_digit());
        let is_vague = pattern!(r"(?i)^(?:f[oó]rmula|claim)").is_match(whole.as_str());
        let names_rooms = is_rooms(&mention.after)
            || pattern!(r"(?i)rooms|area|cuartos").is_match(whole.as_str());
        let is_claim = !is_placeholder
            && (is_attempt || formula.is_some())
            && !(is_vague && (names_rooms || formula.is_none()));
        let counts_rooms = found.get(1).is_some() || is_rooms(&mention.after);
        is_claim.then_some(Mention { counts_rooms, is_labelled: !is_vague, ..mention })
    };
    label.captures_iter(sentence).take(MAX_MENTIONS).filter_map(read).collect()
}

/// "It takes 2h - 2 moves"
fn before_unit(sentence: &str) -> Vec<Mention> {
    let unit = pattern!(
        r"(?i)(?:(?:total|more)\s+)?\b(?:moves|steps|movements|movimientos|pasos|(rooms|squares|cells|cuartos|celdas|habitaciones))\b"
    );
    let read = |found: regex_lite::Captures| {
        let lead = &sentence[..found.get(0)?.start()];
        let before = lead.trim_end();
        let counts_rooms = found.get(1).is_some();
        let verb = match counts_rooms {
            true => pattern!(r"(?i)\b(?:visit\w*|enters|recorre)\s"),
            false => pattern!(r"(?i)\b(?:takes?|needs?|makes?|uses?|requires?|at most)\s"),
        };
        let after_verb =
            verb.find_iter(lead).last().map(|verb| &before[verb.end().min(before.len())..]);
        let formula = formula_at_end(before).filter(|_| !counts_rooms || after_verb.is_some());
        let is_attempt =
            |text: &&str| pattern!(r"[\d(+*^]|(?i)\b(?:twice|times|[hmnw])\b").is_match(text);
        let text = formula.or(after_verb.filter(is_attempt))?;
        let mention = Mention { counts_rooms, ..Mention::new(sentence, text, formula.is_some()) };
        // "In 2 steps" tells how the program is laid out, not what it costs.
        (mention.has_letters() || after_verb.is_some()).then_some(mention)
    };
    unit.captures_iter(sentence).take(MAX_MENTIONS).filter_map(read).collect()
}

/// "... then n - 1 south, so 2n - 2 in total"
fn without_unit(sentence: &str, speaks_of_moves: bool) -> Vec<Mention> {
    let always = pattern!(
        r"(?i)\b(?:takes|costs|needs|at most|no more than|cuesta|tarda|como m[aá]ximo|a lo sumo)\s+"
    );
    let in_context = pattern!(concat!(
        r"(?i)(?:\b(?:so|thus|hence|then|and|plus|but|not|that is|which is|giving|luego|y|o sea|es decir|as[ií] que",
        r"|total(?: of| is| de| es)?|altogether|overall|worst case|peor caso)\b[,:=]?|[\d)a-z] *=|[:,])\s*",
    ));
    let leads = always.find_iter(sentence).map(|lead| (lead, true));
    let further =
        in_context.find_iter(sentence).filter(|_| speaks_of_moves).map(|lead| (lead, false));
    let read = |(lead, is_verb): (regex_lite::Match, bool)| {
        let formula = formula_at_start(sentence[lead.end()..].split(LINE_END).next()?)?;
        let mention = Mention::new(sentence, formula, true);
        let has_operator = formula.contains(|sign: char| !sign.is_alphabetic());
        let is_of_rooms =
            pattern!(r"(?:rooms|squares|cells|area|answer|cuartos|habitaciones|celdas)\b[^,]*$");
        let is_cost = mention.has_letters()
            && has_operator
            && !is_rooms(&mention.after)
            && !is_of_rooms.is_match(&mention.before);
        (is_cost && (is_verb || is_placed(&mention))).then_some(mention)
    };
    leads.chain(further).take(2 * MAX_MENTIONS).filter_map(read).collect()
}

fn is_rooms(text: &str) -> bool {
    pattern!(r"^\s*(?:rooms|squares|cells|cuartos|habitaciones|celdas|casillas)\b").is_match(text)
}
