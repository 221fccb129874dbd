//! Runs a teacher's generator for inputs, and the teacher's solution for their answers.

use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};
use oorandom::Rand32;

use super::trials::in_own_names;
use super::{Pipeline, prepare};
use crate::exercise::{GeneratedCase, Limits};
use crate::host::{Build, Feed, Host, Runner};
use crate::protocol::{Ending, after_driver_start};
use crate::referee::{Allowances, Conditions, failure_of, helper_fault};
use crate::{Error, Exercise, Failure, Source, adapter, compiler};

const CPU: Duration = Duration::from_secs(10);
const MAX_CASES: usize = 2000;
/// Of all inputs and answers together. The students' copy must hold them.
const MAX_BYTES: usize = 16 << 20;

/// What a program printed for each of some inputs, or how it failed there.
pub type Outputs = Vec<Result<String, Failure>>;

impl<H: Host> Pipeline<H> {
    /// What `source` prints for each input, under the driver of `exercise` if it has one; or its
    /// compile error. The list ends at the first input on which it reaches a limit.
    pub fn outputs(
        &self,
        source: &Source,
        exercise: Option<&Exercise>,
        inputs: &[&str],
        watch: &dyn Watch,
    ) -> Result<Result<Outputs, Failure>, Error> {
        let program = match prepare::build(&self.host, source, exercise, watch)? {
            Ok(program) => program,
            Err(failure) => return Ok(Err(failure)),
        };
        let limits = exercise.map_or_else(Limits::default, |exercise| exercise.spec.limits);
        let cpu = limits.cpu_seconds.seconds();
        let cancelled = &|| watch.cancelled();
        let conditions =
            Conditions { limits, cpu, allowances: Allowances::default(), alone: true, cancelled };
        let mut runner = program.runner(limits)?;
        let compare = exercise.map(Exercise::compare).unwrap_or_default();
        let mut outputs = Vec::new();
        for input in inputs {
            let run = runner.run(Feed::Input(&compare.ended(input)), cpu, cancelled)?;
            let failure =
                failure_of(&run, &conditions).map(|failure| in_own_names(failure, source));
            let is_last = failure.as_ref().is_some_and(|failure| failure.verdict.is_limit());
            outputs.push(failure.map_or(Ok(compare.ended(after_driver_start(&run.stdout))), Err));
            if is_last {
                break;
            }
        }
        Ok(Ok(outputs))
    }

    /// The cases of every group's `generate`, made anew.
    pub fn generate(
        &self,
        exercise: &Exercise,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Vec<GeneratedCase>, Error> {
        cases(&self.host, exercise, seed, watch)
    }
}

/// Gives `cases` the solution's answers. Their inputs count as `bytes`.
pub(super) fn answer(
    host: &dyn Host,
    exercise: &Exercise,
    cases: &mut [GeneratedCase],
    mut bytes: usize,
    watch: &dyn Watch,
) -> Result<(), Error> {
    let solution = exercise.answering_solution()?.filter(|_| !cases.is_empty());
    let Some(solution) = solution else { return Ok(()) };
    let helper = message!("pipeline-solution", file = solution.name());
    let compile = |source: &Source| match host.build(source, watch)? {
        Build::Program(program) => Ok(Ok(program)),
        // The compiler's words would quote the solution to students.
        Build::Rejected(_) => Err(fault(message!("pipeline-helper-unbuilt", helper))),
    };
    let program = adapter::build(&solution, exercise, &compile)?;
    let program = program.map_err(|failure| fault(failure.message))?;
    let mut runner = program.runner(Limits::for_helpers())?;
    for case in cases {
        let answer = output(&mut *runner, &helper, case, &mut bytes, watch)?;
        case.answer = exercise.compare().ended(&answer);
    }
    Ok(())
}

pub(super) fn cases(
    host: &dyn Host,
    exercise: &Exercise,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Vec<GeneratedCase>, Error> {
    let Some(generator) = exercise.generator()? else { return Ok(Vec::new()) };
    let mut cases = orders(exercise, seed)?;
    let mut bytes = 0;
    let helper = message!("pipeline-generator", file = generator.name());
    let program = match host.build(&generator, watch)? {
        Build::Program(program) => program,
        Build::Rejected(log) => return Err(unbuilt(&helper, &generator, &log)),
    };
    let mut runner = program.runner(Limits::for_helpers())?;
    for case in &mut cases {
        let input = output(&mut *runner, &helper, case, &mut bytes, watch)?;
        case.input = exercise.compare().ended(&input);
    }
    answer(host, exercise, &mut cases, bytes, watch)?;
    Ok(cases)
}

/// The cases to be, each with what the generator reads as its input.
fn orders(exercise: &Exercise, seed: u64) -> Result<Vec<GeneratedCase>, Error> {
    let mut cases = Vec::new();
    for (index, group) in exercise.spec.groups.iter().enumerate() {
        let mut random = Rand32::new_inc(seed, index as u64);
        let name = group.name.get_ref();
        let word = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
        let first = cases.len();
        for batch in &group.generate {
            let count = usize::from(batch.get_ref().count);
            if count == 0 || cases.len() + count > MAX_CASES {
                let help = message!("pipeline-count-help", most = MAX_CASES);
                return Err(exercise.error_at(batch.span(), message!("pipeline-count"), help));
            }
            let with = batch.get_ref().with.as_ref().map_or("", |with| &with.0);
            for _ in 0..count {
                // It fits an `int` in every language.
                let case_seed = random.rand_u32() >> 1;
                cases.push(GeneratedCase {
                    group: name.clone(),
                    id: format!("generated/{word}-{}", cases.len() - first + 1),
                    input: format!("{case_seed}\n{with}\n"),
                    answer: String::new(),
                });
            }
        }
    }
    Ok(cases)
}

/// What one of the teacher's programs prints for the input of `case`. `bytes` counts all such.
fn output(
    runner: &mut dyn Runner,
    helper: &Message,
    case: &GeneratedCase,
    bytes: &mut usize,
    watch: &dyn Watch,
) -> Result<String, Error> {
    let run = runner.run(Feed::Input(&case.input), CPU, &|| watch.cancelled())?;
    if run.ending != Ending::Finished {
        let why = helper_fault(&run);
        return Err(fault(message!("pipeline-helper-failed", helper, case = &case.id, why)));
    }
    *bytes += run.stdout.len();
    if *bytes > MAX_BYTES {
        let megabytes = MAX_BYTES >> 20;
        return Err(fault(message!("pipeline-generated-too-much", megabytes)));
    }
    Ok(after_driver_start(&run.stdout).into())
}

/// The error for one of the teacher's programs, which a compiler has refused in the words of `log`.
pub(super) fn unbuilt(helper: &Message, source: &Source, log: &str) -> Error {
    let failure = compiler::compile_error(log, source);
    let what = &failure.message;
    fault(match failure.line_name() {
        Some(line) => message!("pipeline-helper-rejected-on-line", helper, line, what),
        None => message!("pipeline-helper-rejected", helper, what),
    })
}

/// Never a student's zero.
fn fault(cause: Message) -> Error {
    Error::System { cause, help: Some(message!("pipeline-helper-help")) }
}
