use gridlab_judge::{Cost, Failure, Judgement, Report, SizeCost, Trial, Verdict};
use gridlab_text::printable;

use super::{exchange, problem, steps, words};
use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{self, Align, counted, grouped, indent, table};

/// The largest world that is drawn in a terminal: 120 characters wide.
const MAX_SIDE: u32 = 30;
/// How much of a program's printing is shown for one case of many.
const PRINTED_LINES: usize = 6;

/// The report for a terminal. `command` is how the student would run the program again.
pub fn text(judgement: &Judgement, command: &str) -> String {
    let report = &judgement.report;
    let featured = judgement.featured();
    let alone = report.cases.total == 1;
    let mut parts = vec![headline(judgement)];
    match (&report.failure, featured) {
        (Some(failure), _) => parts.push(failed(judgement, failure, featured)),
        (None, Some(trial)) if alone => parts.push(only_case(trial)),
        (None, Some(trial)) => {
            parts.extend(trial.failure.as_ref().map(|it| failed(judgement, it, featured)))
        }
        _ => {}
    }
    if let Some(trial) = featured {
        let has_cause = report.diagnosis.as_ref().is_some_and(|found| !found.causes.is_empty());
        if alone || (trial.failure.is_some() && !has_cause) {
            parts.push(steps::text(trial, alone));
        }
        parts.push(printed(trial, alone));
    }
    parts.push(other_failures(report, featured));
    if let Some(cost) = &report.cost {
        parts.push(moves(cost, featured.filter(|_| report.failure.is_none())));
    }
    parts.extend(words::claim(report).map(|claim| printable(&claim) + "\n"));
    parts.push(score(judgement));
    let note = |note: &String| format!("{} {}\n", paint(NOTE, "note:"), printable(note));
    parts.push(report.notes.iter().map(note).collect());
    if let Some(trial) =
        featured.filter(|it| !alone && (it.failure.is_some() || it.walk().is_some()))
    {
        let look =
            if trial.walk().is_some() { "Watch it in a browser:" } else { "See it in a browser:" };
        let command = |flags: &str| paint(ACCENT, printable(&format!("{command} {flags}")));
        parts.push(format!(
            "Repeat this case, with its printing: {}\n{look:37}{}\n",
            command(&format!("--case {}", trial.id)),
            command("--open"),
        ));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn headline(judgement: &Judgement) -> String {
    let report = &judgement.report;
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    let on = report.exercise.as_ref().map(|name| format!(" on {name}")).unwrap_or_default();
    let tally = words::tally(report).map(|tally| format!(", {tally}")).unwrap_or_default();
    let rest = printable(&format!("{}{on}{tally}", judgement.source.name));
    format!("{} {rest}\n", paint(style, format!("{}:", report.verdict)))
}

fn failed(judgement: &Judgement, failure: &Failure, trial: Option<&Trial>) -> String {
    let Some(trial) = trial else { return problem::text(judgement, failure, None) };
    let report = &judgement.report;
    let alone = report.cases.total == 1;
    let group = &report.groups[trial.group];
    let name = printable(&group.name);
    let which = if alone {
        "The case".into()
    } else if group.bonus {
        format!("The bonus group {name} is not earned. It fails first at")
    } else if trial.failure.as_ref() == Some(failure) {
        format!("The smallest {name} case that fails")
    } else {
        format!("A small {name} case that fails")
    };
    let failure = trial.failure.as_ref().unwrap_or(failure);
    let problem = problem::text(judgement, failure, Some(trial));
    format!("{which}: {}\n{}\n{problem}", words::case(trial), drawing(trial, alone))
}

fn only_case(trial: &Trial) -> String {
    let mut text = format!("The case: {}\n{}", words::case(trial), drawing(trial, true));
    if let Some(walk) = trial.walk() {
        let message = printable(walk.answer_message.as_deref().unwrap_or_default());
        text += &format!("\nRight after {}: \"{message}\"\n", counted(walk.moves, "move"));
    }
    text
}

fn drawing(trial: &Trial, alone: bool) -> String {
    if let Some(exchange) = trial.exchange() {
        return exchange::text(exchange, alone);
    }
    let Some(picture) = trial.picture() else { return String::new() };
    if picture.size.width().max(picture.size.height()) > MAX_SIDE {
        return paint(FAINT, "It is too large to draw here; --open and --svg show it.") + "\n";
    }
    let drawn = terminal::draw(&picture);
    let keys = [
        ("S", "S start"),
        ("@", "@ robot"),
        ("<>^v", "arrows its way"),
        ("=", "= both ways"),
        (":", ": both ways"),
        ("X", "X the wall it hit"),
        ("#", "### no room"),
    ];
    let used = keys.iter().filter(|key| key.0.chars().any(|glyph| drawn.contains(glyph)));
    let legend = paint(FAINT, used.map(|key| key.1).collect::<Vec<_>>().join("   "));
    format!("\n{}", indent(&(drawn + &legend)))
}

/// What the program displayed and printed: all of it for a case that was run `alone`.
fn printed(trial: &Trial, alone: bool) -> String {
    let section = |heading: &str, body: &str| {
        let mut lines: Vec<&str> = body.lines().collect();
        if trial.verdict() == Verdict::OutputLimit && lines.len() > 1 {
            // The limit cut the last one short.
            lines.pop();
        }
        let first = if alone { 0 } else { lines.len().saturating_sub(PRINTED_LINES) };
        let cut = if first > 0 { "…\n" } else { "" };
        let body = indent(&printable(&format!("{cut}{}", lines[first..].join("\n"))));
        if lines.is_empty() { String::new() } else { format!("{}\n{body}", paint(STRONG, heading)) }
    };
    let Some(walk) = trial.walk() else { return section("On standard error:", &trial.printed) };
    // A failure's message quotes the answer already.
    let is_news = alone || (trial.failure.is_some() && walk.messages.len() > 1);
    let messages = if is_news { walk.messages.join("\n") } else { String::new() };
    section("It displayed:", &messages) + &section("It printed:", &trial.printed)
}

/// The failures that the headline does not tell of, where mending them is the next step.
fn other_failures(report: &Report, featured: Option<&Trial>) -> String {
    let told = report.failure.as_ref().or(featured.and_then(|trial| trial.failure.as_ref()));
    let later = report.groups.iter().skip(1).filter(|_| report.groups[0].passed());
    let line = |group: &gridlab_judge::GroupResult| {
        let failure = group.failure.as_ref().filter(|&it| Some(it) != told)?;
        let kind = if group.bonus { "bonus group" } else { "group" };
        Some(printable(&format!("The {kind} {} fails. {}\n", group.name, words::failure(failure))))
    };
    later.filter_map(line).collect()
}

fn moves(cost: &Cost, worst: Option<&Trial>) -> String {
    let mut sizes = words::telling_sizes(cost);
    if sizes.iter().all(|size| size.worst <= size.best) {
        // The waste may all be off the diagonal.
        sizes.extend(cost.sizes.iter().find(|size| size.worst > size.best));
    }
    let row = |name: &str, cell: &dyn Fn(&SizeCost) -> String| -> Vec<String> {
        std::iter::once(name.to_owned()).chain(sizes.iter().map(|size| cell(size))).collect()
    };
    let names = row(&words::size_heading(cost, "x"), &|size| words::size_cell(cost, size, "x"));
    let align = |index| if index == 0 { Align::Left } else { Align::Right };
    let columns: Vec<_> = names.iter().enumerate().map(|(at, name)| (&**name, align(at))).collect();
    let rows = [
        row("your worst start", &|size| grouped(size.worst)),
        row(words::yardstick(cost), &|size| grouped(size.best)),
    ];
    let summary = paint(STRONG, format!("Worst case: {}.", words::cost(cost)));
    let mut text = format!("{summary}\n\n{}", indent(&table(&columns, &rows)));
    if let Some((trial, walk)) = worst.and_then(|trial| Some((trial, trial.walk()?))) {
        let moves = counted(walk.moves, "move");
        text +=
            &format!("\nA worst start, {moves}: {}\n{}", words::case(trial), drawing(trial, false));
    }
    text
}

fn score(judgement: &Judgement) -> String {
    let report = &judgement.report;
    let Some(score) = words::score(report) else { return String::new() };
    let part = |part: &gridlab_judge::Points| {
        let [earned, possible] = [part.earned, part.possible].map(words::points);
        format!("{} {earned}/{possible}", printable(&part.name))
    };
    let parts = match report.groups.first().filter(|first| !first.passed()) {
        Some(first) => {
            format!("no points come until every {} case is right", printable(&first.name))
        }
        None => words::parts(judgement).iter().map(part).collect::<Vec<_>>().join(", "),
    };
    format!("{} ({parts})\n", paint(STRONG, format!("Score: {score}")))
}
