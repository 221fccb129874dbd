//! The robot's exercises: their worlds, the referee, and what is made of a program's moves.

pub(crate) mod answer;
mod cases;
mod claim;
mod cost;
mod expression;
mod formula;
mod referee;
mod walk;
mod window;

pub(crate) use cases::{Placement, cases};
pub(crate) use claim::{claim, misplaced};
pub(crate) use cost::{cost, has_formula, too_good};
pub use walk::{Act, Step, Walk};
pub(crate) use window::{
    Choice, FIXED_WORLD_NOTE, SECOND_WINDOW_NOTE, choice, has_second_window, may_choose,
    override_note, written_mode,
};
