//! Writes `course.toml` as a teacher would.

use std::fmt::Display;

use gridlab_judge::Help;
use toml::Value;

use super::keys::{Ask, Part, Spec};
use crate::text::Text;

impl Spec {
    /// The text of `course.toml`, which [`Spec::read`] reads back.
    pub fn to_toml(&self) -> String {
        let mut lines = Lines::default();
        lines.bare("format", Some(Self::FORMAT));
        lines.quoted("id", self.id.as_deref());
        lines.text("title", Some(&self.title));
        lines.text("about", self.about.as_ref());
        lines.quoted("locale", self.locale.as_deref());
        lines.list("languages", self.languages.iter().map(|language| language.name()));
        lines.quoted("help", self.help.map(Help::name));
        lines.bare("grace_minutes", self.grace_minutes);
        lines.bare("late_penalty", self.late_penalty);
        self.parts.iter().for_each(|part| lines.part(part));
        lines.0
    }
}

#[derive(Default)]
struct Lines(String);

impl Lines {
    fn part(&mut self, part: &Part) {
        self.0 += "\n[[part]]\n";
        self.text("title", Some(&part.title));
        self.text("about", part.about.as_ref());
        self.list("pages", part.pages.iter().map(String::as_str));
        self.list("quizzes", part.quizzes.iter().map(String::as_str));
        self.list("exercises", part.exercises.iter().map(String::as_str));
        self.bare("due", part.due);
        self.quoted("hand_in", part.hand_in.as_deref());
        part.asks.iter().for_each(|ask| self.ask(ask));
    }

    fn ask(&mut self, ask: &Ask) {
        self.0 += "\n[[part.ask]]\n";
        self.quoted("name", Some(&ask.name));
        self.quoted("exercise", ask.exercise.as_deref());
        self.quoted("kind", Some(ask.kind.name()));
        self.text("title", Some(&ask.title));
        self.text("about", ask.about.as_ref());
        self.bare("points", ask.points);
    }

    fn bare(&mut self, key: &str, value: Option<impl Display>) {
        self.0.extend(value.map(|value| format!("{key} = {value}\n")));
    }

    fn quoted(&mut self, key: &str, text: Option<&str>) {
        self.bare(key, text.map(Value::from));
    }

    fn list<'a>(&mut self, key: &str, items: impl Iterator<Item = &'a str>) {
        let items: Vec<Value> = items.map(Value::from).collect();
        self.bare(key, (!items.is_empty()).then_some(Value::Array(items)));
    }

    fn text(&mut self, key: &str, text: Option<&Text>) {
        match text {
            None => {}
            Some(Text::Plain(text)) => self.quoted(key, Some(text)),
            Some(Text::Translated(versions)) => {
                for (tag, text) in versions {
                    let is_bare = pattern!(r"^[\w-]+$").is_match(tag);
                    let tag = if is_bare { tag.clone() } else { format!("{tag:?}") };
                    self.quoted(&format!("{key}.{tag}"), Some(text));
                }
            }
        }
    }
}
