//! Python's variants, which `variants/python.py` runs by the hundred in one case of the host's.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use gridlab_judge::host::{Ending, Excess, Feed, Run, Runner};
use gridlab_judge::tutoring::{Lab, python_driver};
use gridlab_judge::{Error, Language, Source, Verdict};
use gridlab_syntax::{Edit, File, Node};
use serde::Deserialize;
use serde_json::json;

use super::slots::Reach;
use super::{BACKSTOP, Outcome, Prices, Test, Variant};

/// What a search's work counts for a batch, for compiling a variant's line, and for a case.
const BATCH_PRICE: u64 = 4000;
const LINE_PRICE: u64 = 14;
const CASE_PRICE: u64 = 50;
/// A batch compiles at most so many lines, and ends with the variant that brings it to so many
/// steps. Together they take well under [`BACKSTOP`], so the clock cuts no batch for being long.
const BATCH_LINES: u64 = 10_000;
const BATCH_STEPS: u64 = 400_000;

/// The stretches that are compiled apart: the main file cut before each function, and the other files.
fn parts(source: &Source) -> Vec<(&File, Range<usize>)> {
    let main = source.main();
    // Such an import holds only for its own part.
    let is_cut = main.is_understood() && !main.text().contains("__future__");
    let functions =
        main.root().children().filter(|item| is_cut && item.kind().ends_with("definition"));
    let starts: Vec<usize> =
        [0].into_iter().chain(functions.map(Node::start).filter(|&start| start > 0)).collect();
    let ends = starts[1..].iter().copied().chain([main.text().len()]);
    let own = starts.iter().zip(ends).map(|(&start, end)| (main, start..end));
    own.chain(source.files()[1..].iter().map(|file| (file, 0..file.text().len()))).collect()
}

/// How many lines must be compiled for a variant, on average.
fn lines_compiled(source: &Source) -> u64 {
    let lines = |(file, bytes): (&File, Range<usize>)| file.text()[bytes].lines().count() as u64;
    let lines: Vec<u64> = parts(source).into_iter().map(lines).collect();
    lines.iter().map(|count| count * count).sum::<u64>() / lines.iter().sum::<u64>().max(1)
}

pub(super) fn build(lab: &Lab, changes: &[&[Edit]]) -> Option<super::Compiled> {
    let parts = parts(lab.source);
    let row = |edit: &Edit| {
        let is_before = |(file, bytes): &(&File, Range<usize>)| {
            file.name() == edit.file && bytes.start <= edit.bytes.start
        };
        let number = parts.iter().rposition(is_before)?;
        let bytes = Some(&parts[number].1).filter(|bytes| edit.bytes.end <= bytes.end)?;
        Some(json!([
            number,
            edit.bytes.start - bytes.start,
            edit.bytes.end - bytes.start,
            edit.text
        ]))
    };
    let table: Vec<Option<Vec<_>>> =
        changes.iter().map(|edits| edits.iter().map(row).collect()).collect();
    let text = |(file, bytes): &(&File, Range<usize>)| {
        let module = (file.name() != lab.source.name()).then(|| file.path());
        json!([module, file.line_at(bytes.start), file.text()[bytes.clone()]])
    };
    let texts: Vec<_> = parts.iter().map(text).collect();
    let finish = |whole: &Source| {
        let arguments = json!([texts, python_driver(whole), table]).to_string();
        let script = include_str!("../../variants/python.py");
        whole.with_text(format!("{script}\n\nserve(*json.loads({}))\n", json!(arguments)))
    };
    let reaches = changes
        .iter()
        .zip(&table)
        .map(|(edits, rows)| rows.as_ref().map(|_| Reach(edits.to_vec())));
    Some((lab.build_with(lab.source, &finish).ok()?, reaches.collect()))
}

pub(super) fn order(variants: &[Variant], tests: &[&Test], records: bool) -> String {
    let cases: Vec<_> = tests.iter().map(|test| (test.case.input(), test.most_steps)).collect();
    json!([variants, cases, records, BATCH_STEPS]).to_string() + "\n"
}

/// A line that `python.py` prints.
#[derive(Clone, Deserialize, PartialEq, Eq, Hash)]
struct Told(String, String, String, u32, u32);

/// Stands in for a runner, so that a referee rules on what was told.
impl Runner for Told {
    fn run(&mut self, _: Feed, _: Duration, _: &dyn Fn() -> bool) -> Result<Run, Error> {
        let Self(ending, stdout, stderr, ..) = self.clone();
        let asked_past_end = ending.starts_with("EOFError").then_some(stdout.len());
        let mut run = Run::of(match ending.as_str() {
            "" => Ending::Finished,
            "endless" | "unbuilt" => Ending::Over(Excess::Cpu),
            _ => Ending::Raised(ending),
        });
        run.stdout = stdout;
        run.stderr = stderr;
        run.asked_past_end = asked_past_end;
        Ok(run)
    }
}

/// The rulings so far, by the case's input. Most variants print what another has.
#[derive(Default)]
pub(super) struct Batches(HashMap<String, HashMap<[String; 3], Outcome>>);

impl Batches {
    /// For each variant its outcome in each test, and the work of all but their steps.
    pub fn run(
        &mut self,
        lab: &Lab,
        runner: &mut dyn Runner,
        variants: &[Variant],
        tests: &[&Test],
        records: bool,
        spare_work: u64,
    ) -> Option<(Vec<Vec<Outcome>>, u64)> {
        let inputs: Vec<String> = tests.iter().filter_map(|test| test.case.input()).collect();
        let lines = lines_compiled(lab.source);
        let mut work =
            variants.len() as u64 * (LINE_PRICE * lines + CASE_PRICE * tests.len() as u64);
        let most_variants = (BATCH_LINES / lines.max(1)).max(1) as usize;
        let backstop = BACKSTOP + Prices::of(Language::Python).backstop(tests);
        let mut outcomes = Vec::new();
        while outcomes.len() < variants.len() {
            let rest = &variants[outcomes.len()..];
            let rest = &rest[..rest.len().min(most_variants)];
            let order = order(rest, tests, records);
            let run = runner.run(Feed::Input(&order), backstop, &|| lab.is_cancelled()).ok()?;
            let mut told = read(&run.stdout);
            work += BATCH_PRICE;
            let steps: u64 = told.iter().map(|told| u64::from(told.3)).sum();
            let is_full = steps >= BATCH_STEPS && told.len().is_multiple_of(tests.len());
            if told.len() < rest.len() * tests.len() && !is_full {
                // The variant that was running took the process with it.
                let count = (told.len() / tests.len() + 1) * tests.len();
                told.resize(count, Told("endless".into(), String::new(), String::new(), 0, 0));
                work += 2 * BACKSTOP.as_micros() as u64;
                if work > spare_work {
                    return None;
                }
            }
            for row in told.chunks_mut(tests.len()).take(rest.len()) {
                let each = row.iter_mut().zip(tests).zip(&inputs);
                let row = each.map(|((told, test), input)| self.outcome(lab, told, test, input));
                outcomes.push(row.collect::<Option<_>>()?);
            }
        }
        Some((outcomes, work))
    }

    fn outcome(&mut self, lab: &Lab, told: &mut Told, test: &Test, input: &str) -> Option<Outcome> {
        let known = self.0.entry(input.into()).or_default();
        let key = [&told.0, &told.1, &told.2].map(String::clone);
        if !known.contains_key(&key) {
            let mut outcome = Outcome::new(lab.rule(&test.case, told, BACKSTOP)?, &test.case);
            if told.0 == "unbuilt" {
                outcome.verdict = Verdict::CompileError;
            }
            known.insert(key.clone(), outcome);
        }
        let outcome = known[&key].clone();
        let steps = if outcome.steps > 0 { outcome.steps } else { told.3 };
        Some(Outcome { steps, reach: told.4, ..outcome })
    }
}

fn read(printed: &str) -> Vec<Told> {
    let mut different: Vec<Told> = Vec::new();
    let line = |line: &str| match line.parse::<usize>() {
        Ok(earlier) => different.get(earlier).cloned(),
        Err(_) => {
            different.push(serde_json::from_str(line).ok()?);
            different.last().cloned()
        }
    };
    printed.lines().map_while(line).collect()
}
