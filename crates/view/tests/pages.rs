//! The pages, with no server.

use std::sync::Arc;
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_engine::checkers::Endgames;
use gridlab_view::pages::opening::{Opened, Upload, open, zip};
use gridlab_view::pages::{Form, Services, Status, Visit};

struct Patient {
    withholds_formula: bool,
}

impl Services for Patient {
    fn watch(&self) -> &dyn Watch {
        &()
    }

    fn timer(&self, _: Duration) -> Box<dyn Watch> {
        Box::new(())
    }

    fn seed(&self) -> u64 {
        7
    }

    fn endgames(&self) -> Option<Arc<Endgames>> {
        None
    }

    fn has_program(&self) -> bool {
        true
    }

    fn withholds_formula(&self) -> bool {
        self.withholds_formula
    }
}

fn visit(query: &str) -> Visit<'static> {
    Visit { form: Form::read(query), file: &[], services: &Patient { withholds_formula: false } }
}

#[test]
fn every_link_is_relative_and_leads_to_a_page_or_a_file() {
    for name in gridlab_view::pages::topic_names().chain(["", "program", "nowhere"]) {
        let page = gridlab_view::pages::page(name, &visit(""));
        assert_eq!(page.status == Status::NoSuchPage, name == "nowhere");
        for rest in page.html.split("href=\"").skip(1).chain(page.html.split("src=\"").skip(1)) {
            let path = rest.split(['"', '?', '#']).next().unwrap();
            let is_file = match path.strip_prefix("./") {
                Some(file) => match file.strip_prefix("assets/") {
                    Some(asset) => gridlab_view::sheet::asset(asset).is_some(),
                    None => ["", "program"].contains(&file) || gridlab_view::pages::is_topic(file),
                },
                None => path.is_empty(),
            };
            assert!(is_file, "{name}: {path}");
        }
    }
}

#[test]
fn a_reply_depends_only_on_the_seed() {
    let reply = || {
        gridlab_view::pages::fragment("checkers", &visit("moves=11-15&level=beginner&act=reply"))
    };
    assert!(reply().unwrap().contains("White played"));
    assert_eq!(reply(), reply());
}

#[test]
fn the_front_page_shows_no_strategy_that_is_withheld() {
    let paths = |withholds_formula| {
        let services = &Patient { withholds_formula };
        let page = gridlab_view::pages::page("", &Visit { services, ..visit("") });
        page.html.matches("path from").count()
    };
    assert_eq!((paths(false), paths(true)), (2, 1));
}

#[test]
fn a_shape_shows_its_least_moves_or_what_is_wrong() {
    let shown = |query| gridlab_view::pages::fragment("shape", &visit(query)).unwrap();
    let stairs = shown("");
    assert!(stairs.contains("The least is 2n - 4 moves from n = 3 on"));
    assert!(offered("").unwrap().shape().is_some());

    let broken = shown("room=x==y");
    assert!(broken.contains("not connected") && broken.contains("<svg"));
    assert!(!broken.contains("data-bytes") && !shown("room=<b>").contains("<b>"));
}

/// The exercise that the page of a shape offers.
fn offered(query: &str) -> Option<gridlab_judge::Exercise> {
    let html = gridlab_view::pages::fragment("shape", &visit(query)).unwrap();
    let bytes = html.split("data-bytes=\"").nth(1)?.split('"').next()?;
    let zip: Vec<u8> = bytes.split(',').map(|byte| byte.parse().unwrap()).collect();
    Some(gridlab_judge::Exercise::from_zip("shape.zip", &zip).unwrap())
}

#[test]
fn each_shape_has_a_name_of_its_own() {
    let name = |query| offered(query).unwrap().name().to_owned();
    assert_eq!(name("sizes=3"), name("sizes=3&room=x+%2B+y+<+n"));
    assert_ne!(name("sizes=3"), name("sizes=3&room=y+<=+x"));
}

#[test]
fn a_shape_that_breaks_at_a_larger_size_is_offered_only_up_to_there() {
    let cut_in_two = "sizes=3&height=1&room=x+!=+6";
    assert!(offered(cut_in_two).is_none());
    assert!(gridlab_view::pages::fragment("shape", &visit(cut_in_two)).unwrap().contains("n = 8"));
    assert!(offered(&format!("{cut_in_two}&largest=6")).is_some());
}

#[test]
fn a_shapes_worlds_have_their_sizes_as_captions() {
    assert!(gridlab_view::pages::page("shape", &visit("")).html.contains("<h3>n = 2</h3>"));
}

fn uploads(files: &[(&str, &str)]) -> Vec<Upload> {
    files.iter().map(|&(path, text)| Upload { path: path.into(), bytes: text.into() }).collect()
}

fn names(opened: &Opened) -> Vec<&str> {
    opened.files.iter().map(|file| file.name.as_str()).collect()
}

const MAIN: (&str, &str) = ("main.cpp", "#include \"walk.h\"\nint main() { walk(); }\n");
const HEADER: (&str, &str) = ("walk.h", "void walk();\n");
const WALK: (&str, &str) = ("walk.cpp", "#include \"walk.h\"\nvoid walk() {}\n");

#[test]
fn several_files_open_with_the_main_one_first_and_survive_their_zip() {
    let unused = ("old.cpp", "int unused() { return 1; }\n");
    let opened = open(uploads(&[WALK, ("a.pdf", "%PDF\0"), HEADER, unused, MAIN]), &[]).unwrap();
    assert_eq!(names(&opened), ["main.cpp", "walk.h", "walk.cpp"]);
    let note =
        "Opened main.cpp and 2 other files. The program does not use old.cpp, so that is left out.";
    assert_eq!(opened.note.to_string(), note);

    let zip = Upload { path: "queens.ZIP".into(), bytes: zip("queens", &opened.files).unwrap() };
    assert_eq!(open(vec![zip], &[]).unwrap().files, opened.files);
}

#[test]
fn a_module_that_tests_itself_is_a_part_of_the_program_that_imports_it() {
    let module = ("lab/shapes/side.py", "def side(): return 1\nprint(side())\n");
    let main = ("lab/count.py", "from shapes.side import side\nprint(side())\n");
    assert_eq!(
        names(&open(uploads(&[module, main]), &[]).unwrap()),
        ["count.py", "shapes/side.py"]
    );
}

#[test]
fn a_file_joins_the_program_that_needs_it_and_replaces_any_other() {
    let alone = open(uploads(&[MAIN]), &[]).unwrap().files;
    let whole = open(uploads(&[HEADER, WALK]), &alone).unwrap();
    assert_eq!(names(&whole), ["main.cpp", "walk.h", "walk.cpp"]);
    let newer = open(uploads(&[("walk (1).h", "void walk(); // Newer\n")]), &whole.files).unwrap();
    assert_eq!(names(&newer), names(&whole));
    assert!(newer.files[1].text.contains("Newer"));
    assert_eq!(open(uploads(&[MAIN]), &whole.files).unwrap().files, whole.files);
    let other = open(uploads(&[("main.cpp", "int main() {}\n")]), &whole.files).unwrap();
    assert_eq!(names(&other), ["main.cpp"]);
}

#[test]
fn what_is_not_one_program_is_refused_by_name() {
    let refusal = |files| open(uploads(files), &[]).unwrap_err().to_string();
    assert!(refusal(&[("a.py", "print(1)"), ("b.py", "print(2)")]).contains("a.py and b.py"));
    assert!(refusal(&[("a.zip", "PK")]).contains("a.zip cannot be read as a zip"));
    assert!(refusal(&[("a.pdf", "%PDF\0")]).contains("a.pdf is not a program's text"));
}
