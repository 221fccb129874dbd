//! Lines of a program's files, as tools name them and as a report does.
//!
//! Compilers and runners call the main file `program.EXT` and file number N `program-N.EXT`. So a
//! build does not depend on what a student calls a file, and no name needs quoting.

use gridlab_messages::{Message, message};
use gridlab_syntax::Location;
use regex_lite::{Captures, Regex};

use super::Source;

/// A file's build name and perhaps its line, as in `program-2.cpp:7` or `"program.py", line 7`.
fn mention() -> &'static Regex {
    pattern!(r#"\bprogram(?:-(\d+))?\.(\w+)((?::|", line )(\d+))?"#)
}

fn file_of(mention: &Captures) -> Option<usize> {
    mention.get(1).map_or(Some(0), |number| number.as_str().parse().ok())
}

/// The lines that a tool's `text` names in files that end in `extension`.
pub fn locations_in(text: &str, extension: &str) -> impl Iterator<Item = Location> {
    let mentions = mention().captures_iter(text).filter(move |found| &found[2] == extension);
    mentions.filter_map(|found| {
        let line = found.get(4)?.as_str().parse().ok().filter(|&line| line > 0)?;
        Some(Location { file: file_of(&found)?, line })
    })
}

impl Source {
    /// What compilers and runners call the file with this index.
    pub fn build_name(&self, file: usize) -> String {
        let extension = self.language.extension();
        match file {
            0 => format!("program.{extension}"),
            _ => format!("program-{file}.{extension}"),
        }
    }

    /// The lines that a tool's `text` names in its files. One past a file's end is a driver's.
    pub fn locations_in(&self, text: &str) -> impl Iterator<Item = Location> {
        let all = locations_in(text, self.language.extension());
        all.filter(|location| location.file < self.files().len())
    }

    /// A tool's `text`, with the files' own names in the place of their build names.
    pub fn with_own_names(&self, text: &str) -> String {
        let renamed = |found: &Captures| {
            let file = file_of(found).and_then(|index| self.files().get(index));
            match file.filter(|_| &found[2] == self.language.extension()) {
                Some(file) => [file.name(), found.get(3).map_or("", |line| line.as_str())].concat(),
                None => found[0].into(),
            }
        };
        mention().replace_all(text, renamed).into_owned()
    }

    /// A line of the file of this name, or with no name of the main file.
    pub fn location(&self, name: Option<&str>, line: u32) -> Option<Location> {
        let index = |name| self.files().iter().position(|file| file.name() == name);
        Some(Location { file: name.map_or(Some(0), index)?, line })
    }

    /// The name of the file that `location` is in, unless that is the main one.
    pub fn other_file_at(&self, location: Location) -> Option<&str> {
        self.other_files().nth(location.file.checked_sub(1)?)
    }

    /// The text of a line, if the program has it.
    pub fn line_text(&self, location: Location) -> Option<&str> {
        self.files().get(location.file)?.line(location.line)
    }

    /// Such as "line 7", or outside the main file "line 7 of shapes.py".
    pub fn line_name(&self, location: Location) -> Message {
        match self.other_file_at(location) {
            Some(file) => message!("source-line-of-file", line = location.line, file),
            None => message!("source-line", line = location.line),
        }
    }
}

#[test]
fn a_tools_names_lead_to_the_files() {
    let mut source = Source::new("program-1.py", "", None).unwrap();
    source.add_file("b.py", &Source::new("lib/b.py", "", None).unwrap());
    let text = "program.py:3: \"program-1.py\", line 4; program-2.py:5 program.o:6 program-1.py";
    let own = "program-1.py:3: \"lib/b.py\", line 4; program-2.py:5 program.o:6 lib/b.py";
    assert_eq!(source.with_own_names(text), own);
    let locations: Vec<Location> = source.locations_in(text).collect();
    assert_eq!(locations, [Location::in_main(3), Location { file: 1, line: 4 }]);
}
