//! Corrects what only the place where a program was written makes wrong.

use gridlab_engine::Watch;
use gridlab_messages::Message;
use gridlab_syntax::File;

use crate::host::{Build, Host};
use crate::{Error, Source};

/// The program as it is judged, with a note for each way in which that is not as it was written.
pub(super) fn correct(
    host: &dyn Host,
    source: &Source,
    watch: &dyn Watch,
) -> Result<(Source, Vec<Message>), Error> {
    let mut corrected = source.clone();
    let mut notes = Vec::new();
    if let Some((typed, note)) = source.as_typed() {
        // A tree with errors may take a string for code. Then the compiler has the last word.
        let is_sure = typed.files().iter().all(File::is_understood);
        if is_sure || matches!(host.build(source, watch)?, Build::Rejected(_)) {
            corrected = typed;
            notes.push(note);
        }
    }
    if let Some((standard, note)) = (source.language.description().standardize)(&corrected) {
        corrected = standard;
        notes.push(note);
    }
    Ok((corrected, notes))
}
