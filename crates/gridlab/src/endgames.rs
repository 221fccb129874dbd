//! The endgame tables, computed when first needed and then kept in the user's cache folder.

use gridlab_engine::checkers::{Endgames, Engine, Position};

use crate::progress::Progress;

/// Gives `engine` the tables, if it would use them on `position`.
pub fn supply(engine: &mut Engine, position: Position) {
    if let Some(tables) = engine.wants_endgames(position).then(load).flatten() {
        engine.set_endgames(tables.into());
    }
}

/// The stored tables, or else new ones.
pub fn load() -> Option<Endgames> {
    let folder = gridlab_judge::cache_folder();
    let file = folder.as_ref().map(|folder| folder.join("checkers-endgames-1.bin"));
    let stored = file.as_ref().and_then(|file| Endgames::from_bytes(std::fs::read(file).ok()?));
    stored.or_else(|| {
        let tables = Endgames::solve(&Progress::new("Solving endgames")).ok()?;
        if let Some((folder, file)) = folder.zip(file) {
            // Without a cache the answers are the same, and only come a moment later.
            let _ = std::fs::create_dir_all(folder)
                .and_then(|()| gridlab_text::save(&file, tables.to_bytes()));
        }
        Some(tables)
    })
}
