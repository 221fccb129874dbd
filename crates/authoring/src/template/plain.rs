//! An exercise that reads and prints.

use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::message;
use toml::Value;

/// An exercise with expected outputs, whose few cases a teacher replaces.
pub fn plain(name: &str) -> Result<Exercise, Error> {
    let title = message!("cases-draft-sum-title");
    let spec = format!(
        "format = 1\ntitle = {}\nkind = \"plain\"\ncompare = \"answer\"\n\n[points]\nefficiency = 0\nclaim = 0\n\n\
             [[group]]\nname = \"all\"\npoints = 100\nfiles = [\"cases\"]\n",
        Value::from(title.to_string())
    );
    let statement = format!("# {title}\n\n{}\n", message!("cases-draft-sum-statement"));
    let mut files = vec![(SPEC_FILE.to_owned(), spec), ("statement.md".into(), statement)];
    for (case, n) in (1..).zip([4, 7, 12, 100]) {
        files.push((format!("cases/{case}.in"), format!("{n}\n")));
        files.push((format!("cases/{case}.out"), format!("{}\n", n * (n + 1) / 2)));
    }
    Exercise::from_files(name, files.into_iter().map(|(path, text)| (path, text.into_bytes())))
}
