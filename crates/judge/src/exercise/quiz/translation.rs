//! `quiz.es.toml`: a quiz's words in another locale. What is right stays with `quiz.toml`.

use gridlab_engine::ParseError;
use gridlab_messages::message;
use serde::{Deserialize, Serialize};
use toml::Value;

use super::read::as_text;
use super::{Key, Quiz};
use crate::exercise::markdown::without_comments;
use crate::exercise::spec::toml_error;

/// Other keys are passed over, so that a translated copy of `quiz.toml` serves.
#[derive(Serialize, Deserialize)]
pub(crate) struct Translation {
    #[serde(default, rename = "question")]
    questions: Vec<Words>,
}

#[derive(Serialize, Deserialize)]
struct Words {
    text: String,
    choices: Option<Vec<Value>>,
    explanation: Option<String>,
}

impl Translation {
    pub fn read(text: &str) -> Result<Self, ParseError> {
        toml::from_str(text).map_err(|error| toml_error(text, &error))
    }

    /// As the students' copy holds it.
    pub fn public(mut self) -> String {
        for words in &mut self.questions {
            words.text = without_comments(&words.text);
            words.explanation = words.explanation.as_deref().map(without_comments);
        }
        toml::to_string(&self).expect("it is plain data")
    }

    pub fn apply(self, mut quiz: Quiz) -> Result<Quiz, ParseError> {
        let help = || message!("exercise-quiz-translation-help");
        let (found, wanted) = (self.questions.len(), quiz.questions.len());
        if found != wanted {
            let cause = message!("exercise-quiz-translation-questions", found, wanted);
            return Err(ParseError::new(cause).help(help()));
        }
        for (index, (question, words)) in quiz.questions.iter_mut().zip(self.questions).enumerate()
        {
            question.text = words.text.trim().into();
            if let Some(explanation) = words.explanation {
                question.explanation = explanation.trim().into();
            }
            match (&mut question.key, words.choices) {
                // What a program prints is the same in every locale.
                _ if question.from.is_some() => {}
                (_, None) => {}
                (Key::Choice { choices, .. }, Some(own)) if own.len() == choices.len() => {
                    *choices = own.iter().map(as_text).collect();
                }
                _ => {
                    let cause = message!("exercise-quiz-translation-choices", number = index + 1);
                    return Err(ParseError::new(cause).help(help()));
                }
            }
        }
        Ok(quiz)
    }
}
