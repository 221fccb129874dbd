//! Holds the world while a program drives the robot, and rules on the case.

pub(crate) mod answer;
mod cases;
mod messages;
mod naming;
mod sample;
mod shaped;

use crate::Location;
use gridlab_engine::board::{Direction, Square};
use gridlab_text::shorten;
use serde_json::Value;

use self::answer::Reading;
pub(crate) use self::cases::{Placement, cases};
use self::messages::Messages;
use super::{Conditions, Ruling, failure_of};
use crate::protocol::{Call, Channel, Declaration, Ending, Feed, Runner};
use crate::{Act, Error, Failure, Record, Step, Verdict, Walk};

/// How much of a message is kept to show.
const MESSAGE_LENGTH: usize = 200;
/// Enough to tell that a program made more than one.
const MAX_DECLARATIONS: usize = 2;

struct Referee {
    walk: Walk,
    room: Square,
    max_moves: u64,
    /// Thousands of walks are kept at once, so each keeps only so much.
    max_steps: usize,
    message_bytes_left: usize,
    /// What the chosen message says, and its line.
    answer: Option<(Reading, Option<Location>)>,
    messages: Messages,
    last_line: Option<Location>,
    /// What ended the case.
    foul: Option<Failure>,
    /// The first question about a door that cannot exist. As in the lab, the answer is just no.
    bad_question: Option<Failure>,
}

pub(super) fn rule(
    placement: &Placement,
    runner: &mut dyn Runner,
    conditions: &Conditions,
) -> Result<Ruling, Error> {
    let mut referee = Referee::new(placement, conditions);
    // A program may wait at every move, and at every room that it displays.
    let presses = 20 + 6 * placement.world.room_count();
    let keys = conditions.manner.keys.map(|keys| keys.typed(presses));
    let feed = match &keys {
        Some(keys) => Feed::RobotAndKeys(&mut referee, keys),
        None => Feed::Robot(&mut referee),
    };
    let run = runner.run(feed, conditions.cpu, conditions.cancelled)?;
    referee.find_answer();

    let broke = failure_of(&run, conditions).map(|failure| referee.explain(failure, &run.ending));
    let has_printed = !run.stdout.is_empty();
    let failure = referee.foul.take().or(broke).or_else(|| referee.check_answer(has_printed));
    let failure = failure.map(|later| Failure {
        expected: referee.walk.expected().into(),
        h: Some(placement.world.size().height()),
        w: Some(placement.world.size().width()),
        ..referee.bad_question.take().unwrap_or(later)
    });
    referee.walk.steps.shrink_to_fit();
    Ok(Ruling { run, failure, record: Record::Robot(referee.walk), reading: None })
}

impl Channel for Referee {
    fn doors(&self) -> u8 {
        let is_open = |&side: &Direction| self.walk.world.through(self.room, side).is_some();
        Direction::ALL.into_iter().filter(is_open).map(|side| 1 << side as u8).sum()
    }

    fn hear(&mut self, call: Call, line: Option<Location>) -> bool {
        self.last_line = line;
        match call {
            Call::Move(direction) => {
                self.foul = self.go(&direction, line).map(|foul| foul.at(line))
            }
            Call::Ask(direction) => {
                self.bad_question.get_or_insert_with(|| no_direction(&direction).at(line));
            }
            Call::Say(message) => self.say(message, line),
            Call::Declare(declaration) => self.declare(declaration),
        }
        self.foul.is_none()
    }
}

impl Referee {
    fn new(placement: &Placement, conditions: &Conditions) -> Self {
        let rooms = placement.world.room_count();
        let limits = conditions.limits;
        let walk = Walk {
            world: placement.world.clone(),
            parameters: placement.parameters.clone(),
            answer: placement.answer,
            start: placement.start,
            moves: 0,
            steps: Vec::new(),
            messages: Vec::new(),
            answer_message: None,
            variables: Vec::new(),
            declarations: Vec::new(),
        };
        Self {
            walk,
            room: placement.start,
            max_moves: u64::from(limits.moves) + u64::from(limits.moves_per_room) * rooms as u64,
            max_steps: if conditions.alone { 100_000 } else { 400 + 6 * rooms },
            message_bytes_left: if conditions.alone { 1 << 18 } else { 3000 },
            answer: None,
            messages: Messages::new(placement.answer.is_none()),
            last_line: None,
            foul: None,
            bad_question: None,
        }
    }

    fn declare(&mut self, declaration: Declaration) {
        if self.walk.declarations.len() < MAX_DECLARATIONS {
            // It may hold a whole maze, which need not be kept for every case.
            let value = shorten(&declaration.value, 40);
            self.walk.declarations.push(Declaration { value, ..declaration });
        }
    }

    fn record(&mut self, act: Act, line: Option<Location>) {
        if self.walk.steps.len() < self.max_steps {
            self.walk.steps.push(Step { act, location: line });
        }
    }

    /// Moves the robot, or returns why not.
    fn go(&mut self, text: &str, line: Option<Location>) -> Option<Failure> {
        let Some(direction) = text.parse().ok().and_then(Direction::from_letter) else {
            return Some(no_direction(text));
        };
        let Some(room) = self.walk.world.through(self.room, direction) else {
            self.record(Act::Hit(direction), line);
            let message = format!(
                "The robot walked {direction} into a wall, on move {}.",
                self.walk.moves + 1
            );
            let help = format!(
                "Ask whether there is a door to the {direction} just before each move that way."
            );
            return Some(Failure::new(Verdict::IllegalMove, message).help(help));
        };
        if self.walk.moves == self.max_moves {
            let message = format!(
                "The program kept the robot walking: {} moves in a world of {} rooms, and no end.",
                self.max_moves,
                self.walk.world.room_count()
            );
            let help = "Follow its path, and find the loop whose condition never becomes false.";
            return Some(Failure::new(Verdict::MoveLimit, message).help(help));
        }
        self.room = room;
        self.walk.moves += 1;
        self.record(Act::Move(direction), line);
        None
    }

    fn say(&mut self, message: String, line: Option<Location>) {
        let shown = shorten(&message, MESSAGE_LENGTH);
        if let Some(left) = self.message_bytes_left.checked_sub(shown.len() + 32) {
            self.message_bytes_left = left;
            self.record(Act::Say(self.walk.messages.len() as u16), line);
            self.walk.messages.push(shown);
        }
        self.messages.add(message, line, self.walk.moves);
    }

    fn find_answer(&mut self) {
        let chosen = self.messages.choose(self.walk.moves);
        self.answer = chosen.map(|chosen| (chosen.reading, chosen.line));
        self.walk.answer_message = chosen.map(|chosen| shorten(&chosen.text, MESSAGE_LENGTH));
    }

    /// Adds what the robot knows to a failure of the running itself.
    fn explain(&self, mut failure: Failure, ending: &Ending) -> Failure {
        let expected = self.walk.expected() as f64;
        if failure.verdict == Verdict::TimeLimit
            && self.answer.is_some_and(|(reading, _)| reading == Reading::Number(expected))
        {
            failure.message = format!(
                "{} It had displayed the right answer, but a program must also end.",
                failure.message
            )
            .into();
        }
        if *ending == Ending::Output {
            failure = failure.at(self.last_line);
        }
        failure
    }

    /// What the program must display.
    fn wanted(&self) -> &'static str {
        if self.walk.answer.is_some() { "answer" } else { "number of rooms" }
    }

    fn how_to_display(&self, has_printed: bool) -> String {
        let more = if has_printed {
            " What a program prints is not its answer."
        } else if self.walk.moves == 0 {
            " If your code is in a function, make sure that it is called."
        } else {
            ""
        };
        format!("Give the {} to display().{more}", self.wanted())
    }

    fn check_answer(&self, has_printed: bool) -> Option<Failure> {
        let how = format!("Display the {} last, as in \"Total: 36\".", self.wanted());
        let no_answer =
            |message: String| Failure::new(Verdict::NoAnswer, message).help(how.as_str());
        let Some((reading, line)) = self.answer else {
            let failure = no_answer("The program ended without displaying anything.".into());
            return Some(failure.help(self.how_to_display(has_printed)));
        };
        let quoted = self.walk.answer_message.as_deref()?;
        let right = self.walk.expected();
        let failure = match reading {
            Reading::Number(number) if number == right as f64 => return None,
            Reading::Number(number) => {
                let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
                let got = if is_whole { Value::from(number as i64) } else { number.into() };
                let truth = match right {
                    _ if self.walk.answer.is_some() => format!("The answer is {right}"),
                    1 => "There is 1 room".into(),
                    _ => format!("There are {right} rooms"),
                };
                let message = format!(
                    "{truth}, but the program answered {got}, in the message \"{quoted}\"."
                );
                let has_right = |said: &String| answer::mentions(said, right as f64);
                let help = self.walk.messages.iter().any(has_right).then(|| {
                    let called = if self.walk.answer.is_some() { "" } else { "the rooms or " };
                    format!("The answer is the last number that is called {called}the total, or else the last number. If {right} is your answer, end with \"Total: {right}\".")
                });
                Failure {
                    got,
                    help: help.map(Into::into),
                    ..Failure::new(Verdict::WrongAnswer, message)
                }
            }
            Reading::Unclear => no_answer(format!(
                "The message \"{quoted}\" has several numbers, and no \"=\" or \"total\" shows which is the answer."
            )),
            Reading::NoNumber => {
                let failure = no_answer(format!(
                    "No message holds a number{}. The last was \"{quoted}\".",
                    if self.walk.answer.is_some() { "" } else { " of rooms" }
                ));
                let is_rooms = |c: char| c.is_control() && c as i64 == right && c != '\n';
                let help = "The number has become one character. Turn it into text first, with QString::number or std::to_string.";
                if quoted.contains(is_rooms) { failure.help(help) } else { failure }
            }
        };
        Some(failure.at(line))
    }
}

fn no_direction(text: &str) -> Failure {
    let meant =
        text.chars().next().and_then(|first| Direction::from_letter(first.to_ascii_uppercase()));
    let help = match meant {
        Some(direction) => format!("Write '{}', one capital letter.", direction.letter()),
        None if text.starts_with(['O', 'o']) => "West is 'W'.".into(),
        None => "The directions are 'N', 'S', 'E' and 'W'.".into(),
    };
    Failure::new(Verdict::IllegalMove, format!("'{}' is not a direction.", shorten(text, 20)))
        .help(help)
}
