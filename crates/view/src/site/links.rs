/// How pages name each other, and the files that they load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Links {
    /// The address of the front page, from the page at hand: `./`, `../` or `/`.
    pub root: String,
    /// What follows a page's name: nothing on a server, `.html` among files.
    pub extension: &'static str,
}

impl Default for Links {
    /// For a server's own root.
    fn default() -> Self {
        Self { root: "/".into(), extension: "" }
    }
}
