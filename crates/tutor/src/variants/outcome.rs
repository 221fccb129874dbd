//! What one variant did in one case.

use std::rc::Rc;

use gridlab_judge::Verdict;
use gridlab_judge::tutoring::{LabCase, Tried};

/// Outputs are compared by their beginnings.
const COMPARED_BYTES: usize = 600;

#[derive(Clone)]
pub(crate) struct Outcome {
    pub verdict: Verdict,
    /// What it printed or displayed, or else what ended it.
    pub said: Rc<str>,
    /// How like the right output that is, from 0 to 1.
    pub likeness: f64,
    /// How many different lines it ran, where every run tells that.
    pub reach: u32,
    /// About how many steps it took, if it was recorded, is Python's, or is C's and took very many.
    pub steps: u32,
    /// If it was recorded: the line of each of its first steps, and then the other lines that ran.
    pub lines: Vec<u32>,
}

impl Outcome {
    /// So many steps are recorded one by one.
    pub const RECORDED_STEPS: u32 = 1000;

    pub fn new(Tried { verdict, said, stderr }: Tried, case: &LabCase) -> Self {
        let mut lines = Vec::new();
        let mut steps = 0;
        for report in stderr.split('\x1e').skip(1) {
            let mut numbers = report.split_whitespace().map_while(|word| word.parse().ok());
            lines.extend(numbers.next().filter(|&line| line > 0));
            steps = numbers.next().unwrap_or(steps);
        }
        let expected = (verdict == Verdict::WrongAnswer).then(|| case.expected()).flatten();
        let likeness = expected.map_or(0.0, |expected| likeness(&expected, &said));
        Self { verdict, said: said.into(), likeness, reach: 0, steps, lines }
    }

    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// How near it is to right, from 0 to 1. A crash is the nearer the later it comes.
    pub fn nearness(&self) -> f64 {
        match self.verdict {
            Verdict::Accepted => 1.0,
            Verdict::WrongAnswer => 0.3 + 0.4 * self.likeness,
            Verdict::NoAnswer => 0.25,
            Verdict::CompileError => -1.0,
            verdict if verdict.is_limit() => 0.0,
            _ => 0.25 * f64::from(self.reach) / f64::from(self.reach + 6),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && (self.passes() || self.said == other.said)
    }
}

/// Half is for the pairs of bytes that two texts share, and half for their common start.
fn likeness(one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|text| &text.as_bytes()[..text.len().min(COMPARED_BYTES)]);
    let mut pairs: Vec<&[u8]> = one.windows(2).collect();
    pairs.sort_unstable();
    let mut shared = 0;
    for pair in other.windows(2) {
        if let Ok(at) = pairs.binary_search(&pair) {
            pairs.remove(at);
            shared += 1;
        }
    }
    let start = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    (shared + start) as f64 / (one.len() + other.len()).max(1) as f64
}

#[test]
fn a_nearer_output_is_more_alike() {
    let outputs = ["None\n", "[3, 2, 1]\n", "[1, 2]\n", "[1, 2, 3]"];
    assert!(outputs.map(|output| likeness("[1, 2, 3]\n", output)).is_sorted());
}
