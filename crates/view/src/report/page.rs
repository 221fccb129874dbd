use gridlab_judge::Judgement;
use minijinja::{Value, context};

use super::scene::Scene;
use super::{chart, words};
use crate::html;

/// One student's reports as one HTML file that needs nothing else, under `heading`.
pub fn page(judgements: &[Judgement], heading: &str) -> String {
    let reports: Vec<Value> = judgements.iter().map(section).collect();
    let data = context! { title => heading, reports };
    html::render("report.html", &["board.js", "replay.js", "report.js"], data)
}

/// What `templates/judgement.html` shows.
pub(crate) fn section(judgement: &Judgement) -> Value {
    let report = &judgement.report;
    let cost = report.cost.as_ref().map(|cost| {
        context! {
            summary => words::cost(cost),
            yardstick => words::yardstick(cost),
            chart => Value::from_safe_string(chart::chart(cost)),
            sizes => words::telling_sizes(cost),
        }
    });
    let later_failures = report.groups.iter().filter_map(|group| {
        let failure = group.failure.as_ref().filter(|&it| Some(it) != report.failure.as_ref())?;
        Some(context! { group => group.name, text => words::failure(failure) })
    });
    let scenes = Scene::choice(judgement);
    context! {
        report,
        cost,
        verdict => report.verdict.to_string(),
        title => judgement.title,
        file => judgement.source.name,
        language => report.language.to_string(),
        tally => words::tally(report),
        claim => words::claim(report),
        case => judgement.featured().map(words::case),
        printed => judgement.featured().map(|trial| &trial.printed),
        later_failures => later_failures.collect::<Vec<_>>(),
        lines => judgement.source.text.lines().collect::<Vec<_>>(),
        has_replay => !scenes.is_empty(),
        scenes => html::script_data(&scenes),
    }
}
