//! Holds the world while a program drives the robot, and rules on the case.

mod cases;
mod check;
mod goal;
mod messages;
mod sample;
mod shaped;

use gridlab_engine::board::{Direction, Square};
use gridlab_messages::message;
use gridlab_text::shorten;

pub(crate) use self::cases::{Placement, cases};
pub(super) use self::check::check;
use self::check::{MESSAGE_LENGTH, in_world, silence};
use self::messages::Messages;
use super::{Allowed, Conditions, Ruling, failure_of};
use crate::protocol::{Call, Channel, Declaration, Ending, Feed, Runner};
use crate::{Act, Error, Failure, Location, Record, Step, Verdict, Walk};

/// Enough to tell that a program made more than one.
const MAX_DECLARATIONS: usize = 2;

struct Referee {
    walk: Walk,
    room: Square,
    max_moves: u64,
    /// Thousands of walks are kept at once, so each keeps only so much.
    max_steps: usize,
    message_bytes_left: usize,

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
    let keys = conditions.allowances.keys.map(|keys| keys.typed(presses));
    let feed = match &keys {
        Some(keys) => Feed::RobotAndKeys(&mut referee, keys),
        None => Feed::Robot(&mut referee),
    };
    let run = runner.run(feed, conditions.cpu, conditions.cancelled)?;
    let Referee { mut walk, room, messages, last_line, foul, bad_question, .. } = referee;
    walk.steps.shrink_to_fit();
    let reading = messages.read(&walk);
    let choice = conditions.allowances.form.choose(&reading);
    let has_printed = !run.stdout.is_empty();
    let is_right = walk.goal.map_or_else(|| reading.is_right(choice), |goal| room == goal);
    let mistake = match walk.goal {
        Some(goal) => (!is_right).then(|| goal::missed(&walk, room, goal, has_printed)),
        None => check(&reading, choice, &mut walk)
            .or_else(|| (!is_right).then(|| silence(&walk, has_printed))),
    };

    let allowed = Allowed::status_of(&run).filter(|_| is_right);
    let broke = failure_of(&run, conditions).filter(|_| allowed.is_none()).map(|failure| {
        match failure.verdict {
            Verdict::TimeLimit if is_right => failure.help(message!("robot-case-must-end")),
            _ if run.ending == Ending::Output => failure.at(last_line),
            _ => failure,
        }
    });
    let is_decided = walk.goal.is_some()
        || foul.is_some()
        || broke.is_some()
        || mistake.is_some() && bad_question.is_some();
    let failure =
        foul.or(broke).or(mistake).map(|later| in_world(bad_question.unwrap_or(later), &walk));
    let reading = (!is_decided && !reading.text.is_empty()).then_some((reading, choice));
    Ok(Ruling { run, failure, record: Record::Robot(walk), reading, allowed })
}

impl Channel for Referee {
    fn world(&self) -> Option<(&gridlab_engine::robot::World, Square)> {
        Some((&self.walk.world, self.walk.start))
    }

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

/// The walk of a robot that has done nothing yet.
pub(super) fn unwalked(placement: &Placement) -> Walk {
    Walk {
        world: placement.world.clone(),
        parameters: placement.parameters.clone(),
        answer: placement.answer,
        goal: placement.goal,
        start: placement.start,
        moves: 0,
        steps: Vec::new(),
        messages: Vec::new(),
        answer_message: None,
        declarations: Vec::new(),
    }
}

impl Referee {
    fn new(placement: &Placement, conditions: &Conditions) -> Self {
        let rooms = placement.world.room_count();
        let limits = conditions.limits;
        Self {
            walk: unwalked(placement),
            room: placement.start,
            max_moves: u64::from(limits.moves) + u64::from(limits.moves_per_room) * rooms as u64,
            max_steps: if conditions.alone { 100_000 } else { 400 + 6 * rooms },
            message_bytes_left: if conditions.alone { 1 << 18 } else { 3000 },
            messages: Messages::default(),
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
            let direction = direction.letter();
            let message = message!("robot-case-wall", direction, number = self.walk.moves + 1);
            let help = message!("robot-case-wall-help", direction);
            return Some(Failure::new(Verdict::IllegalMove, message).help(help));
        };
        if self.walk.moves == self.max_moves {
            let message = message!(
                "robot-case-endless",
                moves = self.max_moves,
                rooms = self.walk.world.room_count()
            );
            let help = message!("robot-case-endless-help");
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
}

fn no_direction(text: &str) -> Failure {
    let meant =
        text.chars().next().and_then(|first| Direction::from_letter(first.to_ascii_uppercase()));
    let help = match meant {
        Some(direction) => {
            message!("robot-case-direction-help-capital", letter = direction.letter())
        }
        None if text.starts_with(['O', 'o']) => message!("robot-case-direction-help-west"),
        None => message!("robot-case-direction-help"),
    };
    Failure::new(Verdict::IllegalMove, message!("robot-case-direction", text = shorten(text, 20)))
        .help(help)
}
