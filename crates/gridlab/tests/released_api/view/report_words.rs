//! `gridlab_view::report::words`

use gridlab_view::report::words::{
    case, claim, cost, failure, formula, points, score, tally, yardstick,
};

const _: fn(&gridlab_judge::Trial) -> String = case;
const _: fn(&gridlab_judge::Report) -> Option<String> = claim;
const _: fn(&gridlab_judge::Cost) -> String = cost;
const _: fn(&gridlab_judge::Failure) -> String = failure;
const _: fn(&str) -> String = formula;
const _: fn(f64) -> String = points;
const _: fn(&gridlab_judge::Report) -> Option<String> = score;
const _: fn(&gridlab_judge::Report) -> Option<String> = tally;
const _: fn(&gridlab_judge::Cost) -> &'static str = yardstick;
