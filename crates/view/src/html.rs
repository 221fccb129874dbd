//! Self-contained pages, from the templates and the page's files.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use minijinja::{Environment, Value, context};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_filter("points", crate::report::words::points);
    environment.set_formatter(|out, _, value| {
        let text = if value.is_none() { String::new() } else { value.to_string() };
        Ok(out.write_str(&if value.is_safe() { text } else { crate::markup::escape(&text) })?)
    });
    for file in TEMPLATES.files() {
        let (name, text) = file.path().to_str().zip(file.contents_utf8()).expect("it is text");
        environment.add_template(name, text).expect("the template is valid");
    }
    environment
});

fn file(name: &str) -> &'static str {
    PAGE.get_file(name).and_then(|file| file.contents_utf8()).expect("the file is embedded")
}

/// Fills in `template`, with the theme, its own `styles` and the `modules` inside it.
///
/// A file on disk cannot import, so the modules are joined into one: list each after its imports.
pub(crate) fn render(template: &str, styles: &str, modules: &[&str], data: Value) -> String {
    let lines = modules.iter().flat_map(|name| file(name).lines());
    let script: String =
        lines.filter(|line| !line.starts_with("import ")).flat_map(|it| [it, "\n"]).collect();
    let style = [file("theme.css"), crate::svg::STYLE, file(styles)].concat();
    let [script, style] = [script, style].map(Value::from_safe_string);
    let template = ENVIRONMENT.get_template(template).expect("the template is embedded");
    template.render(context! { script, style, ..data }).expect("the data fits the template")
}

/// JSON that cannot end the `<script>` element that holds it.
pub(crate) fn script_data(data: &impl serde::Serialize) -> Value {
    let json = serde_json::to_string(data).expect("plain data can be written");
    Value::from_safe_string(json.replace('<', "\\u003c"))
}
