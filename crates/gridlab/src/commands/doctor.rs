use gridlab_judge::{Error, Language};
use gridlab_messages::{Message, message};
use gridlab_native::{Confinement, Isolation, Judge};
use gridlab_view::terminal::style::{ACCENT, BAD, GOOD, paint};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::error::{Answer, CommandResult};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {}

#[derive(Serialize)]
struct Finding {
    name: &'static str,
    #[serde(skip)]
    title: Message,
    available: bool,
    detail: Message,
    help: Option<Message>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let judge = Judge::new(Isolation::default())?;
        let languages: Vec<_> =
            Language::EVERY.par_iter().map(|&each| language(&judge, each)).collect();
        let confinement = Confinement::available();
        let cache = gridlab_native::cache_folder().map(|folder| folder.display().to_string());
        let value = json!({
            "version": env!("CARGO_PKG_VERSION"),
            "languages": languages,
            "confinement": confinement,
            "can_grade": confinement.is_full(),
            "cache": cache,
        });
        output.show(&value, || {
            let findings: String =
                languages.iter().chain(&[sandbox(confinement)]).map(line).collect();
            let cache = match &cache {
                Some(folder) => message!("doctor-cache", folder = gridlab_text::printable(folder)),
                None => message!("doctor-temporary-cache"),
            };
            format!("{findings}\n{cache}\n")
        })?;
        Ok(Answer::Yes)
    }
}

fn language(judge: &Judge, language: Language) -> Finding {
    let (available, detail, help) = match judge.tools(language) {
        Ok(tools) => (true, Message::verbatim(tools), None),
        Err(Error::System { cause, help }) => (false, cause, help),
        Err(other) => (false, other.cause(), None),
    };
    Finding { name: language.name(), title: Message::verbatim(language), available, detail, help }
}

fn sandbox(confinement: Confinement) -> Finding {
    let detail = match (confinement.files, confinement.system_calls) {
        (true, true) => message!("doctor-confined"),
        (true, false) => {
            message!("doctor-files-confined")
        }
        (false, true) => {
            message!("doctor-calls-confined")
        }
        (false, false) => message!("doctor-not-confined"),
    };
    let available = confinement.is_full();
    let help = (!available).then(|| message!("doctor-enough", remedy = confinement.remedy()));
    Finding { name: "sandbox", title: message!("doctor-sandbox"), available, detail, help }
}

fn line(finding: &Finding) -> String {
    let state = if finding.available {
        paint(GOOD, format!("{:3}", message!("doctor-yes")))
    } else {
        paint(BAD, format!("{:3}", message!("doctor-no")))
    };
    let text = format!(
        "{:8} {state}  {}\n",
        finding.title,
        gridlab_text::printable(&finding.detail.to_string())
    );
    let help = finding
        .help
        .as_ref()
        .map(|help| format!("{:14}{} {help}\n", "", paint(ACCENT, message!("label-help"))));
    text + &help.unwrap_or_default()
}
