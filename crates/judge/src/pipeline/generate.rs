//! Runs a teacher's generator for inputs, and the teacher's solution for their answers.

use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};
use oorandom::Rand32;

use crate::exercise::{GeneratedCase, Limits};
use crate::host::{Build, Feed, Host, Runner};
use crate::protocol::{Ending, after_driver_start};
use crate::referee::helper_fault;
use crate::{Error, Exercise, Source, adapter, compiler};

const CPU: Duration = Duration::from_secs(10);
const MAX_CASES: usize = 2000;
/// Of all inputs and answers together. The students' copy must hold them.
const MAX_BYTES: usize = 16 << 20;

/// The cases of every group's `generate`.
pub(crate) fn cases(
    host: &dyn Host,
    exercise: &Exercise,
    generator: &Source,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Vec<GeneratedCase>, Error> {
    let mut cases = orders(exercise, seed)?;
    let mut bytes = 0;
    let helper = message!("pipeline-generator", file = generator.name());
    let program = match host.build(generator, watch)? {
        Build::Program(program) => program,
        Build::Rejected(log) => return Err(unbuilt(&helper, generator, &log)),
    };
    let mut runner = program.runner(Limits::for_helpers())?;
    for case in &mut cases {
        case.input = output(&mut *runner, &helper, case, &mut bytes, watch)?;
    }

    let Some(solution) = exercise.answering_solution()? else { return Ok(cases) };
    let helper = message!("pipeline-solution", file = solution.name());
    let compile = |source: &Source| match host.build(source, watch)? {
        Build::Program(program) => Ok(Ok(program)),
        // The compiler's words would quote the solution to students.
        Build::Rejected(_) => Err(fault(message!("pipeline-helper-unbuilt", helper))),
    };
    let program = adapter::build(&solution, exercise, &compile)?;
    let program = program.map_err(|failure| fault(failure.message))?;
    let mut runner = program.runner(Limits::for_helpers())?;
    for case in &mut cases {
        case.answer = output(&mut *runner, &helper, case, &mut bytes, watch)?;
    }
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
    let mut text = after_driver_start(&run.stdout).to_owned();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok(text)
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
