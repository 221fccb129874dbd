//! `gridlab_judge`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use gridlab_judge::{
    Act, Claim, Confinement, Cost, Counterexample, Error, Exchange, Exercise, Failure, Finding,
    GroupResult, Isolation, Judge, Judgement, Language, Points, Record, Report, Request, Selection,
    SizeCost, Source, Step, Tally, Trial, Verdict, Walk, Yardstick, cache_folder, fingerprint,
    random_seed,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

fn match_act(value: Act) {
    match value {
        Act::Move(a) => is::<gridlab_engine::board::Direction>(a),
        Act::Hit(a) => is::<gridlab_engine::board::Direction>(a),
        Act::Say(a) => is::<u16>(a),
    }
}
implements!(Act: Auto, Clone, Copy, Debug, PartialEq, Eq);

has_fields!(Claim {
    text: String,
    holds: Option<bool>,
    readable: bool,
    message: Option<String>,
    fails_at: Option<Counterexample>,
});
implements!(Claim: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);

has_fields!(Confinement { files: bool, system_calls: bool });
implements!(Confinement: Auto, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize);
const _: fn() -> Confinement = Confinement::available;
const _: fn(Confinement) -> bool = Confinement::is_full;

has_fields!(Cost {
    optimal: bool,
    formula: Option<String>,
    best_formula: Option<String>,
    withheld: bool,
    yardstick: Yardstick,
    efficiency: f64,
    sizes: Vec<SizeCost>,
});
implements!(Cost: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);

has_fields!(Counterexample { h: u32, w: u32, claimed: Option<f64>, worst: u64 });
implements!(Counterexample: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);

fn match_error(value: Error) {
    match value {
        Error::Request { cause, help } => is::<(String, String)>((cause, help)),
        Error::File { file, text, error } => {
            is::<(String, String, Box<gridlab_engine::ParseError>)>((file, text, error))
        }
        Error::System { cause, help } => is::<(String, Option<String>)>((cause, help)),
        Error::Cancelled(a) => is::<gridlab_engine::Cancelled>(a),
        _ => {}
    }
}
implements!(Error: Auto, Debug, std::error::Error, Display, From<gridlab_engine::Cancelled>);

has_fields!(Exchange { output: String, shrunk_from: Option<String> });
implements!(Exchange: Send, Sync, Unpin, Clone, Debug);
const _: fn(&Exchange) -> String = Exchange::input;
const _: fn(&Exchange) -> String = Exchange::summary;
const _: fn(&Exchange) -> Vec<gridlab_engine::board::Picture> = Exchange::pictures;

implements!(Exercise: Auto, Clone, Debug);
const _: fn(&Exercise) -> Option<String> = Exercise::statement;
const _: fn(&Exercise) -> Vec<String> = Exercise::hints;
const _: fn(&Exercise, Language) -> Option<Source> = Exercise::starter;
const _: fn(&Exercise, Language) -> Vec<(String, String)> = Exercise::editor_files;
const _: &[&str] = Exercise::BUILT_IN;
const _: fn(&Path) -> Result<Exercise, Error> = Exercise::open;
const _: fn(&Source) -> Result<Option<Exercise>, Error> = Exercise::named_in;
const _: fn(&str) -> Result<Exercise, Error> = Exercise::built_in;
const _: fn(&Path) -> Result<Exercise, Error> = Exercise::from_folder;
const _: fn(&Exercise) -> &str = Exercise::name;
const _: fn(&Exercise) -> &str = Exercise::title;
const _: fn(&Exercise) -> Option<gridlab_engine::robot::Family> = Exercise::family;
const _: fn(&Exercise) -> bool = Exercise::is_built_in;
const _: fn(&Exercise) -> &'static str = Exercise::kind;
const _: fn(&Exercise) -> f64 = Exercise::max_score;
fn exercise_files(this: &Exercise) -> impl Iterator<Item = (&str, &[u8])> {
    Exercise::files(this)
}
const _: fn(&Exercise) -> String = Exercise::fingerprint;

has_fields!(Failure {
    case: Option<String>,
    verdict: Verdict,
    message: String,
    help: Option<String>,
    expected: serde_json::Value,
    got: serde_json::Value,
    line: Option<u32>,
    detail: Option<String>,
    h: Option<u32>,
    w: Option<u32>,
});
implements!(Failure: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>, Display);

has_fields!(Finding {
    file: String,
    ok: Option<bool>,
    message: String,
    verdict: Option<Verdict>,
    score: Option<f64>,
});
implements!(Finding: Auto, Clone, Debug, PartialEq, Serialize);

has_fields!(GroupResult { name: String, bonus: bool, cases: Tally, failure: Option<Failure> });
implements!(GroupResult: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);
const _: fn(&GroupResult) -> bool = GroupResult::passed;

has_only_fields!(Isolation { confine: bool, user: Option<u32> });
implements!(Isolation: Auto, Clone, Copy, Debug, PartialEq, Eq, Default);

implements!(Judge: Auto);
const _: fn(
    &Judge,
    &Exercise,
    u64,
    usize,
    &dyn gridlab_engine::Watch,
) -> Result<Vec<Finding>, Error> = Judge::check;
const _: fn(Isolation) -> Result<Judge, Error> = Judge::new;
const _: fn(&Judge, Language) -> Result<String, Error> = Judge::tools;
const _: fn(&Judge, Language, &Path) -> Result<bool, Error> = Judge::exposes;
const _: fn(&Judge, &Source) -> Result<Option<&'static str>, Error> = Judge::mode_of;
fn judge_run(
    this: &Judge,
    source: &Source,
    request: Request<'_>,
    watch: &dyn gridlab_engine::Watch,
) -> Result<Judgement, Error> {
    Judge::run(this, source, request, watch)
}

has_fields!(Judgement {
    report: Report,
    source: Source,
    title: Option<String>,
    trials: Vec<Trial>,
});
implements!(Judgement: Send, Sync, Unpin, Clone, Debug);
fn judgement_trial<'s>(this: &'s Judgement, id: &str) -> Option<&'s Trial> {
    Judgement::trial(this, id)
}
const _: fn(&Judgement) -> Option<&'static str> = Judgement::excuse;
const _: fn(&Judgement) -> Option<&Trial> = Judgement::featured;

fn match_language(value: Language) {
    match value {
        Language::Cpp => {}
        Language::Python => {}
        Language::Java => {}
        Language::Rust => {}
        _ => {}
    }
}
implements!(Language:
    Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize,
    Deserialize<'static>, FromStr<Err = String>, Display,
);
const _: [Language; 4] = Language::ALL;
const fn language_name(this: Language) -> &'static str {
    Language::name(this)
}
const fn language_extension(this: Language) -> &'static str {
    Language::extension(this)
}
const fn language_line_comment(this: Language) -> &'static str {
    Language::line_comment(this)
}
const fn language_debian_package(this: Language) -> (&'static str, &'static str) {
    Language::debian_package(this)
}
const _: fn(&str) -> Option<Language> = Language::of_name;
const _: fn(&str, &str) -> Option<Language> = Language::of;

has_fields!(Points { name: String, earned: f64, possible: f64 });
implements!(Points: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);

fn match_record(value: Record) {
    match value {
        Record::Robot(a) => is::<Walk>(a),
        Record::Text(a) => is::<Exchange>(a),
        Record::Hidden => {}
        _ => {}
    }
}
implements!(Record: Send, Sync, Unpin, Clone, Debug);

has_fields!(Report {
    format: u32,
    exercise: Option<String>,
    language: Language,
    seed: u64,
    verdict: Verdict,
    score: Option<f64>,
    max_score: Option<f64>,
    cases: Tally,
    failure: Option<Failure>,
    cost: Option<Cost>,
    claim: Option<Claim>,
    groups: Vec<GroupResult>,
    points: Vec<Points>,
    notes: Vec<String>,
});
implements!(Report: Auto, Clone, Debug, PartialEq, Serialize, Deserialize<'static>);
const _: u32 = Report::FORMAT;

has_fields!(Request<'static> {
    exercise: Option<&'static Exercise>,
    selection: Selection<'static>,
    seed: u64,
    threads: usize,
    reveal: bool,
});
implements!(Request<'static>: Auto, Clone, Copy, Debug);
const _: u64 = Request::DEFAULT_SEED;
fn request_on<'a>(exercise: Option<&'a Exercise>) -> Request<'a> {
    Request::on(exercise)
}

fn match_selection(value: Selection<'static>) {
    match value {
        Selection::All => {}
        Selection::Case(a) => is::<&'static str>(a),
        Selection::World(a, b) => {
            is::<(&'static gridlab_engine::robot::World, gridlab_engine::board::Square)>((a, b))
        }
        _ => {}
    }
}
implements!(Selection<'static>: Auto, Clone, Copy, Debug);

has_fields!(SizeCost { h: u32, w: u32, rooms: u64, worst: u64, best: u64, case: String });
implements!(SizeCost: Auto, Clone, Debug, PartialEq, Eq, Serialize, Deserialize<'static>);

has_fields!(Source { name: String, text: String, language: Language });
implements!(Source: Auto, Clone, Debug, PartialEq, Eq);
const _: u64 = Source::MAX_BYTES;
const _: fn(&str, &str, Option<Language>) -> Result<Source, Error> = Source::new;
const _: fn(&Source, u32) -> Option<&str> = Source::line;
const _: fn(&Source) -> String = Source::without_comments;
const _: fn(&Source) -> String = Source::header;
const _: fn(&Source) -> Option<&str> = Source::named_exercise;
const _: fn(&Source) -> bool = Source::has_contest_class;
const _: fn(&Source) -> Option<&'static str> = Source::apparent_exercise;

has_fields!(Step { act: Act, line: u32 });
implements!(Step: Auto, Clone, Copy, Debug, PartialEq, Eq);

has_fields!(Tally { total: usize, run: usize, passed: usize });
implements!(Tally:
    Auto, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize<'static>,
);

has_fields!(Trial {
    id: String,
    group: usize,
    hidden: bool,
    failure: Option<Failure>,
    printed: String,
    record: Record,
});
implements!(Trial: Send, Sync, Unpin, Clone, Debug);
const _: fn(&Trial) -> Verdict = Trial::verdict;
const _: fn(&Trial) -> Option<&Walk> = Trial::walk;
const _: fn(&Trial) -> Option<&Exchange> = Trial::exchange;
const _: fn(&Trial) -> Option<gridlab_engine::board::Picture> = Trial::picture;

has_only_variants!(Verdict {
    Accepted,
    WrongAnswer,
    NoAnswer,
    IllegalMove,
    Crash,
    MoveLimit,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
});
implements!(Verdict:
    Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize,
    Deserialize<'static>, Display,
);
const fn verdict_name(this: Verdict) -> &'static str {
    Verdict::name(this)
}

has_fields!(Walk {
    world: Arc<gridlab_engine::robot::World>,
    start: gridlab_engine::board::Square,
    moves: u64,
    steps: Vec<Step>,
    messages: Vec<String>,
    answer_message: Option<String>,
});
implements!(Walk: Auto, Clone, Debug);
const _: fn(&Walk) -> gridlab_engine::robot::Robot<'_> = Walk::robot;
const _: fn(&Walk) -> gridlab_engine::board::Picture = Walk::picture;

fn match_yardstick(value: Yardstick) {
    match value {
        Yardstick::LeastPossible => {}
        Yardstick::DepthFirstSearch => {}
        Yardstick::TeachersSolution => {}
        _ => {}
    }
}
implements!(Yardstick: Auto, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize<'static>);

const _: fn() -> Option<PathBuf> = cache_folder;
fn call_fingerprint<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    fingerprint(parts)
}
const _: fn() -> u64 = random_seed;
