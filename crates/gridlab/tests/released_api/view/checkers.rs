//! `gridlab_view::checkers`

use gridlab_engine::checkers;
use gridlab_engine::checkers::pdn;
use gridlab_view::checkers::{
    analysis, board, explanation, fault, moment, moves, operator, outlook, record, seen_by,
};

const _: fn(&checkers::Game, &checkers::Analysis) -> String = analysis;
const _: fn(checkers::Position, Option<checkers::Move>, gridlab_engine::board::Side) -> String =
    board;
const _: fn(&checkers::Explanation) -> String = explanation;
const _: fn(&str, &pdn::Record) -> String = fault;
const _: fn(&pdn::Record, usize) -> String = moment;
const _: fn(checkers::Position) -> String = moves;
const _: fn(&checkers::Shift) -> String = operator;
const _: fn(gridlab_engine::board::Side, &checkers::Analysis) -> String = outlook;
const _: fn(usize, &pdn::Record) -> String = record;
const _: fn(
    gridlab_engine::board::Side,
    gridlab_engine::board::Picture,
) -> gridlab_engine::board::Picture = seen_by;
