//! Tests through the real binary, a module a command.

mod authors;
mod checkers;
mod common;
mod control;
mod exercises;
mod lessons;
mod magic;
mod queens;
mod ricochet;
mod serve;
mod tictactoe;
