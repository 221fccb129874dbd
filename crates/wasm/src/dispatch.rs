//! The operations that JavaScript can ask for.

use std::collections::BTreeMap;

use gridlab_judge::{Language, Source};
use gridlab_messages::Locale;
use serde::Deserialize;
use serde_json::{Value, json};

#[cfg(feature = "class")]
use crate::author;
use crate::host::JournalHost;
use crate::journal::Journal;
use crate::judging::{self, Attempt, Job, Judged};
use crate::pages::{self, Question};
use crate::problem::Problem;
use crate::recipe::Recipe;
use crate::worker::Worker;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
enum Operation {
    /// Replays a journal. Gives `{"done": report}`, and keeps the judgement; or what is missing.
    Judge { job: Job, journal: Journal },
    /// Replays a journal, and runs the cases that follow. Only the sandbox can.
    Play { job: Job, journal: Journal },
    /// As `Judge`, for a run that may be traced. It gives what a page's stepper takes, or as a
    /// `document` that of `run --json`, and keeps nothing.
    Alone { job: Job, journal: Journal, document: bool },
    /// As `Play`, for the same.
    PlayAlone { job: Job, journal: Journal },
    /// What `author.html` asks.
    #[cfg(feature = "class")]
    Author { question: author::Question },
    /// As `Judge`, for its work on a teacher's programs.
    #[cfg(feature = "class")]
    AuthorJudge { job: author::Job, journal: Journal },
    /// As `Play`, for the same.
    #[cfg(feature = "class")]
    AuthorPlay { job: author::Job, journal: Journal },
    /// How to build a program.
    Recipe { language: Language, text: String },
    /// Adds a locale from its folder's files, and may make it the reader's.
    Locale { tag: String, files: BTreeMap<String, String>, choose: bool },
    /// The scripts' messages, when the site is built.
    Messages,
    /// What a page asks.
    Page(Question),
    /// A step in the grading of a class.
    #[cfg(feature = "class")]
    Class(crate::class::Step),
}

/// What a worker keeps between requests.
#[derive(Default)]
pub struct Lab {
    judged: Option<Judged>,
    #[cfg(feature = "class")]
    grading: Option<crate::class::Run>,
    #[cfg(feature = "class")]
    moodle: crate::class::Desk,
}

impl Lab {
    /// The last judgement that was finished.
    pub fn judged(&self) -> Option<&Judged> {
        self.judged.as_ref()
    }

    /// Answers a request with `{"value": ...}` or `{"error": {"message": ..., "help": ...}}`.
    /// `bytes` is a file that goes with it, or empty.
    pub fn dispatch(&mut self, request: &[u8], bytes: &[u8], worker: &'static dyn Worker) -> Value {
        match self.operate(request, bytes, worker) {
            // The macro would copy it, and a trace is large.
            Ok(value) => Value::from_iter([("value", value)]),
            Err(problem) => json!({ "error": problem }),
        }
    }

    fn operate(
        &mut self,
        request: &[u8],
        bytes: &[u8],
        worker: &'static dyn Worker,
    ) -> Result<Value, Problem> {
        Ok(match serde_json::from_slice(request)? {
            Operation::Judge { job, journal } => {
                match judging::attempt(&job, bytes, &JournalHost::new(journal, None), &())? {
                    Attempt::Lacks(need) => json!(need),
                    Attempt::Done(judged) => {
                        let judgement = &self.judged.insert(*judged).judgement;
                        json!({ "done": judgement.report, "awaitsHelp": judgement.awaits_help() })
                    }
                }
            }
            Operation::Play { job, journal } => {
                // The trusted worker comes to the same end, or the same error, from the records.
                let host = JournalHost::new(journal, Some(worker));
                json!(judging::attempt(&job, bytes, &host, worker).is_ok())
            }
            Operation::Locale { tag, files, choose } => {
                let locale = Locale::add(&tag, files);
                json!(choose.then(|| locale.choose()))
            }
            Operation::Alone { job, journal, document } => {
                match judging::attempt_alone(&job, bytes, &JournalHost::new(journal, None), &())? {
                    Err(need) => json!(need),
                    Ok(alone) if document => json!(alone.document()),
                    Ok(alone) => gridlab_view::report::stepping::data(&alone),
                }
            }
            Operation::PlayAlone { job, journal } => {
                let host = JournalHost::new(journal, Some(worker));
                json!(judging::attempt_alone(&job, bytes, &host, worker).is_ok())
            }
            #[cfg(feature = "class")]
            Operation::Class(step) => {
                crate::class::take(step, bytes, &mut self.grading, &mut self.moodle, worker)?
            }
            #[cfg(feature = "class")]
            Operation::Author { question } => author::answer(question, bytes),
            #[cfg(feature = "class")]
            Operation::AuthorJudge { job, journal } => {
                author::attempt(job, &JournalHost::new(journal, None), &())
            }
            #[cfg(feature = "class")]
            Operation::AuthorPlay { job, journal } => {
                author::attempt(job, &JournalHost::new(journal, Some(worker)), worker);
                Value::Null
            }
            Operation::Messages => json!(gridlab_messages::for_scripts()),
            Operation::Page(question) => {
                pages::answer(question, bytes, self.judged.as_ref(), worker)
            }
            Operation::Recipe { language, text } => {
                json!(Recipe::of(&Source::new("", &text, Some(language))?))
            }
        })
    }
}
