//! An exercise's least moves, as a teacher is shown them and as a program is set against them.

use gridlab_engine::board::Size;
use gridlab_engine::robot::Family;
use gridlab_engine::robot::shape::{Outcome, Shape};
use gridlab_messages::{Message, message};

use super::Moves;
use super::formula::{self, Sample};
use super::trend::{Row, Trend};
use crate::exercise::Found;
use crate::referee::{self, Plan};
use crate::{Cost, Error, Exercise, LeastMoves, LeastSize, Parameters, SizeCost, Yardstick};

impl Exercise {
    /// The proved bound of each size that counts for cost.
    ///
    /// A shape's are those that are stored, or else a quick search's: see [`Exercise::searched`].
    pub fn least_moves(&self) -> Result<LeastMoves, Error> {
        let mut least = match (self.shape().zip(self.found()), self.family()) {
            (Some((shape, found)), _) => self.least_of_shape(shape, found)?,
            (None, Some(family)) if self.has_formula() => self.least_of_family(family)?,
            _ => {
                let cause = message!("cost-no-least", exercise = self.name());
                return Err(Error::request(cause, message!("cost-no-least-help")));
            }
        };
        if least.sizes.is_empty() {
            let cause = message!("cost-no-sizes", exercise = self.name());
            return Err(Error::request(cause, message!("cost-no-sizes-help")));
        }
        if self.packed.is_some() && self.withholds_formula() {
            least.formula = None;
            least.pieces.clear();
        }
        Ok(least)
    }

    fn least_of_shape(&self, shape: &Shape, found: &Found) -> Result<LeastMoves, Error> {
        let mut sizes = Vec::new();
        for (values, found) in self.measured(shape, &self.spec.groups)?.iter().zip(&found.sizes) {
            let size = shape.size(values).map_err(|error| self.shape_error(error))?;
            sizes.push(LeastSize {
                parameters: found.parameters.clone(),
                h: size.height(),
                w: size.width(),
                bound: found.bound.into(),
                exact: found.exact,
                best: found.moves.into(),
            });
        }
        let rows: Vec<Row> = sizes.iter().map(|size| (&size.parameters, size.bound)).collect();
        let trend = Trend::of(&rows).filter(|_| sizes.iter().all(|size| size.exact));
        Ok(LeastMoves {
            attained: found.outcome == Outcome::Attained,
            outcome: found.outcome,
            formula: trend.as_ref().and_then(Trend::formula),
            pieces: trend.iter().flat_map(Trend::pieces).collect(),
            sizes,
        })
    }

    fn least_of_family(&self, family: Family) -> Result<LeastMoves, Error> {
        let cases = referee::cases(self, 0)?;
        let placements = cases.iter().filter_map(|case| case.placement());
        let measured = placements.filter(|placement| placement.every_start);
        let mut worlds: Vec<Size> = measured.map(|placement| placement.world.size()).collect();
        worlds.sort_by_key(|size| (size.height(), size.width()));
        worlds.dedup();
        let has_two_sides = family.columns(1).is_none();
        let row = |size: Size| {
            let sides = [("h", size.height()), ("w", size.width())].into_iter();
            let named = sides.take(1 + usize::from(has_two_sides));
            let parameters: Parameters = named.map(|(name, side)| (name.into(), side)).collect();
            let bound = family.least_moves(size)?;
            let (h, w) = (size.height(), size.width());
            Some(LeastSize { parameters, h, w, bound, exact: true, best: bound })
        };
        let sizes: Vec<LeastSize> = worlds.into_iter().filter_map(row).collect();
        let regular = sizes.iter().filter(|size| size.h.min(size.w) >= super::trend::REGULAR);
        let samples: Vec<Sample> =
            regular.map(|size| Sample { h: size.h, w: size.w, moves: size.bound }).collect();
        let rows: Vec<Row> = sizes.iter().map(|size| (&size.parameters, size.bound)).collect();
        Ok(LeastMoves {
            attained: true,
            outcome: Outcome::Attained,
            formula: formula::fit(&samples, has_two_sides),
            pieces: Trend::of(&rows).iter().flat_map(Trend::pieces).collect(),
            sizes,
        })
    }
}

/// The cost in a shape. The `best` of `sizes` stays if it `is_teachers`, and else is the search's.
pub(super) fn cost(found: &Found, mut sizes: Vec<SizeCost>, is_teachers: bool) -> Cost {
    sizes.sort_by(|one, other| one.parameters.cmp(&other.parameters));
    sizes.dedup_by(|one, other| one.parameters == other.parameters);
    for size in sizes.iter_mut().filter(|_| !is_teachers) {
        size.best = found.size(&size.parameters).map_or(size.best, |found| found.moves.into());
    }
    let trend = |moves: fn(&SizeCost) -> u64| {
        Trend::of(&sizes.iter().map(|size| (&size.parameters, moves(size))).collect::<Vec<_>>())
    };
    let is_proved = found.outcome == Outcome::Attained;
    let own = trend(|size| size.worst);
    let best = trend(|size| size.best);
    Cost {
        optimal: is_proved && sizes.iter().all(|size| size.worst == size.best),
        formula: own.as_ref().and_then(Trend::formula),
        best_formula: best.as_ref().and_then(Trend::formula).filter(|_| is_proved),
        pieces: own.iter().flat_map(Trend::pieces).collect(),
        best_pieces: best.iter().flat_map(Trend::pieces).collect(),
        withheld: false,
        yardstick: if is_proved { Yardstick::LeastPossible } else { Yardstick::BestKnown },
        efficiency: super::cost::efficiency(&sizes),
        sizes,
    }
}

/// Whether a solution's `moves` are the yardstick. In a shape they are only if the teacher says so,
/// or if they are fewer than those of the strategy that was found.
pub(crate) fn is_yardstick(exercise: &Exercise, plan: &Plan, moves: &Moves) -> bool {
    let Some(found) = exercise.found().filter(|_| exercise.spec.yardstick.is_none()) else {
        return true;
    };
    // Hidden worlds have no say, so that the students' copy chooses alike.
    let mut worst = std::collections::BTreeMap::new();
    for case in plan.cases.iter().filter(|case| !case.hidden) {
        let Some(placement) = case.placement().filter(|placement| placement.every_start) else {
            continue;
        };
        let Some(&taken) = moves.get(&(case.group, case.id.clone())) else { return false };
        let most = worst.entry(&placement.parameters).or_insert(0);
        *most = taken.max(*most);
    }
    let sizes = worst.keys().filter_map(|parameters| found.size(parameters));
    worst.values().sum::<u64>() < sizes.map(|size| u64::from(size.moves)).sum()
}

/// Says so if the yardstick is looser than a stored search might make it.
pub(super) fn unsearched(exercise: &Exercise) -> Option<Message> {
    let is_cut_short = exercise.found()?.outcome == Outcome::OutOfBudget;
    (is_cut_short && !exercise.has_stored_least()).then(|| message!("cost-unsearched"))
}
