//! What `course.toml` says, as plain data. Its JSON has the same keys.

use gridlab_judge::{Help, Language};
use serde::{Deserialize, Serialize};

use crate::text::Text;
use crate::time::Time;

/// The keys of `course.toml`. Only [`Spec::read`] checks them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spec {
    /// What a student's browser keeps the course's work under, whatever else changes.
    pub id: Option<String>,
    /// Such as `Loops`.
    pub title: Text,
    /// Markdown that stands under the title.
    pub about: Option<Text>,
    /// The language of its pages and feedback, such as `es`.
    pub locale: Option<String>,
    /// The languages that programs may be in. Empty allows all.
    pub languages: Vec<Language>,
    /// The most that a report tells.
    pub help: Option<Help>,
    /// How long after its date work is still on time.
    pub grace_minutes: Option<u32>,
    /// The percentage of a score that each day of lateness takes.
    pub late_penalty: Option<f64>,
    /// In order.
    #[serde(rename = "part")]
    pub parts: Vec<Part>,
}

impl Spec {
    /// The version of the format that this gridlab reads and writes.
    pub const FORMAT: u32 = 1;

    /// The name of each exercise that it sets, or whose quiz it sets: once, and in order.
    pub fn exercise_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in self.parts.iter().flat_map(|part| part.quizzes.iter().chain(&part.exercises)) {
            if !names.contains(&name.as_str()) {
                names.push(name.as_str());
            }
        }
        names
    }

    /// Whether programs may be in `language`.
    pub fn allows(&self, language: Language) -> bool {
        self.languages.is_empty() || self.languages.contains(&language)
    }
}

/// What is handed in together. A student meets its pages, its quizzes, then its exercises.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Part {
    /// No two parts have the same.
    pub title: Text,
    /// Markdown that stands under the title.
    pub about: Option<Text>,
    /// Pages of the lecture, such as `queens`.
    pub pages: Vec<String>,
    /// The exercises whose quizzes to take.
    pub quizzes: Vec<String>,
    /// Each is built in, or a folder beside `course.toml`.
    pub exercises: Vec<String>,
    /// When it must be handed in.
    pub due: Option<Time>,
    /// The address of the course site's page that takes it.
    pub hand_in: Option<String>,
    /// What it asks for besides programs.
    #[serde(rename = "ask")]
    pub asks: Vec<Ask>,
}

impl Part {
    /// Whether it has anything to hand in.
    pub fn has_work(&self) -> bool {
        !self.exercises.is_empty() || !self.asks.is_empty()
    }
}

/// Something to hand in that is not a program, and that a person marks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ask {
    /// What files and `adjustments.csv` call it, such as `explanation`.
    pub name: String,
    /// The part's exercise that it is about, if it is about one.
    pub exercise: Option<String>,
    /// What the student gives.
    pub kind: AskKind,
    /// The question.
    pub title: Text,
    /// Markdown that says more.
    pub about: Option<Text>,
    /// The most that it earns; by default, what the exercise's `[manual]` gives this name.
    pub points: Option<f64>,
}

impl Ask {
    /// What tells it from the course's other asks: `EXERCISE/NAME`, or `NAME`.
    pub fn id(&self) -> String {
        match &self.exercise {
            Some(exercise) => format!("{exercise}/{}", self.name),
            None => self.name.clone(),
        }
    }
}

/// What answers an [`Ask`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AskKind {
    /// Typed on the page.
    #[default]
    Text,
    /// PNG, JPEG, GIF or WebP.
    Picture,
    /// A PDF.
    Pdf,
}

impl AskKind {
    pub(super) const EVERY: [Self; 3] = [Self::Text, Self::Picture, Self::Pdf];

    /// Its name in `course.toml`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Picture => "picture",
            Self::Pdf => "pdf",
        }
    }
}
