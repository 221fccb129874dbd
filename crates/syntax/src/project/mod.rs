//! Which of the files that lie around a main file belong to its program.

mod classes;
mod headers;
mod modules;
mod paths;

pub use self::paths::{base_name, original_name, stem};
use self::paths::{folder, route};
use crate::{File, Outline, Program};

/// More ways to put a program together than this are not looked for.
const MAX_WAYS: usize = 8;

/// How the files of a language find each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linking {
    /// By including headers, and by defining what those declare, as in C.
    Headers,
    /// By naming classes, as in Java.
    Classes,
    /// By importing modules that could also be run, as in Python.
    Imports,
    /// By declaring modules, as in Rust.
    Declarations,
}

/// The files among which programs are looked for. Their names are paths with `/` between the parts.
pub struct Project<'a> {
    members: Vec<Member<'a>>,
    linking: Linking,
}

struct Member<'a> {
    file: &'a File,
    outline: Outline<'a>,
    has_main: bool,
}

/// A file of a program, and where the program looks for it.
#[derive(Clone)]
struct Part<'a> {
    member: &'a Member<'a>,
    path: String,
}

impl<'a> Project<'a> {
    /// A project of `files`, which are all in a language with this `linking`.
    pub fn new(files: &'a [File], linking: Linking) -> Self {
        let member =
            |file: &'a File| Member { file, outline: file.outline(), has_main: file.has_main() };
        Self { members: files.iter().map(member).collect(), linking }
    }

    /// The file called `main` with all that it needs: one program for each way to choose those.
    ///
    /// Of several files that would do, one is passed over only if another is nearer to the main
    /// file, so that its folder is on the way there.
    pub fn programs(&self, main: &str) -> Vec<Program> {
        let Some(main) = self.members.iter().find(|member| member.file.name() == main) else {
            return Vec::new();
        };
        let mut unfinished = vec![vec![Part::by_name(main)]];
        let mut programs: Vec<Program> = Vec::new();
        while let Some(taken) = unfinished.pop() {
            let room = MAX_WAYS - programs.len() - unfinished.len();
            let offers = nearest(self.next_need(&taken), folder(main.file.name()));
            if offers.is_empty() {
                programs.push(program_of(&taken));
            }
            for offer in offers.into_iter().take(room).rev() {
                unfinished.push([&taken[..], &[offer]].concat());
            }
        }
        programs
    }

    /// The files that would meet one need of those `taken`. None if no need can be met.
    fn next_need<'b>(&'b self, taken: &[Part<'b>]) -> Vec<Part<'b>> {
        let mut free: Vec<&Member> = self.members.iter().collect();
        free.retain(|member| taken.iter().all(|part| !std::ptr::eq(part.member, *member)));
        match self.linking {
            Linking::Headers => headers::next_need(taken, &free),
            Linking::Classes => classes::next_need(taken, &free),
            Linking::Imports => modules::next_need(taken, &free, modules::imported),
            Linking::Declarations => modules::next_need(taken, &free, modules::declared),
        }
    }
}

impl<'a> Part<'a> {
    /// For a language whose files are built side by side.
    fn by_name(member: &'a Member<'a>) -> Self {
        Self { member, path: original_name(base_name(member.file.name())) }
    }

    fn name(&self) -> &'a str {
        self.member.file.name()
    }
}

fn nearest<'a>(offers: Vec<Part<'a>>, home: &str) -> Vec<Part<'a>> {
    let is_nearer = |one: &Part, other: &Part| {
        let [short, long] = [one, other].map(|part| route(home, folder(part.name())));
        let mut steps = long.iter();
        short.len() < long.len() && short.iter().all(|step| steps.any(|other| other == step))
    };
    let is_nearest = |offer: &&Part| !offers.iter().any(|other| is_nearer(other, offer));
    offers.iter().filter(is_nearest).cloned().collect()
}

fn program_of(parts: &[Part]) -> Program {
    let mut program = Program::new(parts[0].member.file.clone());
    for part in &parts[1..] {
        program.add(part.member.file.with_path(&part.path));
    }
    program
}

/// The first of some needs that has any offer.
fn first_met<'a>(mut needs: impl Iterator<Item = Vec<Part<'a>>>) -> Vec<Part<'a>> {
    needs.find(|offers| !offers.is_empty()).unwrap_or_default()
}
