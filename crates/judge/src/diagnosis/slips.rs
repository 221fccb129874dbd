//! Slips that look alike in every language that can have them.

use crate::Source;
use crate::language::Certainty::{Possible, Sure};
use crate::language::{Edit, Line, Listing, Suspect, closing_bracket};

pub(super) fn slips(source: &Source, listing: &Listing) -> Vec<Suspect> {
    let checks = [empty_body, missing_braces, stuck_loop, other_counter, counted_copy, no_way_back];
    let on_lines = listing.lines.iter().flat_map(|line| checks.map(|check| check(line, listing)));
    on_lines.chain([degrees(source, listing)]).flatten().collect()
}

/// The keyword of a line such as `while (...)`, and what follows the condition.
fn head(line: &Line) -> Option<(&str, &str)> {
    let keyword = pattern!(r"^\s*(?:\} *)?(?:else )?(if|while|for)\s*\(").captures(&line.code)?;
    let end = closing_bracket(&line.code, keyword[0].len() - 1)?;
    Some((keyword.get(1)?.as_str(), &line.code[end + 1..]))
}

fn empty_body(line: &Line, listing: &Listing) -> Option<Suspect> {
    let (keyword, rest) = head(line).filter(|(_, rest)| rest.trim_start().starts_with(';'))?;
    if !rest.contains('{') && listing.body(line).is_empty() {
        return None;
    }
    let at = line.code.len() - rest.trim_start().len();
    let why = format!(
        "The `;` after the condition ends the `{keyword}`, so the lines below are not part of it. Remove the `;`."
    );
    Some(Sure.suspect(line.number, why, line.with(at..at + 1, "")))
}

fn missing_braces(line: &Line, listing: &Listing) -> Option<Suspect> {
    let (keyword, _) = head(line).filter(|(_, rest)| rest.is_empty())?;
    let body @ [first, second, ..] = listing.body(line) else { return None };
    let has_braces = listing.after(line)[0].code.trim_start().starts_with('{');
    if has_braces || !first.code.ends_with(';') || second.margin() != first.margin() {
        return None;
    }
    if second.mentions("else") {
        return None;
    }
    let last = body.last()?;
    let mut edit = line.with(line.code.len()..line.code.len(), " {");
    edit.extend(last.replaced_by([last.text.clone(), format!("{}}}", line.margin())]));
    let why = format!(
        "This line is indented as part of the `{keyword}` above, but without {{ }} only one statement is. Put {{ }} round them all."
    );
    Some(Sure.suspect(second.number, why, edit))
}

/// A loop such as `while (i < n) {` in which nothing can change `i` or `n`.
fn stuck_loop(line: &Line, listing: &Listing) -> Option<Suspect> {
    pattern!(r"^\s*while\s*\(?[\w\s<>!&|]+(?:[<>!=]=[\w\s<>!&|]+)*\)?\s*\{?$").find(&line.code)?;
    let is_tested = |word: &&str| !["while", "true", "cin"].contains(word);
    let tested: Vec<_> = line.words().map(|word| word.as_str()).filter(is_tested).collect();
    let body = listing.body(line);
    let may_change = |inner: &Line| {
        let changes =
            pattern!(r"(\w+)\s*(?:[-+*/%]?=[^=]|\+\+|--)|(?:\+\+|--|>>|&(?:mut )?)\s*(\w+)");
        let mut changed =
            changes.captures_iter(&inner.code).filter_map(|found| found.get(1).or(found.get(2)));
        let leaves = pattern!(r"\b(break|return|exit|goto|throw)\b").is_match(&inner.code);
        let calls = inner.words().any(|word| is_own_function(word.as_str(), listing));
        leaves || calls || changed.any(|name| tested.contains(&name.as_str()))
    };
    let is_stuck = !tested.is_empty() && !body.is_empty() && !body.iter().any(may_change);
    (is_stuck && !line.code.contains(">>")).then(|| {
        let tested = tested.join(" or ");
        let why =
            format!("Nothing inside this loop changes {tested}, so once it starts it never ends.");
        Sure.suspect(line.number, why, Edit::new())
    })
}

/// A loop such as `for (int j = 0; j < n; i++)`, whose test or step names another variable.
fn other_counter(line: &Line, listing: &Listing) -> Option<Suspect> {
    let parts = pattern!(
        r"\bfor\s*\(\s*\w+ +(\w+)\s*=[^;,]*;\s*(\w+)\s*[<>][^;]*;\s*(?:\+\+|--)?(\w+)(?:\+\+|--)?\s*\)"
    )
    .captures(&line.code)?;
    let (own, tested, stepped) = (&parts[1], parts.get(2)?, parts.get(3)?);
    let (other, verb) = match (tested.as_str() == own, stepped.as_str() == own) {
        (true, false) => (stepped, "counts"),
        (false, true) => (tested, "tests"),
        _ => return None,
    };
    // The loop is sound if its body moves what it tests.
    let is_moved = listing.body(line).iter().any(|inner| inner.counted() == Some(tested.as_str()));
    let why = format!("This loop's variable is {own}, but it {verb} {}.", other.as_str());
    (!is_moved).then(|| Possible.suspect(line.number, why, line.with(other.range(), own)))
}

/// The name of the function that `line` begins.
fn function_name(line: &Line) -> Option<&str> {
    let begins =
        pattern!(r"^\s*(?:[\w<>\[\]:&*]+ +)+[&*]?(\w+)\s*\([^;]*$").captures(&line.code)?;
    let is_statement =
        pattern!(r"^\s*(if|elif|else|while|for|return|match|let)\b").is_match(&line.code);
    Some(begins.get(1).filter(|_| !is_statement)?.as_str())
}

fn is_own_function(name: &str, listing: &Listing) -> bool {
    let mut mentions = listing.lines.iter().filter(|line| line.code.contains(name));
    mentions.any(|line| function_name(line) == Some(name))
}

/// A parameter that its function only counts, which the caller never sees.
fn counted_copy(line: &Line, listing: &Listing) -> Option<Suspect> {
    let function = function_name(line)?;
    let body = listing.body(line);
    let parameter = pattern!(r"[(,]\s*(?:(?:u?int|long|double) +(\w+)\b|mut (\w+):)");
    parameter.captures_iter(&line.code).find_map(|found| {
        let parameter = found.get(1).or(found.get(2))?;
        let name = parameter.as_str();
        let mut uses = body.iter().filter(|inner| inner.mentions(name));
        let first = uses.clone().next()?;
        let is_bare_count = |inner: &Line| inner.counted() == Some(name) && !inner.code.contains('(');
        uses.all(is_bare_count).then(|| {
            let why = format!(
                "{name} is {function}'s own copy, so the caller's variable does not change. Return the new value and store it, or pass a reference where the language has them."
            );
            let at = parameter.start();
            Sure.suspect(first.number, why, line.with(at..at, "&"))
        })
    })
}

/// A search that moves the robot before each call of itself, and never moves it back.
fn no_way_back(line: &Line, listing: &Listing) -> Option<Suspect> {
    let function = function_name(line)?;
    let body = listing.body(line);
    let is_move = |inner: &&Line| pattern!(r"\bmove(Robot|_robot)\b").is_match(&inner.code);
    let calls: Vec<_> = body.iter().filter(|inner| inner.mentions(function)).collect();
    let first = calls.first()?;
    let branches = calls.len() > 1 || body.iter().any(|inner| inner.mentions("for"));
    let has_helpers = body
        .iter()
        .flat_map(Line::words)
        .any(|word| word.as_str() != function && is_own_function(word.as_str(), listing));
    let moves = body.iter().filter(is_move).map(|inner| inner.code.matches("obot(").count());
    (branches && moves.sum::<usize>() == calls.len()).then(|| {
        let why = format!(
            "When this call of {function} returns, the robot is still where that call left it, but the code goes on as if it were back. Move it back the opposite way after the call."
        );
        if has_helpers { Possible } else { Sure }.suspect(first.number, why, Edit::new())
    })
}

/// Trigonometry in a program that nowhere converts to radians.
fn degrees(source: &Source, listing: &Listing) -> Option<Suspect> {
    let converts = pattern!(r"(?i)radians|pi\b|3\.14|0\.017|57\.|180|\b(acos|atan)");
    let line =
        listing.lines.iter().find(|line| pattern!(r"\b(tan|sin|cos)\s*\(").is_match(&line.code))?;
    let why = "tan, sin and cos take an angle in radians, and nothing in the program converts its degrees. Multiply the angle by pi / 180 first.";
    (!converts.is_match(&source.code())).then(|| Sure.suspect(line.number, why, Edit::new()))
}
