//! Which exercise a program says that it is for.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::host::Host;
use crate::{Error, Exercise, Pipeline, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// The graded exercise with this index.
    For(usize),
    /// An exercise that is not being graded.
    Other,
    Unknown,
}

/// The exercises that are graded, and the names that a program may know them by.
pub(super) struct Catalogue {
    names: Vec<(String, Label)>,
    /// The warm-ups that are not graded. Only a comment names one: their words are everyday ones.
    warm_ups: Vec<(String, Label)>,
}

impl Catalogue {
    pub fn new(exercises: &[Exercise]) -> Result<Self, Error> {
        let own = exercises.iter().enumerate();
        let mut names: Vec<_> =
            own.map(|(at, exercise)| (exercise.name().to_lowercase(), Label::For(at))).collect();
        // What a copy shares with its original.
        let problem =
            |exercise: &Exercise| (exercise.kind(), exercise.family(), exercise.shape().is_some());
        let problems: Vec<_> = exercises.iter().map(problem).collect();
        let mut warm_ups = Vec::new();
        for &name in Exercise::BUILT_IN {
            if names.iter().all(|known| known.0 != name) {
                // A teacher's copy of an exercise answers to the name of its original.
                let original = Exercise::built_in(name)?;
                // A warm-up's worlds are rectangles too, so only its title tells a copy of it.
                let is_warm_up = Exercise::WARM_UPS.contains(&name);
                let copies: Vec<_> = (0..problems.len())
                    .filter(|&at| {
                        problems[at] == problem(&original)
                            && (!is_warm_up || exercises[at].spec.title == original.spec.title)
                            && !Exercise::BUILT_IN.contains(&exercises[at].name())
                    })
                    .collect();
                let label = match copies[..] {
                    [] => Label::Other,
                    [only] => Label::For(only),
                    _ => Label::Unknown,
                };
                if is_warm_up { &mut warm_ups } else { &mut names }.push((name.into(), label));
            }
        }
        Ok(Self { names, warm_ups })
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.names.iter().chain(&self.warm_ups).any(|known| known.0.eq_ignore_ascii_case(name))
    }

    pub(super) fn label(&self, name: &str) -> Label {
        let known = self
            .names
            .iter()
            .chain(&self.warm_ups)
            .find(|known| known.0.eq_ignore_ascii_case(name));
        known.map_or(Label::Unknown, |known| known.1)
    }

    /// By its comment, its `Mode` or its class, in that order, as in `gridlab run`.
    pub(super) fn by_text(
        &self,
        source: &Source,
        pipeline: &Pipeline<impl Host>,
    ) -> Result<Label, Error> {
        let named = source.named_exercise().map_or(Label::Unknown, |name| self.label(name));
        if named != Label::Unknown {
            return Ok(named);
        }
        let mode = match pipeline.implied_exercise(source) {
            Err(Error::File { .. }) => None,
            asked => asked?,
        };
        let name = mode.or_else(|| source.apparent_exercise());
        Ok(name.map_or(Label::Unknown, |name| self.label(name)))
    }

    /// By the file's name, or else that of the nearest folder that tells.
    pub(super) fn by_path(&self, path: &str) -> Label {
        let tells = |part: &str| {
            let spaced =
                pattern!(r"([a-z])([A-Z0-9])|([0-9])([A-Za-z])").replace_all(part, "$1$3 $2$4");
            let said = words(&spaced);
            let fits =
                self.names.iter().filter_map(|(name, label)| Some((fit(name, &said)?, *label)));
            let fits: Vec<_> = fits.collect();
            let best = fits.iter().map(|fit| fit.0).max()?;
            let mut labels = fits.iter().filter(|fit| fit.0 == best).map(|fit| fit.1);
            labels.next().map(|first| {
                if labels.all(|label| label == first) { first } else { Label::Unknown }
            })
        };
        path.rsplit('/').find_map(tells).unwrap_or(Label::Unknown)
    }
}

/// The words of a name, in lower case and without accents.
fn words(name: &str) -> Vec<String> {
    let bare: String = name.nfd().filter(|&sign| !is_combining_mark(sign)).collect();
    let words = bare.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// How many words of the exercise `name` there are, if a file's name has them all.
fn fit(name: &str, said: &[String]) -> Option<usize> {
    let mut wanted = words(name);
    wanted.retain(|word| word != "robot");
    let joined = wanted.concat();
    let is_said = |word: &String| {
        said.iter().any(|own| own == word || (own.len() >= 4 && word.starts_with(own)))
    };
    let as_one = said.windows(3).any(|run| run.concat() == joined)
        || said.iter().any(|word| word.strip_prefix("robot").unwrap_or(word) == joined);
    (!wanted.is_empty() && (as_one || wanted.iter().all(is_said))).then_some(wanted.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_an_exercise_by_whole_words() {
        let exercises =
            ["robot-square", "robot-rectangle"].map(|name| Exercise::built_in(name).unwrap());
        let catalogue = Catalogue::new(&exercises).unwrap();
        for (path, label) in [
            ("ex1_Square.py", Label::For(0)),
            ("square/CountRect2.java", Label::For(1)),
            ("robot-rectangle/main.cpp", Label::For(1)),
            ("CountingSquares/main.cpp", Label::Unknown),
            ("square_and_rectangle.py", Label::Unknown),
            ("pyramid.rs", Label::Other),
            ("warm_up_count.py", Label::Unknown),
            ("warm-up/square_loop.py", Label::For(0)),
        ] {
            assert_eq!(catalogue.by_path(path), label, "{path}");
        }
        assert_eq!(catalogue.label("warm-up-count"), Label::Other);
    }
}
