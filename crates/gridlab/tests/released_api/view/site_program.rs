//! `gridlab_view::site::program`

use gridlab_engine::board;
use gridlab_view::site::program::{case, judged, trial_at};

const _: fn(&gridlab_judge::Trial, Option<&gridlab_judge::Exercise>) -> serde_json::Value = case;
const _: fn(Result<&gridlab_judge::Judgement, &str>, Option<&gridlab_judge::Exercise>) -> String =
    judged;
const _: fn(&gridlab_judge::Judgement, usize, board::Square) -> Option<&gridlab_judge::Trial> =
    trial_at;
