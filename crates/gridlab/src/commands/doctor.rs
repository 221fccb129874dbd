use gridlab_judge::{Error, Language};
use gridlab_messages::message;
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
    title: String,
    available: bool,
    detail: String,
    help: Option<String>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let judge = Judge::new(Isolation::default())?;
        let languages: Vec<_> =
            Language::EVERY.par_iter().map(|&it| language(&judge, it)).collect();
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
        Ok(tools) => (true, tools, None),
        Err(Error::System { cause, help }) => (false, cause.to_string(), help.map(Into::into)),
        Err(other) => (false, other.to_string(), None),
    };
    Finding { name: language.name(), title: language.to_string(), available, detail, help }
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
    let help =
        (!available).then(|| message!("doctor-enough", remedy = confinement.remedy()).to_string());
    Finding {
        name: "sandbox",
        title: message!("doctor-sandbox").to_string(),
        available,
        detail: detail.to_string(),
        help,
    }
}

fn line(finding: &Finding) -> String {
    let state = if finding.available {
        paint(GOOD, format!("{:3}", message!("doctor-yes")))
    } else {
        paint(BAD, format!("{:3}", message!("doctor-no")))
    };
    let text =
        format!("{:8} {state}  {}\n", finding.title, gridlab_text::printable(&finding.detail));
    let help = finding
        .help
        .as_ref()
        .map(|help| format!("{:14}{} {help}\n", "", paint(ACCENT, message!("label-help"))));
    text + &help.unwrap_or_default()
}
