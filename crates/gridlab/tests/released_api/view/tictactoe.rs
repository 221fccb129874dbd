//! `gridlab_view::tictactoe`

use gridlab_engine::{board, tictactoe};
use gridlab_view::tictactoe::{census, explanation, picture, solution, verdict};

const _: fn(tictactoe::Game, &tictactoe::Census) -> String = census;
const _: fn(tictactoe::Position, tictactoe::Fifteen) -> String = explanation;
const _: fn(tictactoe::Position, &tictactoe::Solution) -> board::Picture = picture;
const _: fn(tictactoe::Position, &tictactoe::Solution) -> String = solution;
const _: fn(tictactoe::Position, &tictactoe::Solution) -> String = verdict;
