//! Writing PDN 3.0.

use std::fmt;

use super::{Note, Record, STRENGTHS, header};
use crate::board::Side;
use crate::checkers::Position;

const COLUMNS: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tags: Vec<_> = self.tags.iter().filter(|tag| !tag.1.is_empty()).collect();
        tags.sort_by_key(|tag| header::rank(&tag.0));
        for (name, value) in tags {
            let value = value.replace('\\', r"\\").replace('"', "\\\"");
            // The reader would take a curly quote before a bracket for the value's end.
            let value = value.replace("”]", "\\”]").replace("” ]", "\\” ]");
            writeln!(f, "[{name} \"{value}\"]")?;
        }
        writeln!(f, "[GameType \"21\"]")?;
        let start = self.game.positions()[0];
        if start != Position::START {
            writeln!(f, "[FEN \"{start}\"]")?;
        }

        let mut column = 0;
        for word in self.words() {
            let width = word.chars().count();
            // A line of a comment that started like a tag or a line comment could be misread.
            if column == 0 || column + 1 + width > COLUMNS && !word.contains(['[', '%']) {
                write!(f, "\n{word}")?;
                column = width;
            } else {
                write!(f, " {word}")?;
                column += 1 + width;
            }
        }
        writeln!(f)
    }
}

impl Record {
    /// The text after the tags, in the pieces between which a line may break.
    fn words(&self) -> Vec<String> {
        let (mut words, mut notes) = (Vec::new(), &self.notes[..]);
        for (ply, position) in self.game.positions().iter().enumerate() {
            let (here, later) = notes.split_at(notes.partition_point(|note| note.0 <= ply));
            let interrupted = add_notes(&mut words, here, ply > 0);
            notes = later;
            let Some(&played) = self.game.moves().get(ply) else { break };
            let (number, played) = (self.game.move_number(ply), position.short_form(played));
            words.push(match position.side {
                Side::Black => format!("{number}. {played}"),
                Side::White if interrupted || ply == 0 => format!("{number}... {played}"),
                Side::White => played,
            });
        }
        words.push("*".into());
        words
    }
}

/// Adds the notes, and says whether they stand between two moves as words of their own.
fn add_notes(words: &mut Vec<String>, notes: &[(usize, Note)], mut after_move: bool) -> bool {
    let (before, mut opening) = (words.len(), String::new());
    for (_, note) in notes {
        let first = words.len();
        match (note, words.last_mut()) {
            (Note::Open, _) => opening.push('('),
            (Note::Close, Some(last)) => last.push(')'),
            (Note::Close, None) => {}
            (Note::Glyph(glyph @ 1..=6), Some(last)) if after_move => {
                last.push_str(STRENGTHS[usize::from(*glyph) - 1]);
            }
            (Note::Glyph(glyph), _) => words.push(format!("${glyph}")),
            (Note::Move(text), _) => words.push(text.clone()),
            (Note::Comment(text), _) => {
                words.extend(format!("{{{text}}}").split(' ').map(String::from))
            }
        }
        if let Some(word) = words.get_mut(first) {
            word.insert_str(0, &std::mem::take(&mut opening));
        }
        after_move = matches!(note, Note::Move(_));
    }
    words.len() > before
}
