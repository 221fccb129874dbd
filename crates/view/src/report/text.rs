use gridlab_judge::{Cost, Failure, Judgement, Report, SizeCost, Trial, Verdict};
use gridlab_messages::{Message, message};
use gridlab_text::printable;

use super::{exchange, found, problem, words};
use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{self, Align, grouped, indent, table};

/// The largest world that is drawn in a terminal: 120 characters wide.
const MAX_SIDE: u32 = 30;
/// How much of a program's printing is shown for one case of many.
const PRINTED_LINES: usize = 6;

/// The report for a terminal. `command` is how the student would run the program again.
pub fn text(judgement: &Judgement, command: &str) -> String {
    headline(judgement) + &details(judgement, command)
}

/// All of [`text`] that follows its [`headline`].
pub fn details(judgement: &Judgement, command: &str) -> String {
    let report = &judgement.report;
    let featured = judgement.featured();
    let alone = report.cases.total == 1;
    let mut parts = Vec::new();
    match (&report.failure, featured) {
        (Some(failure), _) => parts.push(failed(judgement, failure, featured)),
        (None, Some(trial)) if alone => parts.push(only_case(trial)),
        (None, Some(trial)) => {
            parts.extend(trial.failure.as_ref().map(|failure| failed(judgement, failure, featured)))
        }
        _ => {}
    }
    if let Some(trial) = featured {
        parts.push(printed(trial, alone));
    }
    let is_drawn = |trial: &Trial| {
        trial.exchange().is_some() && trial.found.is_some() && (alone || trial.failure.is_some())
    };
    parts.extend(
        report.answer.as_ref().filter(|_| !featured.is_some_and(is_drawn)).map(found::section),
    );
    parts.push(other_failures(report, featured));
    if let Some(cost) = &report.cost {
        parts.push(moves(cost, featured.filter(|_| report.failure.is_none())));
    }
    parts.extend(words::claim(report).map(|claim| printable(&claim.to_string()) + "\n"));
    parts.push(score(judgement));
    let note =
        |note: &String| format!("{} {}\n", paint(NOTE, message!("label-note")), printable(note));
    parts.push(report.notes.iter().map(|text| note(&text.to_string())).collect());
    if let Some(trial) =
        featured.filter(|trial| !alone && (trial.failure.is_some() || trial.walk().is_some()))
    {
        parts.push(next_steps(trial, command));
    }
    parts.retain(|part| !part.is_empty());
    parts.iter().flat_map(|part| ["\n", part]).collect()
}

/// The commands that show more of a case, in line with each other.
fn next_steps(trial: &Trial, command: &str) -> String {
    let look = match trial.walk() {
        Some(_) => message!("report-watch-case"),
        None => message!("report-see-case"),
    };
    let steps = [
        (message!("report-repeat-case"), format!("--case {}", trial.id)),
        (message!("trace-offer"), format!("--case {} --trace", trial.id)),
        (look, "--open".into()),
    ];
    let width =
        steps.iter().map(|(purpose, _)| terminal::width(&purpose.to_string())).max().unwrap_or(0);
    let line = |(purpose, flags)| {
        format!("{purpose:width$} {}\n", paint(ACCENT, printable(&format!("{command} {flags}"))))
    };
    steps.map(line).concat()
}

/// The first line of [`text`]: the verdict.
pub fn headline(judgement: &Judgement) -> String {
    let report = &judgement.report;
    let style = if report.verdict == Verdict::Accepted { GOOD } else { BAD };
    let file = judgement.source.name();
    let subject = match &report.exercise {
        Some(exercise) => message!("report-file-on-exercise", file, exercise),
        None => Message::verbatim(file),
    };
    let rest = Message::joined([subject].into_iter().chain(words::tally(report)), ", ");
    let rest = printable(&rest.to_string());
    format!("{} {rest}\n", paint(style, format!("{}:", report.verdict)))
}

fn failed(judgement: &Judgement, failure: &Failure, trial: Option<&Trial>) -> String {
    let Some(trial) = trial else { return problem::text(judgement, failure, None) };
    let report = &judgement.report;
    let alone = report.cases.total == 1;
    let group = &report.groups[trial.group];
    let name = words::part(&group.name);
    let case = words::case(trial);
    let heading = if alone {
        message!("report-case", case)
    } else if group.bonus {
        message!("report-bonus-case", name, case)
    } else if trial.failure.as_ref() == Some(failure) {
        message!("report-smallest-group-case", name, case)
    } else {
        message!("report-small-group-case", name, case)
    };
    let failure = trial.failure.as_ref().unwrap_or(failure);
    let problem = problem::text(judgement, failure, Some(trial));
    format!("{heading}\n{}\n{problem}", drawing(trial, alone))
}

fn only_case(trial: &Trial) -> String {
    let mut text =
        format!("{}\n{}", message!("report-case", case = words::case(trial)), drawing(trial, true));
    if let Some(walk) = trial.walk() {
        let message = printable(walk.answer_message.as_deref().unwrap_or_default());
        let result = match walk.goal {
            Some(_) => message!("goal-reached", moves = walk.moves),
            None => message!("report-right-with-answer", moves = walk.moves, message),
        };
        text += &format!("\n{result}\n");
    }
    text
}

fn drawing(trial: &Trial, alone: bool) -> String {
    if let Some(exchange) = trial.exchange() {
        return exchange::text(exchange, trial.found.as_ref(), alone);
    }
    let Some(picture) = trial.picture() else { return String::new() };
    if picture.size.width().max(picture.size.height()) > MAX_SIDE {
        return paint(FAINT, message!("report-too-large-to-draw")) + "\n";
    }
    let drawn = terminal::draw(&picture);
    let keys = [
        ("S", message!("report-key-start")),
        ("G", message!("goal-key")),
        ("@", message!("report-key-robot")),
        ("<>^v", message!("report-key-way")),
        ("=", message!("report-key-both-ways", glyph = '=')),
        (":", message!("report-key-both-ways", glyph = ':')),
        ("X", message!("report-key-hit")),
        ("#", message!("report-key-no-room")),
    ];
    let used = keys.into_iter().filter(|key| key.0.chars().any(|glyph| drawn.contains(glyph)));
    let legend = paint(FAINT, Message::joined(used.map(|key| key.1), "   "));
    format!("\n{}", indent(&(drawn + &legend)))
}

/// What the program displayed and printed: all of it for a case that was run `alone`.
fn printed(trial: &Trial, alone: bool) -> String {
    let section = |heading: Message, body: &str| {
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
    let Some(walk) = trial.walk() else {
        return section(message!("report-on-standard-error"), &trial.printed);
    };
    // A failure's message quotes the answer already.
    let is_news = alone || (trial.failure.is_some() && walk.messages.len() > 1);
    let messages = if is_news { walk.messages.join("\n") } else { String::new() };
    section(message!("report-displayed"), &messages)
        + &section(message!("report-printed"), &trial.printed)
}

/// The failures that the headline does not tell of, where fixing them is the next step.
fn other_failures(report: &Report, featured: Option<&Trial>) -> String {
    let told = report.failure.as_ref().or(featured.and_then(|trial| trial.failure.as_ref()));
    let later = report.groups.iter().skip(1).filter(|_| report.groups[0].passed());
    let line = |group: &gridlab_judge::GroupResult| {
        let failure = group.failure.as_ref().filter(|&failure| Some(failure) != told)?;
        let line = message!(
            "report-group-fails",
            bonus = group.bonus,
            name = words::part(&group.name),
            failure = words::failure(failure)
        );
        Some(printable(&format!("{line}\n")))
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
        row(&message!("report-worst-start").to_string(), &|size| grouped(size.worst)),
        row(&words::yardstick(cost).to_string(), &|size| grouped(size.best)),
    ];
    let summary = paint(STRONG, message!("report-worst-case", cost = words::cost(cost)));
    let mut text = format!("{summary}\n\n{}", indent(&table(&columns, &rows)));
    if let Some((trial, walk)) = worst.and_then(|trial| Some((trial, trial.walk()?))) {
        let heading =
            message!("report-worst-start-case", moves = walk.moves, case = words::case(trial));
        text += &format!("\n{heading}\n{}", drawing(trial, false));
    }
    text
}

fn score(judgement: &Judgement) -> String {
    let report = &judgement.report;
    let Some(score) = words::score(report) else { return String::new() };
    let part = |part: &gridlab_judge::Points| {
        let [earned, possible] = [part.earned, part.possible].map(words::points);
        format!("{} {earned}/{possible}", words::part(&part.name))
    };
    let parts = match report.groups.first().filter(|first| !first.passed()) {
        Some(first) => {
            message!("report-no-points-yet", group = words::part(&first.name)).to_string()
        }
        None => words::parts(judgement).iter().map(part).collect::<Vec<_>>().join(", "),
    };
    format!("{} ({parts})\n", paint(STRONG, message!("report-score", score)))
}
