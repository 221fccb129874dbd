//! The usual mistakes in the loops that walk and count.

use crate::language::Certainty::{Guess, Possible, Sure};
use crate::language::{Knowledge, Line, Listing, Suspect, together};

/// A line that asks about one door, and the lines under it.
struct Question<'a> {
    head: &'a Line,
    body: &'a [Line],
    /// As written, with its quotes.
    direction: regex_lite::Match<'a>,
    /// What stands before the robot's functions, such as `w->`.
    owner: &'a str,
}

pub(super) fn suspects(knowledge: &Knowledge, listing: &Listing) -> Vec<Suspect> {
    let questions: Vec<_> =
        listing.lines.iter().filter_map(|line| question(line, listing)).collect();
    let loops = || questions.iter().filter(|question| question.head.mentions("while"));
    let with_all = |suspects: Vec<Suspect>| together(&suspects).into_iter().chain(suspects);

    let mut suspects: Vec<Suspect> = questions.iter().flat_map(other_direction).collect();
    suspects.extend(loops().filter_map(|question| no_move(question, knowledge)));
    suspects.extend(with_all(questions.iter().filter_map(negated).collect()));
    if !questions.is_empty() {
        suspects.extend(with_all(first_values(listing, "0", "1")));
    }
    suspects.extend(with_all(questions.iter().filter_map(if_for_while).collect()));
    suspects.extend(loops().flat_map(|question| counting(question, knowledge, listing)));
    suspects.extend(loops().flat_map(|question| misplaced(question.head, listing)));
    suspects.extend(loops().flat_map(turned));
    suspects.extend(first_values(listing, "1", "0"));
    suspects
}

fn question<'a>(head: &'a Line, listing: &'a Listing) -> Option<Question<'a>> {
    let asking = pattern!(r"((?:\w+(?:\.|->|::))?)can_?[mM]ove\(\s*([^()]+?)\s*\)");
    let mut questions = asking.captures_iter(&head.plain);
    let found = questions.next().filter(|_| questions.next().is_none())?;
    let body = listing.body(head);
    (!body.is_empty()).then_some(Question {
        head,
        body,
        direction: found.get(2)?,
        owner: found.get(1)?.as_str(),
    })
}

/// The direction of the move that `line` makes.
fn move_in(line: &Line) -> Option<regex_lite::Match<'_>> {
    pattern!(r"move_?[rR]obot\(\s*([^()]+?)\s*\)").captures(&line.plain)?.get(1)
}

fn other_direction(question: &Question) -> Vec<Suspect> {
    let Question { head, direction, .. } = question;
    let mut moves = question.body.iter().filter_map(|line| Some((line, move_in(line)?)));
    let Some((line, moved)) = moves.next() else { return Vec::new() };
    let (asked, goes) = (direction.as_str(), moved.as_str());
    if asked.replace('"', "'") == goes.replace('"', "'") {
        return Vec::new();
    }
    let why =
        format!("Line {} asks about {asked}, but line {} moves {goes}.", head.number, line.number);
    vec![
        Possible.suspect(line.number, &why, line.with(moved.range(), asked)),
        Possible.suspect(head.number, &why, head.with(direction.range(), goes)),
    ]
}

fn no_move(question: &Question, knowledge: &Knowledge) -> Option<Suspect> {
    let Question { head, body, direction, owner } = question;
    let has_call = |line: &Line| pattern!(r"\w\(|\b(break|return)\b").is_match(&line.code);
    if body.iter().any(|line| move_in(line).is_some()) {
        return None;
    }
    let [_, moving, _] = knowledge.robot;
    let call = format!("{owner}{moving}({}){}", direction.as_str(), knowledge.statement_end);
    let why = "The robot never moves inside this loop, so the door stays open and the loop never ends. Asking does not move it.";
    let certainty = if body.iter().any(has_call) { Guess } else { Sure };
    Some(certainty.suspect(head.number, why, body[0].preceded_by(&call)))
}

fn negated(question: &Question) -> Option<Suspect> {
    let head = question.head;
    let negation = pattern!(r"(!\s*|\bnot\s+)\(?[\w.:>-]*can_?[mM]ove|(\s*==\s*[fF]alse)");
    let found = negation.captures(&head.code)?;
    let why = "This condition is turned round: it is true when there is no door. The robot must move while there is one.";
    Some(Guess.suspect(head.number, why, head.with(found.get(1).or(found.get(2))?.range(), "")))
}

fn if_for_while(question: &Question) -> Option<Suspect> {
    let head = question.head;
    let keyword = head.words().next().filter(|word| word.as_str() == "if")?;
    let why = "`if` runs its block only once, so the robot makes one move. `while` repeats it up to the wall.";
    Some(Guess.suspect(head.number, why, head.with(keyword.range(), "while")))
}

/// Each variable that is given a plain number, with its line and that number.
fn starts(listing: &Listing) -> impl Iterator<Item = (&Line, &str, regex_lite::Match<'_>)> {
    let start = pattern!(r"(\w+)(?:: *\w+)? *= *(\d+) *(?:[,;]|$)");
    listing.lines.iter().flat_map(move |line| {
        let found = start.captures_iter(&line.code);
        found.filter_map(move |found| Some((line, found.get(1)?.as_str(), found.get(2)?)))
    })
}

fn is_counted(name: &str, listing: &Listing) -> bool {
    listing.lines.iter().any(|line| line.counted() == Some(name))
}

/// Starts each counter that starts at `old` at `new`, and then all those of a line.
fn first_values(listing: &Listing, old: &str, new: &str) -> Vec<Suspect> {
    let why = match new {
        "1" => {
            "A count that starts at 0 counts the moves, which are one fewer than the rooms. The room that the robot starts in counts too."
        }
        _ => "This count starts one too high.",
    };
    let mut suspects = Vec::new();
    for line in &listing.lines {
        let each =
            pattern!(r"\b\d+\b").find_iter(&line.code).filter(|number| number.as_str() == old);
        let is_start =
            pattern!(r"^[^(]*= *\(?\d+( *, *\d+)*\)? *([,;]|$)|^\s*for").is_match(&line.code);
        let counts = line.words().any(|word| is_counted(word.as_str(), listing));
        if !is_start || !counts || pattern!(r"[-+]=").is_match(&line.code) {
            continue;
        }
        let each: Vec<_> = each.collect();
        if each.len() > 1 {
            let all = pattern!(r"\b\d\b").replace_all(&line.plain, new).into_owned();
            suspects.push(Guess.suspect(line.number, why, line.replaced_by([all])));
        }
        let one = |number: regex_lite::Match| {
            Guess.suspect(line.number, why, line.with(number.range(), new))
        };
        suspects.extend(each.into_iter().map(one));
    }
    suspects
}

/// A loop that counts nothing, counts another loop's variable, or starts its count in each round.
fn counting(question: &Question, knowledge: &Knowledge, listing: &Listing) -> Vec<Suspect> {
    let Question { head, body, .. } = question;
    let end = knowledge.statement_end;
    let idle = starts(listing)
        .filter(|(line, name, _)| line.number < head.number && !is_counted(name, listing));
    let counter = body.iter().find_map(|line| Some((line, line.counted()?)));
    let mut suspects = Vec::new();
    for (_, name, _) in idle {
        suspects.push(match counter {
            Some((line, other)) => {
                let why = format!("This loop counts {other}, and nothing ever counts {name}.");
                Guess.suspect(
                    line.number,
                    why,
                    line.replaced_by([format!("{}{name} += 1{end}", line.margin())]),
                )
            }
            None => {
                let why = format!("This loop moves the robot, but nothing in it counts {name}.");
                Guess.suspect(head.number, why, body[0].preceded_by(&format!("{name} += 1{end}")))
            }
        });
    }
    let Some((_, name)) = counter else { return suspects };
    for (line, _, first) in starts(listing).filter(|(_, started, _)| *started == name) {
        let mut between = listing.after(line).iter().take_while(|other| other.number < head.number);
        if body.iter().any(|inner| inner.number == line.number) {
            let why = format!(
                "{name} starts again in every round of the loop. Set it only once, before the loop."
            );
            let mut edit = head.preceded_by(line.text.trim());
            edit.extend(line.replaced_by([]));
            suspects.push(Guess.suspect(line.number, why, edit));
        } else if between.any(|other| other.counted() == Some(name)) {
            let why = format!("{name} still holds the count of the loop before. Start it again.");
            let edit = head.preceded_by(&format!("{name} = {}{end}", first.as_str()));
            suspects.push(Guess.suspect(head.number, why, edit));
        }
    }
    suspects
}

/// Moves the last statement of the block under `head` out of it, and the next one into it.
pub(super) fn misplaced(head: &Line, listing: &Listing) -> Vec<Suspect> {
    let body = listing.body(head);
    let (Some(first), Some(last)) = (body.first(), body.last()) else { return Vec::new() };
    let (brace, next) = match listing.after(last) {
        [brace, rest @ ..] if brace.code.trim() == "}" => (Some(brace), rest.first()),
        rest => (None, rest.first()),
    };
    let is_simple = |line: &Line| listing.body(line).is_empty() && !line.code.contains(['{', '}']);
    let at = |margin: &str, line: &Line| format!("{margin}{}", line.text.trim_start());
    let mut suspects = Vec::new();
    if let Some(next) = next.filter(|next| next.margin() == head.margin() && is_simple(next)) {
        let moved = at(first.margin(), next);
        let mut edit = next.replaced_by(brace.is_none().then(|| moved.clone()));
        edit.extend(
            brace
                .into_iter()
                .flat_map(|brace| brace.replaced_by([moved.clone(), brace.text.clone()])),
        );
        let why = format!(
            "This line stands after the block of line {}, but belongs inside it.",
            head.number
        );
        suspects.push(Guess.suspect(next.number, why, edit));
    }
    if body.len() > 1 && last.margin() == first.margin() && is_simple(last) {
        let moved = at(head.margin(), last);
        let mut edit = last.replaced_by(brace.is_none().then(|| moved.clone()));
        edit.extend(
            brace
                .into_iter()
                .flat_map(|brace| brace.replaced_by([brace.text.clone(), moved.clone()])),
        );
        let why =
            format!("This line is inside the block of line {}, but belongs after it.", head.number);
        // A count is last in nearly every loop, and belongs there.
        suspects.extend(last.counted().is_none().then(|| Guess.suspect(last.number, why, edit)));
    }
    suspects
}

/// Makes a loop ask and walk the opposite way.
fn turned(question: &Question) -> Option<Suspect> {
    let Question { head, body, direction, .. } = question;
    let old = direction.as_str();
    let letter = "NSEW".find(old.trim_matches(['"', '\''])).filter(|_| old.len() == 3)?;
    let new = old.replace(&"NSEW"[letter..=letter], &"SNWE"[letter..=letter]);
    let lines = body.iter().chain([*head]).filter(|line| line.plain.contains(old));
    let edit = lines.flat_map(|line| line.replaced_by([line.text.replace(old, &new)]));
    let why = format!(
        "This loop goes {old}, but the rooms to count lie the other way. North is up, and east is to the right."
    );
    Some(Guess.suspect(head.number, why, edit.collect()))
}
