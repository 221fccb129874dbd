//! Weighs the comments' formulas against the runs, and against each other.

use gridlab_messages::{Locale, Message, message};

use super::clause::{Bound, Stance};
use super::mention::Mention;
use super::names::Worlds;
use super::runs::{Claimed, Fit, Runs, readings};
use super::written::{MAX_BYTES, Written};
use crate::Claim;

/// The most readings that a student is shown.
const MAX_READINGS: usize = 4;

pub(super) struct Scales<'a> {
    pub worlds: Worlds<'a>,
    /// None until the program is right.
    pub runs: Option<&'a Runs<'a>>,
}

impl Scales<'_> {
    pub fn decide(&self, mentions: &[Mention]) -> Option<Claim> {
        let fitting = |at: &usize| !mentions[*at].is_term && self.earns(&mentions[*at]);
        let fitting: Vec<usize> = (0..mentions.len()).filter(fitting).collect();
        let is_affirmed = |at: &usize| mentions[*at].stance == Stance::Affirmed;
        let is_loose = |at: &usize| mentions[*at].bound != Bound::Exactly;
        let stated = self.stated(mentions);
        // "It would take 2n - 2 moves" is a claim where nothing else is.
        let legs = self.legs(mentions);
        let named = mentions.iter().filter(|mention| has_names(mention)).count();
        let is_alone = named <= fitting.len() + legs.iter().filter(|leg| !leg.is_plain).count();
        let is_open =
            |at: &usize| is_affirmed(at) || (mentions[*at].stance == Stance::Imagined && is_alone);
        let by_strength = |at: &usize| (!mentions[*at].is_of_moves, is_loose(at));
        if let Some(at) = fitting.iter().copied().filter(is_open).min_by_key(by_strength) {
            let rivals = self.rivals(mentions, &fitting, &mentions[at]);
            return Some(match rivals.is_empty() {
                true => self.check(&mentions[at]),
                false => unclear(&rivals, &mentions[at]),
            });
        }

        let has_alternatives = legs.iter().any(|leg| leg.is_alternative || leg.has_doubt);
        let is_whole = |leg: &&Mention| leg.is_plain && leg.is_of_moves;
        let total = sum(&legs).filter(|total| !has_alternatives && self.earns(total));
        match (total, stated) {
            (Some(total), _) if !legs.iter().all(is_whole) => Some(self.check(&total)),
            (_, Some(stated)) => Some(self.check_doubtful(&stated)),
            (_, None) => self.last_resort(mentions, &fitting),
        }
    }

    /// What the words alone give as the claim.
    fn stated(&self, mentions: &[Mention]) -> Option<Mention> {
        let affirmed =
            mentions.iter().filter(|one| one.stance == Stance::Affirmed && one.is_of_moves);
        let formulas: Vec<&Mention> = affirmed.filter(|mention| has_names(mention)).collect();
        let whole = formulas.iter().rfind(|mention| mention.is_plain && !mention.is_term);
        let only = formulas.first().filter(|only| formulas.len() == 1 && !only.is_term);
        whole.or(only).map(|&mention| mention.clone()).or_else(|| sum(&formulas))
    }

    /// A formula that is denied or is of another case, a bare number, or an attempt at a formula.
    fn last_resort(&self, mentions: &[Mention], fitting: &[usize]) -> Option<Claim> {
        let denied = mentions
            .iter()
            .find(|one| one.stance == Stance::Denied && one.is_of_moves && has_names(one));
        if let Some(mention) = fitting.first().map(|&at| &mentions[at]).or(denied) {
            return Some(for_teacher(mention, message!("claim-not-affirmed")));
        }
        let mut meant = mentions.iter().filter(|mention| mention.stance != Stance::Aside);
        let attempt = meant.clone().find(|mention| {
            mention.is_of_moves
                && (mention.is_plain || mention.written.is_none() || has_names(mention))
        });
        // In another language, words that gridlab does not know may say "at most".
        let bound = |mention: &&Mention| {
            self.earns(&Mention { bound: Bound::AtMost, ..(*mention).clone() })
        };
        match attempt {
            Some(mention) if mention.is_term => {
                Some(self.check(&Mention { written: None, ..mention.clone() }))
            }
            Some(mention) => Some(self.check(mention)),
            None => {
                meant.find(bound).map(|mention| for_teacher(mention, message!("claim-only-bound")))
            }
        }
    }

    /// The formulas that may each be a part of the walk.
    fn legs<'a>(&self, mentions: &'a [Mention]) -> Vec<&'a Mention> {
        let is_leg = |mention: &&Mention| {
            mention.stance == Stance::Affirmed
                && has_names(mention)
                && !self.earns(mention)
                && self.any_reading(mention, |runs, one| runs.is_within(one))
        };
        let all: Vec<&Mention> = mentions.iter().filter(is_leg).collect();
        let of_moves: Vec<&Mention> = all.iter().copied().filter(|leg| leg.is_of_moves).collect();
        if sum(&of_moves).is_some_and(|total| self.earns(&total)) { of_moves } else { all }
    }

    /// The other formulas that the writer may be offering as the claim, besides the `chosen` one.
    fn rivals<'a>(
        &self,
        mentions: &'a [Mention],
        fitting: &[usize],
        chosen: &Mention,
    ) -> Vec<&'a Mention> {
        let legs_add_up = sum(&self.legs(mentions)).is_some_and(|total| self.earns(&total));
        let is_rival = |at: &usize| {
            let other = &mentions[*at];
            let next_is_offered = mentions.get(at + 1).is_some_and(|next| next.is_alternative);
            let is_offered = (other.is_alternative && *at > 0 && fitting.contains(&(at - 1)))
                || (next_is_offered && fitting.contains(&(at + 1)))
                || (has_names(other) && (other.has_doubt || chosen.has_doubt));
            if fitting.contains(at) || is_offered {
                return !fitting.contains(at);
            }
            let is_true_bound =
                other.bound != Bound::Exactly && !matches!(self.fit(other), Some(Fit::False(_)));
            if other.stance != Stance::Affirmed
                || !has_names(other)
                || is_true_bound
                || self.fit(other).is_none()
            {
                return false;
            }
            let is_part = self.any_reading(other, |runs, one| runs.is_within(one));
            let is_rooms = self.any_reading(other, |runs, one| runs.is_rooms(one));
            match (other.is_of_moves, chosen.is_of_moves) {
                _ if is_part && legs_add_up => false,
                (true, _) if other.is_plain && !other.is_term => true,
                (true, true) => !is_part && !is_rooms,
                (false, true) => false,
                (_, false) => !is_rooms,
            }
        };
        (0..mentions.len()).filter(is_rival).map(|at| &mentions[at]).collect()
    }

    /// As [`Self::check`], but half of the moves may be "each way", in words that are not known.
    fn check_doubtful(&self, stated: &Mention) -> Claim {
        let twice = sum(&[stated, stated]).filter(|twice| !stated.is_plain && self.earns(twice));
        twice.map_or_else(|| self.check(stated), |twice| unclear(&[stated], &twice))
    }

    fn check(&self, mention: &Mention) -> Claim {
        let claim = |holds, message, fails_at| Claim {
            text: mention.text.clone(),
            holds,
            readable: true,
            message,
            fails_at,
            readings: Vec::new(),
        };
        let (fit, runs) = match (
            self.with_readings(mention, |runs, all| runs.fit(all, mention.bound)),
            self.runs,
        ) {
            (Err(why), _) => return for_teacher(mention, why),
            (Ok(Some(Some(fit))), Some(runs)) => (fit, runs),
            _ => return claim(None, Some(message!("claim-unchecked")), None),
        };
        match fit {
            Fit::Exact => claim(Some(true), None, None),
            Fit::Tight(gap) => claim(Some(true), Some(runs.difference(&gap)), None),
            Fit::Undecided => for_teacher(mention, message!("claim-undecided-bound")),
            Fit::Loose(gap) => claim(Some(false), Some(runs.difference(&gap)), None),
            Fit::False(size) => claim(Some(false), Some(runs.difference(&size)), Some(size)),
        }
    }

    /// Asks a question of the runs and the formula's readings, or says why it has none.
    fn with_readings<T>(
        &self,
        mention: &Mention,
        ask: impl FnOnce(&Runs, &[Claimed]) -> T,
    ) -> Result<Option<T>, Message> {
        let read = mention.written.as_ref().and_then(|written| Some((written, written.formula()?)));
        let (written, formula) = read.ok_or_else(|| match mention.text.len() > MAX_BYTES {
            true => message!("claim-too-long", limit = MAX_BYTES),
            false => message!("claim-no-formula"),
        })?;
        let meanings = self.worlds.meanings(&written.names)?;
        let all = readings(&formula, &meanings, u8::from(mention.counts_visits).into());
        Ok(self.runs.map(|runs| ask(runs, &all)))
    }

    fn fit(&self, mention: &Mention) -> Option<Fit> {
        self.with_readings(mention, |runs, all| runs.fit(all, mention.bound)).ok()??
    }

    fn earns(&self, mention: &Mention) -> bool {
        self.fit(mention).is_some_and(|fit| fit.earns())
    }

    fn any_reading(&self, mention: &Mention, holds: impl Fn(&Runs, &Claimed) -> bool) -> bool {
        let found = self.with_readings(mention, |runs, all| all.iter().any(|one| holds(runs, one)));
        found == Ok(Some(true))
    }

    pub fn is_exact(&self, written: &Written) -> bool {
        let parsed =
            written.formula().zip(self.worlds.meanings(&written.names).ok()).zip(self.runs);
        parsed.is_some_and(|((formula, meanings), runs)| {
            matches!(
                runs.fit(&readings(&formula, &meanings, 0.0), Bound::Exactly),
                Some(Fit::Exact)
            )
        })
    }
}

fn has_names(mention: &Mention) -> bool {
    mention.written.as_ref().is_some_and(|written| !written.names.is_empty())
}

/// Two or more legs, added up.
fn sum(legs: &[&Mention]) -> Option<Mention> {
    let [first, _, ..] = legs else { return None };
    let parts: Option<Vec<&Written>> = legs.iter().map(|leg| leg.written.as_ref()).collect();
    let loose = legs.iter().map(|leg| leg.bound).find(|bound| *bound != Bound::Exactly);
    Some(Mention {
        text: legs.iter().map(|leg| &*leg.text).collect::<Vec<_>>().join(" + "),
        written: Some(Written::made_of(&vec!["#"; legs.len()].join("+"), parts?)),
        bound: loose.unwrap_or(Bound::Exactly),
        is_term: false,
        is_plain: true,
        ..(*first).clone()
    })
}

fn for_teacher(mention: &Mention, why: Message) -> Claim {
    Claim {
        text: gridlab_text::shorten(&mention.text, MAX_BYTES),
        holds: None,
        readable: false,
        message: Some(why),
        fails_at: None,
        readings: Vec::new(),
    }
}

/// A claim that is true in one reading and false in another.
fn unclear(false_ones: &[&Mention], true_one: &Mention) -> Claim {
    let shown = false_ones.iter().copied().take(MAX_READINGS - 1).chain([true_one]);
    let readings: Vec<String> = shown.map(|mention| mention.text.clone()).collect();
    // It is data, which no locale changes.
    let list = Message::one_of(readings.iter().map(Message::verbatim));
    let text = Locale::english().scope(|| list.to_string());
    Claim { text, readings, ..for_teacher(true_one, message!("claim-unclear")) }
}
