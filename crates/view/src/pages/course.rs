//! A course, as the static site shows it to a student.

/// The zip that the site opens when its address names none.
const DEFAULT_ZIP: &str = "course.zip";

/// The address of the course in the zip `file`, from the site's folder.
pub fn link(file: &str) -> String {
    if file == DEFAULT_ZIP {
        return "index.html".into();
    }
    let query = serde_urlencoded::to_string([("course", file)]).expect("it is text");
    format!("index.html?{query}")
}
