//! HTML from the templates and the page's files.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use gridlab_messages::{Locale, message};
use include_dir::{Dir, include_dir};
use minijinja::{Environment, Value, context};

use crate::markup::{escape, marked, stopped};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_filter("points", crate::numbers::points);
    environment.add_filter("grouped", |number: u64| crate::terminal::grouped(number));
    environment.add_filter("message", |text: Option<&str>| {
        Value::from_safe_string(marked(&stopped(text.unwrap_or_default())))
    });
    environment.add_function("locale", || Locale::current().tag());
    environment.add_function("locales", locales);
    environment.add_function("json", |value: Value| {
        serde_json::to_string(&value).expect("it is plain data")
    });
    environment.add_function("say", crate::say::in_template);
    environment.set_formatter(|out, _, value| {
        let text = if value.is_none() { String::new() } else { value.to_string() };
        Ok(out.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    for file in TEMPLATES.files().chain(TEMPLATES.dirs().flat_map(Dir::files)) {
        let (name, text) = file.path().to_str().zip(file.contents_utf8()).expect("it is text");
        environment.add_template(name, text).expect("the template is valid");
    }
    environment
});

/// Each locale's tag, and its name for itself.
fn locales() -> Value {
    let name = |locale: Locale| locale.scope(|| message!("locale-name").to_string());
    let named: BTreeMap<_, _> =
        Locale::all().into_iter().map(|locale| (locale.tag(), name(locale))).collect();
    Value::from_serialize(Vec::from_iter(named))
}

/// The module that `assets/messages.d.ts` describes, in the current locale.
fn messages_module() -> &'static str {
    static MADE: Mutex<Vec<(Locale, &str)>> = Mutex::new(Vec::new());
    let locale = Locale::current();
    let mut made = MADE.lock().expect("no holder panics");
    if let Some((_, module)) = made.iter().find(|(other, _)| *other == locale) {
        return module;
    }
    let tag = script_data(&locale.tag());
    let messages = script_data(&gridlab_messages::for_scripts());
    let module = format!("export const LOCALE = {tag};\nexport const MESSAGES = {messages};\n");
    let module = &*module.leak();
    made.push((locale, module));
    module
}

/// The embedded file `assets/NAME`, if there is one.
pub(crate) fn find(name: &str) -> Option<&'static str> {
    if name == "messages.js" {
        return Some(messages_module());
    }
    ASSETS.get_file(name)?.contents_utf8()
}

fn file(name: &str) -> &'static str {
    find(name).expect("the file is embedded")
}

/// Adds a module to `script`, after those that it imports and that are not yet `joined`.
fn join<'a>(name: &'a str, joined: &mut Vec<&'a str>, script: &mut String) {
    if joined.contains(&name) {
        return;
    }
    joined.push(name);
    for line in file(name).lines() {
        match line.strip_prefix("import ").and_then(|import| import.split('"').nth(1)) {
            Some(path) => join(path.trim_start_matches("./"), joined, script),
            None => script.extend([line, "\n"]),
        }
    }
}

/// The `modules` and all that they import, as one.
pub(crate) fn script(modules: &[&str]) -> String {
    let (mut joined, mut script) = (Vec::new(), String::new());
    modules.iter().for_each(|name| join(name, &mut joined, &mut script));
    script
}

/// Fills in `template` as it stands.
pub(crate) fn fill(template: &str, data: Value) -> String {
    let template = ENVIRONMENT.get_template(template).expect("the template is embedded");
    template.render(data).expect("the data fits the template")
}

/// Fills in `template`, with the theme, its own `styles` and the `modules` inside it.
///
/// A file on disk cannot import, so the modules are joined into one, and share their names.
pub(crate) fn render(template: &str, styles: &[&str], modules: &[&str], data: Value) -> String {
    let own = styles.iter().map(|name| file(name));
    let style = [file("theme.css"), crate::svg::STYLE].into_iter().chain(own).collect();
    let [script, style] = [script(modules), style].map(Value::from_safe_string);
    fill(template, context! { script, style, ..data })
}

/// JSON that cannot end the `<script>` element that holds it.
pub(crate) fn script_data(data: &impl serde::Serialize) -> Value {
    let json = serde_json::to_string(data).expect("plain data can be written");
    Value::from_safe_string(json.replace('<', "\\u003c"))
}
