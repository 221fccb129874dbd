//! Small changes to an input that keep its layout.

use std::collections::BTreeSet;

use oorandom::Rand32;

use super::layout::{Layout, number};
use super::text::Text;

type Place = (usize, usize);

pub(super) struct Varier<'a> {
    pub layout: &'a Layout,
    /// Those in the solution's code.
    pub numbers: &'a [f64],
    pub random: Rand32,
}

impl Varier<'_> {
    /// A changed `example`. Unless it is to be usual, a number may go just beyond the examples'.
    pub fn vary(&mut self, example: &Text, is_usual: bool) -> Text {
        let mut text = example.clone();
        for _ in 0..=self.below(3) {
            let places = self.layout.free_places(&text);
            let Some(&place) = self.choose(&places) else { break };
            match self.below(8) {
                0 | 1 => places.into_iter().for_each(|place| self.redraw(&mut text, place, true)),
                2 | 3 => self.resize(&mut text, place),
                4 => self.copy(&mut text, place, &places),
                5 if !is_usual => {
                    places.into_iter().for_each(|place| self.negate(&mut text, place))
                }
                _ => self.redraw(&mut text, place, is_usual),
            }
        }
        self.layout.restore(&mut text);
        text
    }

    fn below(&mut self, end: usize) -> usize {
        self.random.rand_range(0..end.max(1) as u32) as usize
    }

    fn choose<'b, T>(&mut self, all: &'b [T]) -> Option<&'b T> {
        all.get(self.below(all.len()))
    }

    fn redraw(&mut self, text: &mut Text, place: Place, is_usual: bool) {
        let layout = self.layout;
        let is_row = layout.is_repeated(place.0) && text.lines[place.0].items.len() == 1;
        let item = &mut text.lines[place.0].items[place.1];
        let Some(range) = layout.range(place) else { return self.respell(item, place, is_row) };
        let decimals = |value: &String| value.split_once('.').map_or(0, |(_, after)| after.len());
        let decimals = layout.values(place).iter().map(decimals).max().unwrap_or(0);
        let (low, high) = range.into_inner();
        let old = number(item).unwrap_or(low);
        let in_code = self.choose(self.numbers).copied().unwrap_or(0.0);
        let step = self.below(3) as f64 - 1.0;
        let share = f64::from(self.random.rand_float());
        let usual = [
            low + share * (high - low),
            low + share.powi(3) * (high - low),
            old + step,
            in_code + step,
        ];
        let others = [
            0.0,
            1.0,
            2.0,
            low - 1.0,
            high + 1.0,
            in_code + step,
            in_code * 2.0,
            high * (1.0 + share),
        ];
        let value = match is_usual {
            true => usual[self.below(usual.len())].clamp(low, high),
            false => others[self.below(others.len())],
        };
        *item = written(value, decimals);
    }

    fn negate(&self, text: &mut Text, place: Place) {
        let item = &mut text.lines[place.0].items[place.1];
        if number(item).is_some_and(|value| value > 0.0) {
            item.insert(0, '-');
        }
    }

    /// Words that come again and again are names from a list. Others are made of letters.
    /// One that may be a grid's row keeps its length.
    fn respell(&mut self, item: &mut String, place: Place, is_row: bool) {
        let layout = self.layout;
        let values = layout.values(place);
        let different: BTreeSet<&String> = values.iter().collect();
        if different.len() < 3 || different.len() * 3 < values.len() * 2 || self.below(4) == 0 {
            let other = self.choose(values).filter(|other| !is_row || other.len() == item.len());
            *item = other.unwrap_or(item).clone();
            return;
        }
        let alphabet: Vec<char> = values.iter().flat_map(|value| value.chars()).collect();
        let mut letters: Vec<char> = item.chars().collect();
        let at = self.below(letters.len());
        let letter = alphabet[self.below(alphabet.len())];
        let may_resize = !is_row && values.iter().any(|value| value.len() != item.len());
        match self.below(4) {
            0 if may_resize && letters.len() > 1 => drop(letters.remove(at)),
            1 if may_resize => letters.insert(at, letter),
            _ => letters[at] = letter,
        }
        *item = letters.into_iter().collect();
    }

    /// Equal items are where `<` and `<=` differ.
    fn copy(&mut self, text: &mut Text, (line, index): Place, places: &[Place]) {
        let Some(&(from_line, from_index)) = self.choose(places) else { return };
        let value = text.lines[from_line].items[from_index].clone();
        let item = &mut text.lines[line].items[index];
        if number(&value).is_some()
            && number(item).is_some()
            && (item.contains('.') || !value.contains('.'))
        {
            *item = value;
        }
    }

    fn resize(&mut self, text: &mut Text, (line, index): Place) {
        let grows = self.below(2) == 0;
        if self.layout.is_repeated(line) {
            let has_others =
                self.layout.is_repeated(text.lines.len().saturating_sub(2)) && text.lines.len() > 1;
            match self.layout.may_repeat_lines(text) {
                true if grows => text.lines.insert(line, text.lines[line].clone()),
                true if has_others => drop(text.lines.remove(line)),
                _ => {}
            }
        } else if self.layout.is_list(line) && grows {
            text.lines[line].repeat(index);
            self.redraw(text, (line, index), true);
        } else if self.layout.is_list(line) {
            text.lines[line].remove(index);
        }
    }
}

fn written(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    if number(&text) == Some(0.0) { text.replace('-', "") } else { text }
}
