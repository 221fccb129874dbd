//! What a run found, as `gridlab run --json` prints it.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{Language, Verdict};

/// The result of judging one program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format: [`Report::FORMAT`].
    pub format: u32,
    /// The exercise's name, unless the program ran in a world of its own or never told.
    pub exercise: Option<String>,
    /// The program's language.
    pub language: Language,
    /// What the seeded cases were made from.
    pub seed: u64,
    /// That of [`Report::failure`], or accepted.
    pub verdict: Verdict,
    /// The points, unless only one case was run.
    pub score: Option<f64>,
    /// The points that a perfect program gets.
    pub max_score: Option<f64>,
    /// All the cases.
    pub cases: Tally,
    /// The smallest failing case of the first failing required group.
    pub failure: Option<Failure>,
    /// The moves taken, once the first group is passed.
    pub cost: Option<Cost>,
    /// What the file's header says of its worst case, if anything.
    pub claim: Option<Claim>,
    /// Each group of cases, in the order judged.
    pub groups: Vec<GroupResult>,
    /// The parts of the score.
    pub points: Vec<Points>,
    /// What else the student should know.
    pub notes: Vec<String>,
}

impl Report {
    /// The version that this gridlab writes.
    pub const FORMAT: u32 = 1;

    /// An unscored report of no cases.
    pub(crate) fn blank(language: Language, seed: u64) -> Self {
        Self {
            format: Self::FORMAT,
            exercise: None,
            language,
            seed,
            verdict: Verdict::Accepted,
            score: None,
            max_score: None,
            cases: Tally::default(),
            failure: None,
            cost: None,
            claim: None,
            groups: Vec::new(),
            points: Vec::new(),
            notes: Vec::new(),
        }
    }
}

/// A count of cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many there are.
    pub total: usize,
    /// How many were run: a limit ends the run early.
    pub run: usize,
    /// How many were right.
    pub passed: usize,
}

/// How one group of cases came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupResult {
    /// Such as `ordinary`.
    pub name: String,
    /// Whether failing it only loses its points.
    pub bonus: bool,
    /// Its cases.
    pub cases: Tally,
    /// Its smallest failing case.
    pub failure: Option<Failure>,
}

impl GroupResult {
    /// Whether every case was right.
    pub fn passed(&self) -> bool {
        self.cases.passed == self.cases.total
    }
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Points {
    /// A group's name, `efficiency` or `claim`.
    pub name: String,
    /// What the program got.
    pub earned: f64,
    /// What it could have got.
    pub possible: f64,
}

/// What went wrong in one case, or in the build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The id that `--case` takes; none for the build or a hidden case.
    pub case: Option<String>,
    /// The first cause.
    pub verdict: Verdict,
    /// What happened, in a sentence.
    pub message: String,
    /// What to try.
    pub help: Option<String>,
    /// The right answer.
    pub expected: Value,
    /// The program's answer.
    pub got: Value,
    /// The line of the source file, from 1.
    pub line: Option<u32>,
    /// The compiler's words, or the traceback.
    pub detail: Option<String>,
    /// The rows of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<u32>,
    /// The columns of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<u32>,
}

impl Failure {
    pub(crate) fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            case: None,
            verdict,
            message: message.into(),
            help: None,
            expected: Value::Null,
            got: Value::Null,
            line: None,
            detail: None,
            h: None,
            w: None,
        }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Runners say line 0 where they do not know.
    pub(crate) fn at(self, line: u32) -> Self {
        Self { line: (line > 0).then_some(line).or(self.line), ..self }
    }
}

impl fmt::Display for Failure {
    /// In a line: where, and what.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let case = self.case.as_ref().map(|case| format!(" in case {case}")).unwrap_or_default();
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        write!(f, "{}{case}{line}: {}", self.verdict, self.message)
    }
}

/// A program's moves, from its worst start in each world that was tried from every start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cost {
    /// Whether it is proved that no program does better.
    pub optimal: bool,
    /// What gives `worst` from size 3 on, in `h` and `w`, if a polynomial does.
    pub formula: Option<String>,
    /// The same for `best`, where that is proved.
    pub best_formula: Option<String>,
    /// Whether the exercise keeps the formulas back, for students to find.
    pub withheld: bool,
    /// What `best` is.
    pub yardstick: Yardstick,
    /// The sum of `best` over the sum of `worst`, at most 1.
    pub efficiency: f64,
    /// Smallest first.
    pub sizes: Vec<SizeCost>,
}

/// What a program's moves are set against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Yardstick {
    /// The least that any right program takes, by proof.
    LeastPossible,
    /// Depth-first search, which takes 2(rooms - 1).
    DepthFirstSearch,
    /// The solution in the exercise's folder.
    TeachersSolution,
}

/// The moves in one world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SizeCost {
    /// Its rows.
    pub h: u32,
    /// Its columns.
    pub w: u32,
    /// Its rooms.
    pub rooms: u64,
    /// The program's moves from its worst start.
    pub worst: u64,
    /// The yardstick's.
    pub best: u64,
    /// The case with that start.
    pub case: String,
}

/// What a file's header says that its worst case is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Claim {
    /// As written.
    pub text: String,
    /// Whether it equals the worst case from size 3 on; none if it is unreadable or unchecked.
    pub holds: Option<bool>,
    /// Whether gridlab could read it as a formula.
    pub readable: bool,
    /// Why it is false, unreadable or unchecked.
    pub message: Option<String>,
    /// The smallest size at which it is false.
    pub fails_at: Option<Counterexample>,
}

/// A size at which a claim is false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// The rows.
    pub h: u32,
    /// The columns.
    pub w: u32,
    /// The moves that the claim comes to, if it comes to a number.
    pub claimed: Option<f64>,
    /// The moves taken.
    pub worst: u64,
}
