//! The teacher's programs that `exercise.toml` names: a checker, a generator and drivers.

use std::panic::AssertUnwindSafe;

use gridlab_engine::ParseError;
use gridlab_messages::message;
use toml::Spanned;

use super::folder::{Folder, HELPER_FOLDERS};
use super::spec::{Spec, error_at};
use super::{Exercise, Kind, pictures};
use crate::protocol::Checker;
use crate::{Error, Language, Source};

const MAX_HEADERS: usize = 100;

/// A checker that is ready to be called.
#[derive(Debug)]
pub(crate) struct BuiltChecker {
    pub name: String,
    /// Each call starts afresh, so a panic in one cannot spoil the next.
    pub program: AssertUnwindSafe<Box<dyn Checker>>,
    /// Whether the judgement is for the teacher, who may see all that it says.
    pub reveal: bool,
}

fn normal(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches("./").to_owned()
}

/// The text of the file at `path`, with the headers that it includes from beside it pasted in.
/// Adds each file that it reads to `used`.
fn with_headers(folder: &Folder, path: &str, used: &mut Vec<String>) -> Option<String> {
    let text = folder.text(path)?;
    used.push(path.to_lowercase());
    let beside = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let mut whole = String::new();
    for (index, line) in text.lines().enumerate() {
        let include = pattern!(r#"^\s*#\s*include\s*"([^"]+\.h(?:pp)?)""#).captures(line);
        let header = include.map(|found| format!("{beside}{}", normal(&found[1])));
        let pasted = match header {
            Some(header) if used.contains(&header.to_lowercase()) => Some(String::new()),
            Some(header) if used.len() < MAX_HEADERS => with_headers(folder, &header, used),
            _ => None,
        };
        match pasted {
            Some(pasted) => whole += &format!("{pasted}#line {}\n", index + 2),
            None => whole.extend([line, "\n"]),
        }
    }
    Some(whole)
}

impl Spec {
    /// Every path that names a checker, a generator or a driver.
    fn helpers(&self) -> impl Iterator<Item = &Spanned<String>> {
        self.checker.iter().chain(&self.generator).chain(&self.drivers)
    }

    /// Refuses keys of such programs that do not fit the kind, or each other.
    pub(super) fn check_helpers(&self, text: &str) -> Result<(), ParseError> {
        let kind = *self.kind.get_ref();
        let is_plain = kind == Kind::Plain;
        let batch = self.groups.iter().find_map(|group| group.generate.first());
        let keys = [
            ("checker", is_plain, self.checker.as_ref().map(Spanned::span)),
            ("secret_checker", is_plain, self.secret_checker.then(|| self.kind.span())),
            ("generator", is_plain, self.generator.as_ref().map(Spanned::span)),
            ("generate", is_plain, batch.map(Spanned::span)),
            ("drivers", kind != Kind::Robot, self.drivers.first().map(Spanned::span)),
        ];
        for (key, fits, span) in keys {
            if let (false, Some(span)) = (fits, span) {
                let cause = message!("exercise-key-not-of-kind", kind = kind.name(), key);
                return Err(error_at(text, span, cause).help(message!("exercise-key-needs-plain")));
            }
        }
        if let (Some(_), Some(compare)) = (&self.checker, &self.compare) {
            let error = error_at(text, compare.span(), message!("cases-compare-and-checker"));
            return Err(error.help(message!("cases-compare-and-checker-help")));
        }
        if let (Some(_), Some(tolerance)) = (&self.checker, &self.tolerance) {
            let error =
                error_at(text, tolerance.span(), message!("exercise-tolerance-with-checker"));
            return Err(error.help(message!("exercise-tolerance-with-checker-help")));
        }
        match (&self.generator, batch, &self.answers) {
            (Some(generator), None, _) => {
                let error = error_at(text, generator.span(), message!("exercise-generator-unused"));
                Err(error.help(message!("exercise-generator-unused-help")))
            }
            (None, _, Some(answers)) if !is_plain => {
                let error = error_at(text, answers.span(), message!("exercise-answers-unused"));
                Err(error.help(message!("exercise-answers-unused-help")))
            }
            _ => Ok(()),
        }
    }
}

/// The paths, in lower case, of the programs that are `named` and of their headers.
fn files_of<'a>(folder: &Folder, named: impl Iterator<Item = &'a Spanned<String>>) -> Vec<String> {
    let mut used = Vec::new();
    for path in named {
        with_headers(folder, &normal(path.get_ref()), &mut used);
    }
    used
}

/// Drops the programs that `spec` does not name. They may be anything, such as students' work.
pub(super) fn drop_unnamed(folder: &mut Folder, spec: &Spec) {
    let mut used = files_of(folder, spec.helpers());
    used.extend(pictures::named_in(folder.files()).iter().map(|path| path.to_lowercase()));
    folder.retain(|path| Folder::is_always_part(path) || used.contains(&path.to_lowercase()));
}

impl Exercise {
    fn helper(&self, named: &Spanned<String>) -> Result<Source, Error> {
        let name = normal(named.get_ref());
        let Some(language) = Language::of_name(&name) else {
            let endings: Vec<_> =
                Language::EVERY.iter().map(|language| language.extension()).collect();
            let help = message!("exercise-not-a-program-help", endings = endings.join(", ."));
            return Err(self.error_at(named.span(), message!("exercise-not-a-program"), help));
        };
        let text = match language {
            Language::Cpp | Language::C => with_headers(&self.folder, &name, &mut Vec::new()),
            _ => self.folder.text(&name),
        };
        let text = text.ok_or_else(|| {
            let help = message!("exercise-no-such-file-help", folders = HELPER_FOLDERS.join("/, "));
            self.error_at(named.span(), message!("exercise-no-such-file"), help)
        })?;
        Source::new(&name, &text, Some(language))
    }

    /// The program that rules on each output, in place of a comparison.
    pub fn checker(&self) -> Result<Option<Source>, Error> {
        self.spec.checker.as_ref().map(|named| self.helper(named)).transpose()
    }

    /// The program that makes inputs.
    pub fn generator(&self) -> Result<Option<Source>, Error> {
        self.spec.generator.as_ref().map(|named| self.helper(named)).transpose()
    }

    /// The programs that call a student's function: at most one in each language.
    pub fn drivers(&self) -> Result<Vec<Source>, Error> {
        let mut drivers: Vec<Source> = Vec::new();
        for named in &self.spec.drivers {
            let driver = self.helper(named)?;
            if drivers.iter().any(|other| other.language == driver.language) {
                let cause =
                    message!("exercise-second-driver", language = driver.language.to_string());
                return Err(self.error_at(
                    named.span(),
                    cause,
                    message!("exercise-second-driver-help"),
                ));
            }
            drivers.push(driver);
        }
        Ok(drivers)
    }

    /// The solution that answers generated inputs, and those with no expected output. A checker may need none.
    pub fn answering_solution(&self) -> Result<Option<Source>, Error> {
        if let Some(named) = &self.spec.answers {
            let name = normal(named.get_ref());
            let paths = [format!("solutions/{name}"), name];
            let is_named = |solution: &Source| {
                paths.iter().any(|path| path.eq_ignore_ascii_case(solution.name()))
            };
            return self.solutions().find(is_named).map(Some).ok_or_else(|| {
                let cause = message!("exercise-no-such-solution");
                self.error_at(named.span(), cause, message!("exercise-no-such-solution-help"))
            });
        }
        match (self.solutions().next(), &self.spec.generator, &self.spec.checker) {
            (None, Some(generator), None) => Err(self.error_at(
                generator.span(),
                message!("exercise-no-answers"),
                message!("exercise-no-answers-help"),
            )),
            (first, ..) => Ok(first),
        }
    }

    /// Fails unless each program that is named is there.
    pub(super) fn find_helpers(&self) -> Result<(), Error> {
        self.checker()?;
        self.generator()?;
        self.drivers()?;
        self.answering_solution().map(drop)
    }

    /// The paths, in lower case, of the programs that the students' copy needs.
    pub(super) fn public_helpers(&self) -> Vec<String> {
        let checker = self.spec.checker.iter().filter(|_| !self.spec.secret_checker);
        files_of(&self.folder, checker.chain(&self.spec.drivers))
    }

    /// Whether this is a students' copy, and the checker was kept out of it.
    pub fn lacks_checker(&self) -> bool {
        self.spec.secret_checker && self.spec.checker.is_none()
    }
}
