//! The endgame tables, computed when first needed and then kept in the user's cache folder.

use std::path::PathBuf;

use gridlab_engine::checkers::{Endgames, Engine, Position};
use gridlab_engine::{Cancelled, Watch};
use gridlab_messages::message;

use crate::progress::Progress;

const USUAL: &str = "checkers-endgames-1.bin";
const LARGE: &str = "checkers-endgames-five-1.bin";

/// What a command can afford to do for the tables of five pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    None,
    /// A few tenths of a second.
    ToRead,
    /// Half a minute, once.
    ToSolve,
}

/// Gives `engine` the tables, if it would use them on `position`.
pub fn supply(engine: &mut Engine, position: Position, patience: Patience) {
    if !engine.wants_endgames(position) {
        return;
    }
    let large = (patience != Patience::None).then(|| stored(LARGE)).flatten().or_else(|| {
        let is_due =
            patience == Patience::ToSolve && position.piece_count() == Endgames::MOST_PIECES;
        let doing = message!("checkers-solving-large");
        is_due.then(|| solve(LARGE, &Progress::new(doing), Endgames::solve_large)).flatten()
    });
    if let Some(tables) =
        large.or_else(|| load(&Progress::new(message!("checkers-solving-endgames"))))
    {
        engine.set_endgames(tables.into());
    }
}

/// The stored tables of four pieces, or else new ones.
pub fn load(watch: &dyn Watch) -> Option<Endgames> {
    stored(USUAL).or_else(|| solve(USUAL, watch, Endgames::solve))
}

fn file(name: &str) -> Option<PathBuf> {
    Some(gridlab_native::cache_folder()?.join(name))
}

fn stored(name: &str) -> Option<Endgames> {
    Endgames::from_bytes(std::fs::read(file(name)?).ok()?)
}

fn solve(
    name: &str,
    watch: &dyn Watch,
    solver: fn(&dyn Watch) -> Result<Endgames, Cancelled>,
) -> Option<Endgames> {
    let tables = solver(watch).ok()?;
    if let Some((folder, file)) = gridlab_native::cache_folder().zip(file(name)) {
        // Without a cache the answers are the same, and only come later.
        let _ = std::fs::create_dir_all(folder)
            .and_then(|()| gridlab_text::save(&file, tables.to_bytes()));
    }
    Some(tables)
}
