//! `gridlab_view::control`

use gridlab_engine::{board, control};
use gridlab_view::control::{attackers, controlled, heat};

const _: fn(&control::Board, board::Square, Option<board::Side>) -> String = attackers;
const _: fn(&control::Board, control::Scope) -> String = controlled;
const _: fn(&control::Board, control::Scope, &control::Heat) -> String = heat;
