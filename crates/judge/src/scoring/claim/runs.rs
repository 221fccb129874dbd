//! A program's moves at each size, and how a formula stands to them.

use gridlab_engine::robot::shape::Formula;
use gridlab_messages::{Message, message};

use super::clause::Bound;
use super::names::{COLUMNS, FIRST_PARAMETER, Meaning, ROWS, Worlds};
use crate::scoring::cost;
use crate::scoring::trend::{REGULAR, Row, Trend, rows_from};
use crate::{Cost, Counterexample, Parameters, SizeCost, label};

const ROUNDING: f64 = 1e-6;
/// A bound must also hold here, where the program's own formula says what it takes.
const FAR: i64 = 100_001;
/// So large that only a formula's leading term shows.
const VERY_FAR: i64 = 1_000_000_000_001;

/// How a formula stands to a program's moves. The best comes first.
pub(super) enum Fit {
    Exact,
    /// An upper bound with the right leading term, and a size at which the two differ.
    Tight(Counterexample),
    /// An upper bound, where the runs cannot tell the leading term.
    Undecided,
    /// An upper bound that grows faster than the moves.
    Loose(Counterexample),
    False(Counterexample),
}

impl Fit {
    pub fn earns(&self) -> bool {
        matches!(self, Self::Exact | Self::Tight(_))
    }

    fn rank(&self) -> usize {
        match self {
            Self::Exact => 0,
            Self::Tight(_) => 1,
            Self::Undecided => 2,
            Self::Loose(_) => 3,
            Self::False(_) => 4,
        }
    }
}

/// What a formula comes to, given a size's values.
pub(super) type Claimed<'a> = Box<dyn Fn(&[i64]) -> f64 + 'a>;

/// Each way to compute `formula`: in each meaning of its names, with `/` exact or rounding down.
pub(super) fn readings<'a>(
    formula: &'a Formula,
    meanings: &'a [Meaning],
    less: f64,
) -> Vec<Claimed<'a>> {
    let both = meanings.iter().flat_map(|meaning| {
        [false, true].map(|rounds| -> Claimed {
            Box::new(move |values| {
                let values: Vec<i64> = meaning.iter().map(|&at| values[at]).collect();
                let whole = formula.whole_value(&values).filter(|_| rounds);
                whole.map_or(formula.value(&values), |whole| whole as f64) - less
            })
        })
    });
    both.collect()
}

struct Size {
    values: Vec<i64>,
    rooms: f64,
    /// The most that any start took.
    moves: f64,
    /// Whether no other start takes more.
    is_worst: bool,
}

/// The sizes that a claim must fit: from 3 on, or from where the program's own moves settle.
pub(super) struct Runs<'a> {
    worlds: Worlds<'a>,
    sizes: Vec<Size>,
    /// The program's own formula, if there is one that no run belies.
    trend: Option<Trend>,
}

impl<'a> Runs<'a> {
    /// `run` has the worlds that were tried from some starts only, too.
    pub fn new(worlds: Worlds<'a>, cost: &Cost, run: &[SizeCost]) -> Option<Self> {
        let name = |size: &SizeCost| match worlds {
            Worlds::Shape(_) => size.parameters.clone(),
            Worlds::Family(family) if family.columns(1).is_some() => [("h".into(), size.h)].into(),
            Worlds::Family(_) => [("h".into(), size.h), ("w".into(), size.w)].into(),
        };
        let names: Vec<Parameters> = cost.sizes.iter().map(name).collect();
        let rows: Vec<Row> = names.iter().zip(cost.sizes.iter().map(|size| size.worst)).collect();
        let trend = Trend::of(&rows);
        let settled = trend.as_ref().filter(|_| matches!(worlds, Worlds::Shape(_)));
        let regular = rows_from(&rows, settled.map_or(REGULAR, |trend| trend.from.max(REGULAR)));
        let least = regular.first()?.0;
        let is_regular = |size: &SizeCost| match worlds {
            Worlds::Family(_) => cost::is_regular(size),
            Worlds::Shape(_) => size.parameters.iter().all(|(name, value)| *value >= least[name]),
        };

        let mut runs = Self { worlds, sizes: Vec::new(), trend };
        let is_new = |size: &&SizeCost| !names.contains(&name(size));
        let measured = cost.sizes.iter().map(|size| (size, true));
        let sampled = run.iter().filter(is_new).map(|size| (size, false));
        for (size, is_measured) in measured.chain(sampled).filter(|(size, _)| is_regular(size)) {
            let parameters = worlds.parameters().iter().map(|name| size.parameters[name]);
            let values: Vec<i64> =
                [size.h, size.w].into_iter().chain(parameters).map(i64::from).collect();
            let moves = size.worst as f64;
            let foreseen = runs.foreseen(&values);
            runs.trend.take_if(|_| foreseen.is_some_and(|foreseen| foreseen < moves));
            let is_worst = is_measured || foreseen == Some(moves);
            runs.sizes.push(Size { values, rooms: size.rooms as f64, moves, is_worst });
        }
        (!runs.sizes.is_empty()).then_some(runs)
    }

    fn index_of(&self, name: &str) -> usize {
        match self.worlds.parameter(name) {
            Some(index) => FIRST_PARAMETER + index,
            None if name == "h" => ROWS,
            None => COLUMNS,
        }
    }

    /// What the program's own formula gives.
    fn foreseen(&self, values: &[i64]) -> Option<f64> {
        self.trend.as_ref()?.value(|name| values[self.index_of(name)])
    }

    /// The best fit of any of a formula's `readings`.
    pub fn fit(&self, readings: &[Claimed], bound: Bound) -> Option<Fit> {
        readings.iter().map(|claimed| self.fit_of(claimed, bound)).min_by_key(Fit::rank)
    }

    fn fit_of(&self, claimed: &Claimed, bound: Bound) -> Fit {
        let failure = |sizes: &[Size], bound: Bound| {
            let size = sizes.iter().find(|size| {
                let excess = claimed(&size.values) - size.moves;
                let holds = match bound {
                    Bound::Exactly if size.is_worst => excess.abs() < ROUNDING,
                    Bound::Exactly | Bound::AtMost => excess > -ROUNDING,
                    Bound::FewerThan => excess > ROUNDING,
                };
                !(holds && excess.is_finite())
            })?;
            Some(self.counterexample(size, claimed))
        };
        if let Some(size) = failure(&self.sizes, bound) {
            return Fit::False(size);
        }
        let Some(first_gap) = failure(&self.sizes, Bound::Exactly) else { return Fit::Exact };
        let far = match self.worlds {
            Worlds::Shape(shape) => {
                shape.description().largest.map_or(FAR, |limit| FAR.min(limit.into()))
            }
            Worlds::Family(_) => FAR,
        };
        if let Some(size) = failure(&self.far(&[[far, far], [3, far], [far, 3]]), bound) {
            return Fit::False(size);
        }

        let ratio = |size: &Size| claimed(&size.values) / size.moves;
        let largest = self.sizes.iter().max_by(|one, other| one.moves.total_cmp(&other.moves));
        let largest = largest.expect("there are sizes");
        let very_far =
            self.far(&[[VERY_FAR, VERY_FAR], [VERY_FAR, 2 * VERY_FAR], [2 * VERY_FAR, VERY_FAR]]);
        let is_tight = match &very_far[..] {
            [] if ratio(largest) < 1.1 => true,
            // The starts that were not tried may take longer.
            [] if ratio(largest) < 3.0 => return Fit::Undecided,
            [] => false,
            sizes => sizes.iter().all(|size| (ratio(size) - 1.0).abs() < 1e-4),
        };
        if is_tight {
            Fit::Tight(first_gap)
        } else {
            Fit::Loose(self.counterexample(largest, claimed))
        }
    }

    /// Sizes beyond the runs, with the one or two things that vary set to each of `choices`.
    fn far(&self, choices: &[[i64; 2]]) -> Vec<Size> {
        let (Some(trend), [.., next_to_last, last]) = (&self.trend, &self.sizes[..]) else {
            return Vec::new();
        };
        let size = |choice: &[i64; 2]| {
            let mut values = last.values.clone();
            for (name, value) in trend.names.iter().zip(choice) {
                values[self.index_of(name)] = *value;
            }
            // The rows and columns are taken to go on growing as they have.
            let first = self.index_of(&trend.names[0]);
            let grown = |at: usize| last.values[at] - next_to_last.values[at];
            if trend.names.len() == 1 {
                for side in [ROWS, COLUMNS].into_iter().filter(|side| *side != first) {
                    let further = (choice[0] - last.values[first]) * grown(side);
                    values[side] += further.checked_div(grown(first))?;
                }
            }
            let moves = self.foreseen(&values)?;
            Some(Size { values, rooms: 0.0, moves, is_worst: true })
        };
        let taken = if trend.names.len() == 1 { 1 } else { choices.len() };
        choices.iter().take(taken).filter_map(size).collect()
    }

    /// Whether it never comes to more than the moves, so that it may be a part of them.
    pub fn is_within(&self, claimed: &Claimed) -> bool {
        self.sizes.iter().all(|size| !size.is_worst || claimed(&size.values) <= size.moves)
    }

    /// Whether it is the number of rooms, or the moves that would visit them all.
    pub fn is_rooms(&self, claimed: &Claimed) -> bool {
        self.sizes
            .iter()
            .all(|size| (size.rooms - 1.0..=size.rooms).contains(&claimed(&size.values)))
    }

    fn counterexample(&self, size: &Size, claimed: &Claimed) -> Counterexample {
        let value = claimed(&size.values);
        let values = size.values[FIRST_PARAMETER..].iter().map(|&value| value as u32);
        Counterexample {
            parameters: self.worlds.parameters().iter().cloned().zip(values).collect(),
            h: size.values[ROWS] as u32,
            w: size.values[COLUMNS] as u32,
            claimed: value.is_finite().then(|| (value * 100.0).round() / 100.0),
            worst: size.moves as u64,
        }
    }

    /// "At h = 4 it comes to 11 moves, but the worst start takes 12".
    pub fn difference(&self, at: &Counterexample) -> Message {
        let size = match self.worlds {
            Worlds::Shape(_) => label(&at.parameters),
            Worlds::Family(family) if family.columns(1).is_some() => format!("h = {}", at.h),
            Worlds::Family(_) => format!("h = {}, w = {}", at.h, at.w),
        };
        match at.claimed {
            Some(claimed) => {
                message!("claim-differs", size, claimed = claimed.to_string(), worst = at.worst)
            }
            None => message!("claim-no-number", size, worst = at.worst),
        }
    }
}
