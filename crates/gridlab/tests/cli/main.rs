//! Tests through the real binary, a module a command.

mod authors;
mod checkers;
mod common;
mod control;
mod course;
mod docs;
mod exercises;
mod explain;
mod grade;
mod gradescope;
mod helpers;
mod judged;
mod lessons;
mod locales;
mod magic;
mod pack;
mod queens;
mod quiz;
mod repair;
#[cfg(target_os = "linux")]
mod reports;
mod ricochet;
mod run;
mod serve;
mod setup;
mod shapes;
mod stored;
mod templates;
mod tictactoe;
mod trace;
mod warm_ups;
