//! The catalogue's messages in templates.

use gridlab_messages::{Argument, Message};
use minijinja::value::Kwargs;
use minijinja::{Error, Value};

use crate::markup::escape;

/// The templates' `say`: an id, and arguments by name.
///
/// A message whose id ends in `-html` is markup, with text in its places.
pub(crate) fn in_template(id: String, values: Kwargs) -> Result<Value, Error> {
    let is_markup = id.ends_with("-html");
    let mut arguments = Vec::new();
    for name in values.args() {
        let value: Value = values.get(name)?;
        let argument = match i128::try_from(value.clone()) {
            Ok(number) if value.is_integer() => Argument::Number(number),
            _ if is_markup && !value.is_safe() => Argument::Text(escape(&value.to_string())),
            _ => Argument::Text(value.to_string()),
        };
        arguments.push((name.to_owned().into(), argument));
    }
    let text = Message::new(id, arguments).to_string();
    Ok(if is_markup { Value::from_safe_string(text) } else { Value::from(text) })
}
