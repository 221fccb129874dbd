//! Chooses, among all that a program displays, the message that holds its answer.

use super::answer::{self, Reading};
use super::naming::Name;
use crate::Location;

/// Reading them from the last back spares reading most of them.
const MAX_UNREAD: usize = 256;

pub(super) struct Messages {
    /// Whether the answer is the number of rooms.
    wants_rooms: bool,
    chosen: Option<Chosen>,
    /// Later messages, with their lines.
    unread: Vec<(String, Option<Location>)>,
}

pub(super) struct Chosen {
    pub text: String,
    pub line: Option<Location>,
    pub reading: Reading,
    name: Name,
}

impl Messages {
    pub fn new(wants_rooms: bool) -> Self {
        Self { wants_rooms, chosen: None, unread: Vec::new() }
    }

    pub fn add(&mut self, text: String, line: Option<Location>, moves: u64) {
        self.unread.push((text, line));
        if self.unread.len() == MAX_UNREAD {
            self.choose(moves);
        }
    }

    /// The message with the answer so far, or failing that the last. The robot has made `moves`.
    pub fn choose(&mut self, moves: u64) -> Option<&Chosen> {
        let mut later: Option<Chosen> = None;
        let unread = std::mem::take(&mut self.unread).into_iter().rev();
        let read = unread.map(|(text, line)| {
            let (reading, name) = if self.wants_rooms {
                answer::read(&text)
            } else {
                answer::read(&for_other_answer(&text))
            };
            Chosen { text, line, reading, name }
        });
        for earlier in read.chain(self.chosen.take()) {
            let is_named = earlier.name >= Name::Rooms;
            later = match later {
                Some(later) if later.replaces(&earlier, moves) => Some(later),
                _ => Some(earlier),
            };
            if is_named {
                break;
            }
        }
        self.chosen = later;
        self.chosen.as_ref()
    }
}

/// Where the answer is not the rooms, a side may well be it, and a count of rooms is only an aside.
fn for_other_answer(text: &str) -> String {
    let sides = pattern!(r"(?i)\b(?:height|width|sides?|size|length|rows|columns)\b");
    pattern!(r"(?i)\brooms?\b").replace_all(&sides.replace_all(text, "result"), "row").into_owned()
}

impl Chosen {
    fn replaces(&self, earlier: &Self, moves: u64) -> bool {
        match (earlier.reading, self.reading) {
            (Reading::NoNumber, _) => true,
            (_, Reading::NoNumber) => false,
            // "Rooms: 5" may be a count on the way, which a greater number alone ends.
            (Reading::Number(so_far), Reading::Number(number))
                if earlier.name == Name::Rooms && self.text.trim().parse() == Ok(number) =>
            {
                number > so_far && number != moves as f64
            }
            _ => self.name.min(Name::Rooms) >= earlier.name.min(Name::Rooms),
        }
    }
}

#[test]
fn the_message_that_names_the_answer_outlasts_later_ones() {
    for shown in [
        &["36", "rows was 6"][..],
        &["Total: 36", "6"],
        &["Total: 36", "x = 5, y = 0", "Thank you, group 4"],
        &["There are 36 rooms", "70"],
        &["There are 36 rooms", "Rooms visited: 11", "Moves: 70"],
        &["6", "36"],
        &["Total: 6", "Total: 36"],
        &["Rooms: 5", "Rooms: 6", "36"],
        &["Rooms in the first row: 6", "I found 36"],
        &["The top row has 6 rooms", "So it is 36"],
        &["Total so far: 6", "36"],
        &["6", "rows * cols = 36"],
        &["In room 7", "It is 36"],
    ] {
        let mut messages = Messages::new(true);
        for text in shown {
            messages.add(text.to_string(), None, 0);
        }
        assert_eq!(messages.choose(70).unwrap().reading, Reading::Number(36.0), "{shown:?}");
    }
}

#[test]
fn an_answer_that_is_not_the_rooms_is_not_taken_for_them() {
    for shown in
        [&["Height: 5"][..], &["Rooms: 15", "Height: 5"], &["Rooms: 15, height: 5"], &["5"]]
    {
        let mut messages = Messages::new(false);
        for text in shown {
            messages.add(text.to_string(), None, 0);
        }
        assert_eq!(messages.choose(70).unwrap().reading, Reading::Number(5.0), "{shown:?}");
    }
}
