//! The ruling on what a robot displayed.

use gridlab_messages::message;
use gridlab_text::shorten;
use serde_json::Value;

use crate::referee::answer::{Choice, Reading};
use crate::{Failure, Verdict, Walk};

/// How much of a message is kept to show.
pub(super) const MESSAGE_LENGTH: usize = 200;

/// What is wrong with the answer that `choice` takes, if anything. Tells `walk` which message has it.
pub(in crate::referee) fn check(
    reading: &Reading,
    choice: Choice,
    walk: &mut Walk,
) -> Option<Failure> {
    let chosen = reading.chosen(choice);
    let start = chosen.map_or(usize::MAX, |chosen| chosen.span().start);
    let index = reading.origins.iter().rposition(|&(at, _)| at <= start)?;
    let (start, line) = reading.origins[index];
    let end = reading.origins.get(index + 1).map_or(reading.text.len(), |&(at, _)| at);
    let said = shorten(&reading.text[start..end - 1], MESSAGE_LENGTH);
    walk.answer_message = Some(said.clone());

    let right = walk.expected();
    let counts_rooms = walk.answer.is_none();
    let failure = match chosen {
        Some(chosen) if chosen.is_right() => reading.rivalry(choice)?,
        Some(chosen) => {
            let got = &chosen.answer;
            let message = match counts_rooms {
                true => message!("robot-case-wrong-rooms", right, got, said),
                false => message!("robot-case-wrong-answer", right, got, said),
            };
            let got = got.parse::<i64>().map(Value::from).or(got.parse::<f64>().map(Value::from));
            Failure { got: got.unwrap_or_default(), ..Failure::new(Verdict::WrongAnswer, message) }
        }
        None => {
            let is_right = |sign: char| sign.is_control() && sign as i64 == right && sign != '\n';
            let help = match said.contains(is_right) {
                true => message!("robot-case-character-help"),
                false => message!("robot-case-no-number-help", counts_rooms),
            };
            Failure::new(Verdict::NoAnswer, message!("robot-case-no-number", counts_rooms, said))
                .help(help)
        }
    };
    Some(in_world(failure.at(line), walk))
}

/// The failure of a program that displayed nothing.
pub(super) fn silence(walk: &Walk, has_printed: bool) -> Failure {
    let counts_rooms = walk.answer.is_none();
    let help = match walk.moves {
        _ if has_printed => message!("robot-case-silent-help-printed", counts_rooms),
        0 => message!("robot-case-silent-help-unmoved", counts_rooms),
        _ => message!("robot-case-silent-help", counts_rooms),
    };
    Failure::new(Verdict::NoAnswer, message!("robot-case-silent")).help(help)
}

/// `failure`, with the right answer and the world's size.
pub(super) fn in_world(failure: Failure, walk: &Walk) -> Failure {
    let size = walk.world.size();
    Failure {
        expected: walk.goal.map_or(walk.expected().into(), |goal| goal.to_string().into()),
        h: Some(size.height()),
        w: Some(size.width()),
        ..failure
    }
}
