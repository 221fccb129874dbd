//! The reads of variables that rustc has refused.

use std::collections::BTreeMap;

use gridlab_judge::Source;
use gridlab_text::pattern;

use super::STEP;

/// Each round costs a run of rustc.
const MAX_ROUNDS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bar {
    /// The variable is lent at that step.
    Here,
    /// It is moved, or cannot be read at all.
    FromHere,
}

/// By the file, the site and the variable's name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Barred {
    bars: BTreeMap<(usize, usize, String), Bar>,
    rounds: usize,
}

impl Barred {
    pub(super) fn at(&self, file: usize, site: usize, name: &str) -> Option<Bar> {
        self.bars.get(&(file, site, name.into())).copied()
    }

    /// Adds the reads in the `changed` program that rustc's `log` refuses. Returns whether it is
    /// worth building again.
    pub fn learn(&mut self, changed: &Source, log: &str) -> bool {
        let known = self.bars.len();
        let error = pattern!(r"(?m)^error\[(E\d+)\].*\n *--> program(?:-(\d+))?\.rs:(\d+):(\d+)");
        for found in error.captures_iter(log) {
            let number =
                |index| found.get(index).map_or(Some(0), |text| text.as_str().parse::<u32>().ok());
            let read = || {
                let index = number(2)? as usize;
                let file = changed.files().get(index)?;
                let (site, name) = read_at(file.text(), file.byte_at(number(3)?, number(4)?)?)?;
                Some((index, site, name.to_owned()))
            };
            let bar =
                if matches!(&found[1], "E0502" | "E0503") { Bar::Here } else { Bar::FromHere };
            self.bars.extend(read().map(|read| (read, bar)));
        }
        self.rounds += 1;
        self.bars.len() > known && self.rounds < MAX_ROUNDS
    }
}

/// The site and the variable of the step's argument at this byte, if there is one.
fn read_at(text: &str, byte: usize) -> Option<(usize, &str)> {
    let (_, arguments) =
        text[..byte].rsplit_once(STEP).filter(|(_, arguments)| !arguments.contains(';'))?;
    let site = pattern!(r"^(?:return )?(\d+)").captures(arguments)?[1].parse().ok()?;
    let name = pattern!(r"^&?([^\s,)&:]+)[,)]").captures(&text[byte..])?.get(1)?;
    Some((site, name.as_str()))
}
