use gridlab_judge::Judgement;
use gridlab_syntax::Span;
use gridlab_trace::Alone;
use minijinja::{Value, context};

use super::shown::{ShownCase, offered};
use super::{chart, help, stepping, words};
use crate::html;

/// One student's reports as one HTML file that needs nothing else, under `heading`.
pub fn page(judgements: &[Judgement], heading: &str) -> String {
    file(judgements, heading, &[])
}

/// One program's report as such a file, in which the `traced` cases can be stepped through by line.
pub fn page_with_traces(judgement: &Judgement, traced: &[Alone]) -> String {
    file(std::slice::from_ref(judgement), judgement.source.name(), traced)
}

fn file(judgements: &[Judgement], heading: &str, traced: &[Alone]) -> String {
    let reports = Value::from_iter(judgements.iter().map(section));
    let traces = html::script_data(&traced.iter().map(stepping::data).collect::<Vec<_>>());
    let data = context! { title => heading, heading, reports, traces };
    html::render("report.html", &["report.css", "stepper.css"], &["report.js"], data)
}

/// What `templates/judgement.html` shows.
pub(crate) fn section(judgement: &Judgement) -> Value {
    let report = &judgement.report;
    let cost = report.cost.as_ref().map(|cost| {
        context! {
            summary => words::cost(cost),
            yardstick => words::yardstick(cost),
            chart => Value::from_safe_string(chart::chart(cost)),
            heading => words::size_heading(cost, "×"),
            names => Value::from_iter(words::telling_sizes(cost).iter().map(|size| words::size_cell(cost, size, "×"))),
            sizes => words::telling_sizes(cost),
        }
    });
    let later_failures = report.groups.iter().filter_map(|group| {
        let failure =
            group.failure.as_ref().filter(|&failure| Some(failure) != report.failure.as_ref())?;
        Some(context! { group => words::part(&group.name), text => words::failure(failure) })
    });
    let featured = judgement.featured();
    // The case that is shown may be a bonus, or a more telling one than the smallest.
    let problem = featured.and_then(|trial| trial.failure.as_ref()).or(report.failure.as_ref());
    let is_smallest = report.failure.is_none() || problem == report.failure.as_ref();
    let causes = report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes);
    let folded = help::folded_remarks(judgement);
    let shown = |trial| ShownCase::in_report(trial, judgement);
    let cases: Vec<_> = offered(judgement).into_iter().map(shown).collect();
    let source = &judgement.source;
    let file = |file: &gridlab_syntax::File| {
        let own = causes.clone().filter(|cause| cause.file.as_deref() == Some(file.name()));
        let spans: Vec<Span> = own.filter_map(|cause| cause.span).collect();
        let lines =
            (1..).zip(file.text().lines()).map(|(number, line)| marked(line, number, &spans));
        context! { name => file.name(), lines => lines.collect::<Vec<_>>() }
    };
    context! {
        report,
        cost,
        problem,
        is_smallest,
        help => help::steps(judgement),
        notes => Vec::from_iter(report.notes.iter().filter(|note| !folded.contains(note))),
        broken_line => problem.and_then(|problem| words::broken_line(problem, featured)).map(|line| context! { number => line.line, file => source.other_file_at(line) }),
        blamed => words::blamed_line(judgement, featured),
        parts => words::parts(judgement),
        bonus => featured.map(|trial| &report.groups[trial.group]).filter(|group| group.bonus).map(|group| words::part(&group.name)),
        verdict => report.verdict.to_string(),
        title => judgement.title,
        file => judgement.source.name(),
        language => report.language.to_string(),
        tally => words::tally(report),
        claim => words::claim(report),
        case => featured.map(words::case),
        later_failures => later_failures.collect::<Vec<_>>(),
        files => Value::from_iter(source.files().iter().map(file)),
        has_cases => !cases.is_empty(),
        cases => html::script_data(&cases),
    }
}

/// A line as what comes before the span that begins on it, that span's part, and the rest.
fn marked<'a>(line: &'a str, number: u32, spans: &[Span]) -> [&'a str; 3] {
    let Some(span) = spans.iter().find(|span| span.line == number) else { return [line, "", ""] };
    let byte =
        |column: u32| line.char_indices().nth(column as usize - 1).map_or(line.len(), |(at, _)| at);
    let start = byte(span.column);
    let end = if span.end_line == number { byte(span.end_column) } else { line.len() };
    [&line[..start], &line[start..end], &line[end..]]
}
