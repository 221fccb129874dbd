use gridlab_judge::Judgement;
use minijinja::{Value, context};

use super::scene::Scene;
use super::{chart, exchange, words};
use crate::html;

/// One student's reports as one HTML file that needs nothing else, under `heading`.
pub fn page(judgements: &[Judgement], heading: &str) -> String {
    let reports: Vec<Value> = judgements.iter().map(section).collect();
    let data = context! { title => heading, heading, reports };
    html::render("report.html", "report.css", &["report.js"], data)
}

/// What `templates/judgement.html` shows.
pub(crate) fn section(judgement: &Judgement) -> Value {
    let report = &judgement.report;
    let cost = report.cost.as_ref().map(|cost| {
        context! {
            summary => words::cost(cost),
            yardstick => words::yardstick(cost),
            chart => Value::from_safe_string(chart::chart(cost)),
            has_two_sides => words::has_two_sides(cost),
            sizes => words::telling_sizes(cost),
        }
    });
    let later_failures = report.groups.iter().filter_map(|group| {
        let failure = group.failure.as_ref().filter(|&it| Some(it) != report.failure.as_ref())?;
        Some(context! { group => group.name, text => words::failure(failure) })
    });
    let featured = judgement.featured();
    // Where only a bonus has failed, that is the problem to show.
    let problem = report.failure.as_ref().or(featured.and_then(|trial| trial.failure.as_ref()));
    let scenes = Scene::choice(judgement);
    context! {
        report,
        cost,
        problem,
        parts => words::parts(judgement),
        bonus => featured.map(|trial| &report.groups[trial.group]).filter(|it| it.bonus).map(|it| &it.name),
        exchange => featured.and_then(|trial| trial.exchange()).map(exchange::card),
        verdict => report.verdict.to_string(),
        title => judgement.title,
        file => judgement.source.name,
        language => report.language.to_string(),
        tally => words::tally(report),
        claim => words::claim(report),
        case => featured.map(words::case),
        printed => featured.map(|trial| &trial.printed),
        later_failures => later_failures.collect::<Vec<_>>(),
        lines => judgement.source.text.lines().collect::<Vec<_>>(),
        has_replay => !scenes.is_empty(),
        scenes => html::script_data(&scenes),
    }
}
