//! All that a robot displays, as one text in which to find its answer.

use std::collections::HashMap;

use crate::referee::answer::read::{Quantity, number};
use crate::referee::answer::{Reading, hash};
use crate::{Location, Walk};

/// Of the messages that differ only in their numbers, so many of the first and of the last are kept.
const ALIKE: usize = 3;
const MAX_MESSAGES: usize = 100;
/// Only this much of a message's end is read.
const MAX_CHARACTERS: usize = 1000;

#[derive(Default)]
pub(super) struct Messages {
    kept: Vec<Said>,
    /// How many there were of each wording.
    counts: HashMap<u64, usize>,
}

struct Said {
    text: String,
    wording: u64,
    line: Option<Location>,
    /// How many the robot had made by then.
    moves: u64,
}

impl Messages {
    pub fn add(&mut self, mut text: String, line: Option<Location>, moves: u64) {
        text.drain(..text.char_indices().nth_back(MAX_CHARACTERS).map_or(0, |(at, _)| at));
        let wording = hash(&text.replace(|sign: char| sign.is_ascii_digit(), ""));
        let count = self.counts.entry(wording).or_default();
        *count += 1;
        let mut alike = (0..self.kept.len()).filter(|&index| self.kept[index].wording == wording);
        let middle = alike.nth(ALIKE).filter(|_| *count > 2 * ALIKE);
        if let Some(index) =
            middle.or((self.kept.len() == MAX_MESSAGES).then_some(MAX_MESSAGES / 2))
        {
            self.kept.remove(index);
        }
        self.kept.push(Said { text, wording, line, moves });
    }

    pub fn read(&self, walk: &Walk) -> Reading {
        let mut text = String::new();
        let mut origins = Vec::new();
        for said in &self.kept {
            origins.push((text.len(), said.line));
            text.extend([&said.text, "\n"]);
        }
        let mut reading = number(&text, &quantity(walk));
        for mention in &mut reading.mentions {
            let said = &self.kept
                [origins.partition_point(|&(start, _)| start <= mention.span().start) - 1];
            mention.omitted = self.counts[&said.wording].saturating_sub(2 * ALIKE);
            mention.is_known |= mention.answer.parse() == Ok(said.moves);
        }
        Reading { origins, ..reading }
    }
}

fn quantity(walk: &Walk) -> Quantity {
    let size = walk.world.size();
    let [h, w] = [size.height(), size.width()].map(f64::from);
    let moves = walk.moves as f64;
    let right = walk.expected() as f64;
    match walk.answer {
        Some(_) => Quantity {
            right,
            known: vec![h, w, moves, walk.world.room_count() as f64],
            ..Quantity::default()
        },
        None => Quantity {
            right,
            known: vec![moves, moves + 1.0, h + w - 2.0],
            extent: h.max(w) + 1.0,
            margin: 0.0,
        },
    }
}
