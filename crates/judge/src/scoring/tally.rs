//! How many cases of each group were run and passed.

use crate::referee::Plan;
use crate::{Failure, GroupResult, Tally, Trial};

pub(crate) fn groups(plan: &Plan, trials: &[Trial]) -> Vec<GroupResult> {
    let results = plan.groups.iter().enumerate().map(|(index, group)| {
        let own = || trials.iter().filter(|trial| trial.group == index);
        let total = plan.cases.iter().filter(|case| case.group == index).count();
        let run = own().count();
        let passed = own().filter(|trial| trial.failure.is_none()).count();
        let failure = own().find_map(|trial| trial.failure.clone());
        // A group that was begun ends early only at a failure, or when its time is spent.
        let skipped = if run > 0 && failure.is_none() { total - run } else { 0 };
        let cases = Tally { total, run, passed, skipped };
        GroupResult { name: group.name.clone(), bonus: group.bonus, cases, failure }
    });
    results.collect()
}

pub(crate) fn total(groups: &[GroupResult]) -> Tally {
    Tally {
        total: groups.iter().map(|group| group.cases.total).sum(),
        run: groups.iter().map(|group| group.cases.run).sum(),
        passed: groups.iter().map(|group| group.cases.passed).sum(),
        skipped: groups.iter().map(|group| group.cases.skipped).sum(),
    }
}

/// The failure that gives the verdict.
pub(crate) fn first_required_failure(groups: &[GroupResult]) -> Option<&Failure> {
    groups.iter().filter(|group| !group.bonus).find_map(|group| group.failure.as_ref())
}

/// No points come without the first group.
pub(crate) fn earns_points(groups: &[GroupResult]) -> bool {
    groups.first().is_some_and(GroupResult::passed)
}
