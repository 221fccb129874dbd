//! Every rule's examples, on the real compilers. `RULE=ID` chooses one rule.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "they start compilers")]

mod tools;

use std::collections::BTreeMap;

use gridlab_judge::{Language, Source};
use gridlab_syntax::Edit;
use gridlab_text::pattern;
use regex_lite::Regex;

use crate::dialect::Subject;
use crate::finding::Finding;
use crate::rule::{Certainty, Example, Rule, Sign, sentences};
use crate::{checks, repair, signs};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Wrong,
    AlsoWrong,
    Right,
    NearMiss,
}

fn programs(example: &Example) -> impl Iterator<Item = (Role, &String)> {
    let pair = [(Role::Wrong, &example.wrong), (Role::Right, &example.right)];
    let more = example.also_wrong.iter().map(|code| (Role::AlsoWrong, code));
    pair.into_iter()
        .chain(more)
        .chain(example.near_misses.iter().map(|code| (Role::NearMiss, code)))
}

fn tokens(source: &Source) -> Vec<String> {
    source.main().tokens().map(|token| token.text().to_owned()).collect()
}

/// What is amiss in the `findings` of one rule on one of its programs.
fn fault(
    role: Role,
    findings: &[Finding],
    source: &Source,
    right: &Source,
) -> Option<&'static str> {
    let changes = repair::changes(&findings.iter().collect::<Vec<_>>());
    let gives_right = |change: &repair::Change| {
        let edits: Vec<Edit> = change.iter().flat_map(|finding| finding.edits.clone()).collect();
        source.edited(&edits).is_some_and(|edited| tokens(&edited) == tokens(right))
    };
    // A guess is made of right programs too, and told only if it repairs.
    let accuses = findings.iter().any(|finding| finding.sign.certainty != Certainty::Guess);
    match role {
        Role::Wrong | Role::AlsoWrong if findings.is_empty() => Some("does not fire"),
        Role::Wrong if !changes.is_empty() && !changes.iter().any(gives_right) => {
            Some("has no fix to the right example")
        }
        Role::Right if accuses => Some("fires on its right example"),
        Role::NearMiss if !findings.is_empty() => Some("fires on a near miss"),
        _ => None,
    }
}

/// The examples that need an exercise's cases are judged by the tests of the command line.
fn check_examples(language: Language) {
    let is_chosen = |rule: &&Rule| std::env::var("RULE").ok().is_none_or(|id| id == rule.id);
    let mut tools = tools::Tools::new(language);
    let mut faults = Vec::new();
    for rule in Rule::all().iter().filter(is_chosen) {
        let signs = || rule.signs.iter().filter(|sign| sign.is_for(language));
        let is_run = signs().any(|sign| sign.exception.is_some());
        let is_built = is_run || signs().any(|sign| sign.error.is_some() || sign.warning.is_some());
        let own = rule
            .examples
            .iter()
            .filter(|example| example.language == language && example.exercise.is_none());
        for (example, (role, code)) in
            own.flat_map(|example| programs(example).map(move |program| (example, program)))
        {
            let source = tools::whole(language, code);
            let subject = Subject::new(&source);
            let (failure, warnings) =
                if is_built { tools.try_out(&source, is_run) } else { (None, Vec::new()) };
            let mut findings = signs::suspects(&subject, &warnings, |sign| sign.rule == rule.id);
            let explained =
                failure.as_ref().and_then(|failure| signs::explained(&subject, failure));
            findings.extend(explained.clone().filter(|finding| finding.sign.rule == rule.id));
            // A sentence that lacks an argument panics here.
            assert!(findings.iter().all(|finding| !finding.message().to_string().is_empty()));
            if let Some(fault) =
                fault(role, &findings, &source, &tools::whole(language, &example.right))
            {
                let other = explained.map(|finding| finding.sign.rule);
                let said = failure.and_then(|failure| failure.complaint).map(|said| said.headline);
                faults.push(format!("{} {fault}:\n{code}\n{said:?} {other:?}\n", rule.id));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_rule_fires_on_its_wrong_examples_and_on_no_near_miss() {
    std::thread::scope(|scope| {
        for &language in Language::EVERY {
            scope.spawn(move || check_examples(language));
        }
    });
}

#[test]
fn each_sign_is_well_formed() {
    for &language in Language::EVERY {
        let source = tools::whole(language, "");
        let subject = Subject::new(&source);
        // This compiles the language's queries.
        signs::suspects(&subject, &[], |_| true);
        for sign in Sign::of(language) {
            let (id, sentence) = sign.sentence();
            let said = [&sign.error, &sign.exception, &sign.warning].into_iter().flatten();
            let said: Vec<Regex> =
                said.map(|text| Regex::new(&subject.expanded(text)).unwrap()).collect();
            let is_matched = !said.is_empty() || sign.query.is_some();
            assert!(is_matched || sign.check.is_some() || sign.from_runs, "{id} finds nothing");
            assert!(sign.check.iter().all(|name| checks::named(name).is_some()), "{id}");
            let captures =
                format!("{} {} ", sign.query.as_deref().unwrap_or_default(), sign.tokens.join(" "));
            let mut given: Vec<&str> =
                pattern!(r"@(\w+)").find_iter(&captures).map(|name| &name.as_str()[1..]).collect();
            given.extend(said.iter().flat_map(|pattern| pattern.capture_names().flatten()));
            let mut needed =
                pattern!(r"\$(\w+)").find_iter(sentence).map(|name| &name.as_str()[1..]);
            let is_coded = sign.check.is_some() || sign.token_fix.is_some() || sign.from_runs;
            assert!(is_coded || needed.all(|name| given.contains(&name)), "{id} lacks an argument");
        }
    }
}

#[test]
fn each_sentence_is_fluent_and_has_an_id_of_its_own() {
    let mut known = BTreeMap::new();
    for (id, text) in sentences() {
        assert_eq!(*known.entry(id.clone()).or_insert(text), text, "{id} is used twice");
        let names = pattern!(r"\$(\w+)").captures_iter(text);
        let arguments = names.map(|name| (name[1].to_owned().into(), 2.into())).collect();
        assert_ne!(
            gridlab_messages::Message::with_english(id.clone(), text, arguments).to_string(),
            id
        );
    }
}

#[test]
fn a_repair_names_each_line_that_it_changes() {
    let source = Source::new("a.py", "a\nb\nc\nd", None).unwrap();
    let file = source.main();
    let edits = [file.edit(1..1, "\nx"), file.edit(2..4, ""), file.edit(6..7, "e")];
    let changes = repair::line_changes(&source, &edits);
    let changes: Vec<_> =
        changes.iter().map(|change| (change.line, change.new.join("|"))).collect();
    assert_eq!(changes, [(1, "a|x".into()), (2, String::new()), (4, "e".into())]);
}
