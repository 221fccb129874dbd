//! A second look at a case: its outcome may come from the warm runner, or from a wait for a key.

use super::attempt::{Attempt, attempt_under};
use crate::host::{Program, Runner, Sharing};
use crate::referee::{Allowances, Conditions, Keys, Plan};
use crate::{Error, Trial, Verdict};

/// A program that only waits for a key needs no more than this share of a case's time.
const KEY_TIME_SHARE: u32 = 4;

/// How many passes of a plan are confirmed in a fresh process, at most.
const MOST_SPOT_CHECKS: usize = 4;
const CASES_PER_SPOT_CHECK: usize = 16;

/// The cases whose passes are confirmed. The first has nothing to inherit.
pub(super) fn spot_checks(plan: &Plan) -> Vec<usize> {
    let cases = plan.cases.len();
    if plan.until_failure || cases < 2 {
        return Vec::new();
    }
    let mut random = oorandom::Rand32::new(plan.seed);
    let count = cases.div_ceil(CASES_PER_SPOT_CHECK).min(MOST_SPOT_CHECKS);
    (0..count).map(|_| random.rand_range(1..cases as u32) as usize).collect()
}

pub(super) struct SecondLook<'a, 'p> {
    pub program: &'p dyn Program,
    pub plan: &'a Plan,
    pub allowances: Allowances,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl<'a, 'p> SecondLook<'a, 'p> {
    fn conditions(&self, attempt: &Attempt) -> Conditions<'a> {
        Conditions {
            allowances: self.allowances,
            ..self.plan.conditions(attempt.case.group, self.cancelled)
        }
    }

    fn fresh_runner(&self) -> Result<Box<dyn Runner + 'p>, Error> {
        self.program.runner_sharing(self.plan.limits, Sharing::Nothing)
    }

    /// Whether a case that `passed` in a shared process goes otherwise in one of its own.
    pub fn differs_alone(&self, passed: &Attempt) -> Result<bool, Error> {
        let outcome = |trial: &Trial| (trial.verdict(), trial.walk().map(|walk| walk.moves));
        let afresh = || Ok::<_, Error>(outcome(&self.alone(passed, 1)?.0.trial));
        let fresh = afresh()?;
        if fresh == outcome(&passed.trial) || fresh.0 == Verdict::TimeLimit {
            return Ok(false);
        }
        // A program that uses chance differs in every run, and by luck twice alike.
        Ok(afresh()? == fresh && afresh()? == fresh && afresh()? == fresh)
    }

    /// Runs the case in up to `times` fresh runners, until it fails in one. Returns the last of them.
    pub fn alone(
        &self,
        failed: &Attempt,
        times: usize,
    ) -> Result<(Attempt, Box<dyn Runner + 'p>), Error> {
        let mut runner = self.fresh_runner()?;
        let again = attempt_under(&self.conditions(failed), &failed.case, self.plan, &mut *runner)?;
        if again.trial.failure.is_none() && times > 1 {
            return self.alone(failed, times - 1);
        }
        Ok((again, runner))
    }

    /// Runs the case again with keys pressed, and returns that if it shows that the program waited.
    pub fn with_keys(&self, failed: &Attempt) -> Result<Option<(Attempt, Keys)>, Error> {
        if !failed.may_wait || self.allowances.keys.is_some() {
            return Ok(None);
        }
        let mut runner = self.fresh_runner()?;
        for keys in Keys::ALL {
            let usual = self.conditions(failed);
            let conditions = Conditions {
                allowances: Allowances { keys: Some(keys), ..self.allowances },
                cpu: usual.cpu / KEY_TIME_SHARE,
                ..usual
            };
            let again = attempt_under(&conditions, &failed.case, self.plan, &mut *runner)?;
            if only_waited(failed, &again) {
                return Ok(Some((again, keys)));
            }
            // Each further try would take as long.
            if again.trial.verdict().is_limit() {
                break;
            }
        }
        Ok(None)
    }
}

/// Whether the keys only let the program go on. One that takes its data from them really lacks input.
fn only_waited(without: &Attempt, with: &Attempt) -> bool {
    if with.trial.failure.is_none() {
        return true;
    }
    if let (Some(before), Some(after)) = (without.trial.walk(), with.trial.walk()) {
        return !with.may_wait && (before.answer_message.is_some() || after.moves > 0);
    }
    let answer = |attempt: &Attempt| Some(attempt.trial.exchange()?.answer.trim().to_owned());
    let had_answered =
        answer(without).is_some_and(|answer| !answer.is_empty()) && answer(without) == answer(with);
    with.trial.verdict() == Verdict::WrongAnswer && had_answered
}
