use gridlab_messages::message;
use gridlab_text::{shorten, suggest};
use gridlab_tutor::Rule;
use gridlab_view::rules;
use serde_json::{Value, json};

use crate::error::{Answer, CommandError, CommandResult};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    rule: Option<String>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        match self.rule {
            Some(id) => {
                let rule = Rule::named(&id.trim().to_lowercase()).ok_or_else(|| unknown(&id))?;
                output.show(&json!({"rules": [in_full(rule)]}), || rules::text(rule))?;
            }
            None => {
                let all: Vec<Value> = Rule::all().iter().map(in_brief).collect();
                output.show(&json!({"rules": all}), rules::list)?;
            }
        }
        Ok(Answer::Yes)
    }
}

fn unknown(id: &str) -> CommandError {
    let help = match suggest(id, Rule::all().iter().map(|rule| rule.id)) {
        Some(meant) => message!("explain-did-you-mean", meant),
        None => message!("explain-see-list"),
    };
    CommandError::input(message!("explain-no-rule", id = shorten(id, 60))).help(help)
}

fn in_brief(rule: &'static Rule) -> Value {
    json!({"id": rule.id, "languages": rule.languages(), "summary": rule.summary()})
}

fn in_full(rule: &'static Rule) -> Value {
    let examples = rule.examples.iter().map(|example| {
        json!({"language": example.language, "wrong": example.wrong, "right": example.right})
    });
    let mut value = in_brief(rule);
    value["explanation"] = json!(rule.explanation());
    value["examples"] = examples.collect();
    value
}
