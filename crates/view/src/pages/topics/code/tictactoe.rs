//! A winning move: by the eight lines, or by the numbers that sum to 15.

use gridlab_engine::board::{Mark, Square};
use gridlab_engine::tictactoe::{Fifteen, Position};

use super::run::{Marks, Run, boolean, list, marked};

const BY_LINES: &str = include_str!("../../../../listings/tictactoe_lines.py");
const BY_SUMS: &str = include_str!("../../../../listings/tictactoe_sums.py");
const LINES: [[u32; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// For the player who is to move.
pub fn run(position: Position, is_plain: bool) -> Run<Marks> {
    if is_plain { by_lines(position) } else { by_sums(position) }
}

/// The plain listing counts the squares in reading order.
pub(super) fn square(index: u32) -> Square {
    Square::new(index % 3, 2 - index / 3)
}

fn by_lines(position: Position) -> Run<Marks> {
    let mark = |index| position.at(square(index)).map_or(".".into(), |player| player.to_string());
    let me = position.to_move().to_string();
    let board: String = (0..9).map(mark).collect();
    let mut run = Run::new(BY_LINES, format!("winning_square({board:?}, {me:?})"));
    for line in LINES {
        let [a, b, c] = line;
        let marks = line.map(mark);
        let look = marked(line.map(square), Mark::Reached);
        let written = list(marks.iter().map(|mark| format!("{mark:?}")));
        run.step(
            "marks =",
            &[("line", &format!("({a}, {b}, {c})")), ("marks", &written)],
            look.clone(),
        );
        let mine = marks.iter().filter(|&mark| *mark == me).count();
        let gap = line.into_iter().find(|&index| position.at(square(index)).is_none());
        run.step(
            "if marks",
            &[("marks.count(me)", &mine), ("\".\" in marks", &boolean(gap.is_some()))],
            look,
        );
        if let Some(gap) = gap.filter(|_| mine == 2) {
            return run.returning("return line", gap, vec![(square(gap), Mark::Good)]);
        }
    }
    run.returning("return None", "None", Vec::new())
}

fn by_sums(position: Position) -> Run<Marks> {
    let numbers = Fifteen::of(position).expect("the game is the classic one");
    let mine: Vec<u8> = numbers.hand(position.to_move()).numbers().collect();
    let free: Vec<u8> = numbers.free().collect();
    let mut run = Run::new(BY_SUMS, format!("winning_number({}, {})", list(&mine), list(&free)));
    for (index, &a) in mine.iter().enumerate() {
        for &b in &mine[index + 1..] {
            let mut look = marked([a, b].into_iter().filter_map(Fifteen::square), Mark::Reached);
            run.step("for a, b", &[("a", &a), ("b", &b)], look.clone());
            let last = 15 - i16::from(a + b);
            let number = u8::try_from(last).ok();
            let is_free = number.is_some_and(|number| free.contains(&number));
            let third = number.filter(|number| ![a, b].contains(number)).and_then(Fifteen::square);
            look.extend(marked(third, if is_free { Mark::Good } else { Mark::Bad }));
            run.step("if 15", &[("15 - a - b", &last), ("free", &list(&free))], look.clone());
            if is_free {
                return run.returning("return 15", last, look);
            }
        }
    }
    run.returning("return None", "None", Vec::new())
}
