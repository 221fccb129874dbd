//! An exercise's starters and solutions.

use gridlab_messages::message;

use super::spec::Compare;
use super::translation::with_own_comments;
use super::{Exercise, StoredYardstick};
use crate::{Error, Language, Source};

const STARTERS: &str = "starters";
const SOLUTIONS: &str = "solutions";

impl Exercise {
    /// How its outputs are compared.
    pub(crate) fn compare(&self) -> Compare {
        self.spec.compare.as_ref().map(|compare| *compare.get_ref()).unwrap_or_default()
    }

    /// The programs in a `part` of the folder, each named by its path.
    fn programs(&self, part: &str) -> impl Iterator<Item = Source> {
        self.files().filter_map(move |(name, bytes)| {
            name.split_once('/').filter(|parts| parts.0.eq_ignore_ascii_case(part))?;
            let language = Language::of_name(name)?;
            Source::new(name, &gridlab_text::decode(bytes), Some(language)).ok()
        })
    }

    /// All the programs in `starters/`.
    pub fn starters(&self) -> impl Iterator<Item = Source> {
        self.programs(STARTERS)
    }

    /// Where an editor has left a copy beside a starter, as in `main - Copy.py`, the starter is the
    /// one called `main`, or else that with the shortest name.
    pub(super) fn chosen_starter(&self, language: Language) -> Option<Source> {
        self.starters().filter(|starter| starter.language == language).min_by_key(|starter| {
            (!starter.name().to_lowercase().starts_with("starters/main."), starter.name().len())
        })
    }

    /// The teacher's programs.
    pub fn solutions(&self) -> impl Iterator<Item = Source> {
        self.programs(SOLUTIONS)
    }

    /// The program that a student begins with, under its file's name, if `language` has one.
    pub fn starter(&self, language: Language) -> Option<Source> {
        let own = |language| self.chosen_starter(language);
        // A starter in C serves for C++ too.
        let starter =
            own(language).or_else(|| own(Language::C).filter(|_| language == Language::Cpp))?;
        let file = starter.main();
        Some(with_own_comments(Source::of(file.with_name(file.path()), language)))
    }

    /// The same with a comment that names the exercise, where that name can only mean this one.
    pub fn labelled_starter(&self, language: Language) -> Option<Source> {
        let mut starter = self.starter(language)?;
        let name = self.name();
        let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let misleads = !self.is_built_in() && Self::BUILT_IN.contains(&&*name.to_lowercase());
        if is_word && !misleads && starter.named_exercise().is_none() {
            let marker = language.line_comment();
            let gap = if starter.text().starts_with(&format!("{marker} ")) { "" } else { "\n" };
            starter =
                starter.with_text(format!("{marker} gridlab: {name}\n{gap}{}", starter.text()));
        }
        Some(starter)
    }

    /// The moves of the teacher's solution, in a copy that lacks the solution itself.
    pub(crate) fn stored_yardstick(&self) -> Option<&StoredYardstick> {
        self.packed.as_ref()?.yardstick.as_ref().filter(|_| self.solutions().next().is_none())
    }

    /// The solution whose moves a program's are set against, where no least number is proved.
    pub(crate) fn yardstick(&self) -> Result<Option<Source>, Error> {
        let is_unproved = self.family().is_some() && !self.has_formula();
        let Some(name) = &self.spec.yardstick else {
            return Ok(self.solutions().next().filter(|_| is_unproved));
        };
        if !is_unproved {
            let cause = message!("exercise-yardstick-unused");
            return Err(self.error_at(name.span(), cause, message!("exercise-leave-out")));
        }
        let paths = [name.get_ref().clone(), format!("{SOLUTIONS}/{}", name.get_ref())];
        let named =
            |solution: &Source| paths.iter().any(|path| path.eq_ignore_ascii_case(solution.name()));
        match self.solutions().find(named) {
            // The students' copy of the folder has no solutions.
            None if self.solutions().next().is_some() => Err(self.error_at(
                name.span(),
                message!("exercise-no-such-solution"),
                message!("exercise-no-such-solution-help"),
            )),
            found => Ok(found),
        }
    }
}
