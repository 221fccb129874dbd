//! Draws what the engines and the judge return. No rule of any game lives here.
//!
//! Terminal text always carries ANSI styles; the stream that prints it strips them where unwanted.

pub mod checkers;
pub mod classroom;
pub mod control;
pub mod magic;
pub mod pages;
pub mod queens;
pub mod quiz;
pub mod report;
pub mod ricochet;
pub mod rules;
pub mod shape;
pub mod sheet;
pub mod svg;
pub mod terminal;
pub mod tictactoe;

mod axes;
mod html;
mod markup;
mod numbers;
mod say;
