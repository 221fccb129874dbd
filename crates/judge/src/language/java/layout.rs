//! A student's files, made fit for javac. Every line stays where it is.

use gridlab_syntax::{DefinitionKind, Edit, File, Node};

use super::outline::dotted_name;
use crate::language::{BuildFile, Source};

/// Has a line for each file, with the name of the class that the file is named for.
const CLASSES: &str = "classes.txt";
/// Is there if the program has shutdown hooks, which the runner must take from the JDK.
pub const HAS_HOOKS: &str = "has-hooks";

pub(super) fn lay_out(source: &Source) -> Vec<BuildFile> {
    let packages: Vec<String> =
        source.files().iter().filter_map(package).map(dotted_name).collect();
    let mut files = Vec::new();
    let mut classes = String::new();
    for (index, file) in source.files().iter().enumerate() {
        let edits = [out_of_package(file, &packages), for_robot(file)].concat();
        let fit = file.edited(&edits).unwrap_or_else(|| file.clone());
        let unnamed = if index == 0 { "Main".into() } else { format!("File{index}") };
        let class = public_class(file).unwrap_or(&unnamed);
        let folder = if index == 0 { ".".into() } else { format!("./file{index}") };
        files.push(BuildFile::unit(format!("{folder}/{class}.java"), fit.text()));
        classes.extend([class, "\n"]);
    }
    files.push(BuildFile::other(CLASSES, classes));
    files.extend(source.mentions("addShutdownHook").then(|| BuildFile::other(HAS_HOOKS, "")));
    files
}

/// The file's `package` statement.
pub(crate) fn package(file: &File) -> Option<Node<'_>> {
    file.nodes().find(|node| node.kind() == "package_declaration" && !node.has_error())
}

/// A class in a package could not see `Robot`. So all lose theirs, and their imports of each other.
fn out_of_package(file: &File, packages: &[String]) -> Vec<Edit> {
    let own_package = |path: &str| {
        let is_prefix = |package: &&String| {
            let rest = path.strip_prefix(package.as_str()).and_then(|rest| rest.strip_prefix('.'));
            rest.is_some_and(|class| !class.contains('.'))
        };
        packages.iter().find(is_prefix)
    };
    let imports = file.outline().imports.into_iter();
    let own = imports.filter(|import| own_package(&import.path).is_some());
    own.map(|import| import.node).chain(package(file)).map(Node::blanked).collect()
}

/// What lets the file find gridlab's robot, if it calls one and has none of its own.
fn for_robot(file: &File) -> Vec<Edit> {
    let outline = file.outline();
    let calls = ["canMove", "moveRobot"];
    let is_defined = |name: &&str| outline.find(DefinitionKind::Function, name).next().is_some();
    if !calls.iter().any(|name| file.mentions(name)) || calls.iter().any(is_defined) {
        return Vec::new();
    }
    // Editors offer this import for the name.
    let imports = outline.imports.iter().filter(|import| import.path == "java.awt.Robot");
    let classes = outline.find(DefinitionKind::Type, "Robot").filter(|class| {
        class.node.kind() == "class_declaration" && class.node.field("superclass").is_none()
    });
    let drivers = classes.map(|class| class.name.followed_by(" extends gridlab.Driver"));
    imports.map(|import| import.node.blanked()).chain(drivers).collect()
}

/// The class that the file must be named for. It rests on tokens, as newer Java may not parse.
fn public_class(file: &File) -> Option<&str> {
    const MAX_NAME_BYTES: usize = 200;
    let mut depth = 0;
    let mut is_public = false;
    let mut tokens = file.tokens().map(Node::text);
    while let Some(token) = tokens.next() {
        match token {
            "{" => (depth, is_public) = (depth + 1, false),
            "}" => depth -= 1,
            "public" => is_public = depth == 0,
            "class" | "enum" | "record" | "interface" | "@interface" if is_public => {
                let is_letter = |sign: char| sign.is_alphanumeric() || "_$".contains(sign);
                let is_name =
                    |name: &&str| name.len() <= MAX_NAME_BYTES && name.chars().all(is_letter);
                return tokens.next().filter(is_name);
            }
            _ => {}
        }
    }
    None
}
