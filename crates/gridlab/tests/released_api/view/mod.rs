//! `gridlab_view`

mod checkers;
mod classroom;
mod control;
mod magic;
mod queens;
mod report;
mod report_words;
mod ricochet;
mod site;
mod site_program;
mod svg;
mod terminal;
mod terminal_style;
mod tictactoe;
