//! A case as it stands before any program has run on it.

use super::robot::unwalked;
use super::{Case, Plan, Setup, cases, stdio};
use crate::exercise::Kind;
use crate::{Error, Exchange, Exercise, Record, Trial};

pub(crate) const DEFAULT_SEED: u64 = 1;

impl Exercise {
    /// A case to show beside the task, with nothing done in it. None if all of them are hidden.
    pub fn example(&self) -> Option<Trial> {
        let seed = DEFAULT_SEED;
        if *self.spec.kind.get_ref() == Kind::Robot {
            let sample = self.sample()?;
            let is_sample = |case: &Case| {
                let place = case.placement().filter(|_| !case.hidden);
                place
                    .is_some_and(|place| place.start == sample.start && place.world == sample.world)
            };
            let listed = cases(self, seed).ok()?.into_iter().find(is_sample);
            return listed.map(unrun).or_else(|| self.unrun_case(&sample.id()).ok());
        }
        let groups = 0..self.spec.groups.len();
        let mut cases = groups.filter_map(|group| stdio::cases(self, group, seed).ok()).flatten();
        cases.find(|case| !case.hidden).map(unrun)
    }

    /// The open case with this id, with nothing done in it.
    pub fn unrun_case(&self, id: &str) -> Result<Trial, Error> {
        let mut plan = Plan::one_of(self, id, DEFAULT_SEED, false)?;
        Ok(unrun(plan.cases.swap_remove(0)))
    }
}

fn unrun(Case { id, group, hidden, setup }: Case) -> Trial {
    let record = match setup {
        Setup::Robot(placement) => Record::Robot(unwalked(&placement)),
        Setup::Stdio(puzzle) => Record::Text(Exchange {
            output: String::new(),
            shrunk_from: None,
            puzzle,
            reads: Vec::new(),
            is_waiting: false,
            is_cut: false,
            answer: String::new(),
        }),
    };
    let printed = String::new();
    Trial { id, group, hidden, failure: None, printed, record, found: None, time_share: 0.0 }
}
