//! Tests through the real binary, a module a command.

mod checkers;
mod common;
mod control;
mod magic;
mod queens;
mod ricochet;
mod run;
mod setup;
mod tictactoe;
mod grade;
mod gradescope;
