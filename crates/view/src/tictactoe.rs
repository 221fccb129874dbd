//! Tic-tac-toe's results as terminal text.

use gridlab_engine::board::{Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Census, Fifteen, Game, MoveValue, Player, Position, Solution, Status, Threat, Value,
};

use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{Align, beside, counted, draw, grouped, indent, table};

/// The board with the best move marked, and any moves' values as `W`, `D`, `L` or `?`.
pub fn picture(position: Position, solution: &Solution) -> Picture {
    let mut picture = position.picture();
    picture.marks.extend(solution.best.map(|square| (square, Mark::Good)));
    let letter = |value| match value {
        Value::Win => "W",
        Value::Draw => "D",
        Value::Loss => "L",
        Value::Unknown => "?",
    };
    picture.labels = solution.moves.iter().map(|m| (m.square, letter(m.value).into())).collect();
    picture
}

/// The board, its value, a best move, and every move's value if the solution has them.
pub fn solution(position: Position, solution: &Solution) -> String {
    let board = indent(&draw(&picture(position, solution)));
    let is_marked = solution.best.is_some() && solution.moves.is_empty();
    let legend = if is_marked { "; + marks the move to play" } else { "" };
    let heading = paint(FAINT, format!("{}{legend}", position.game()));
    let mut text = format!("{heading}\n\n{board}\n{}\n", verdict(position, solution));
    if !solution.moves.is_empty() {
        text += &format!("\n{}", indent(&move_values(solution)));
    }
    text
}

/// The value and the best move, in a sentence or two.
pub fn verdict(position: Position, solution: &Solution) -> String {
    let (mover, other) = (solution.to_move, !solution.to_move);
    let within = solution.plies.map_or(String::new(), |plies| format!(" in {}", own_moves(plies)));
    let (value, advice) = match (position.status(), solution.value) {
        (Status::Won(winner), _) => {
            return paint(STRONG, format!("The game is over: {winner} has won."));
        }
        (Status::Drawn, _) => return paint(STRONG, "The game is over: it is a draw."),
        (_, Value::Win) => (paint(GOOD, format!("{mover} wins{within}")), "Best move"),
        (_, Value::Draw) => (paint(STRONG, "a draw with best play"), "Best move"),
        (_, Value::Loss) if solution.plies.is_some() => (
            paint(BAD, format!("{mover} loses")) + &format!(", as {other} wins{within}"),
            "Longest defence",
        ),
        (_, Value::Loss) => (paint(BAD, format!("{mover} loses")), "Every move loses; try"),
        (_, Value::Unknown) => (paint(NOTE, "unknown") + ", as time ran out before a proof", ""),
    };
    let best = solution.best.map(|best| format!(" {advice}: {}.", paint(STRONG, best)));
    format!("{mover} to move: {value}.{}", best.unwrap_or_default())
}

/// The winner's share of a number of plies.
fn own_moves(plies: u32) -> String {
    counted(plies.div_ceil(2), "move")
}

/// The moves, grouped by what they lead to, best first.
fn move_values(solution: &Solution) -> String {
    let mut moves = solution.moves.clone();
    moves.sort_by_key(|m| {
        let plies = i64::from(m.plies.unwrap_or(0));
        (m.value as u8, if m.value == Value::Loss { -plies } else { plies }, m.square)
    });
    let groups = moves.chunk_by(|a, b| (a.value, a.plies) == (b.value, b.plies));
    let row = |moves: &[MoveValue]| {
        let within = moves[0].plies.map(|plies| format!(" in {}", own_moves(plies)));
        vec![
            format!("{}{}", moves[0].value, within.unwrap_or_default()),
            listed(moves.iter().map(|m| m.square)),
        ]
    };
    let rows: Vec<_> = groups.flat_map(|group| group.chunks(16)).map(row).collect();
    table(&[(&format!("for {}", solution.to_move), Align::Left), ("moves", Align::Left)], &rows)
}

fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(" ") }
}

/// A 3x3 position and its threats, as lines on the board and as sums of numbers.
pub fn explanation(position: Position, numbers: Fifteen) -> String {
    let mut magic = Position::start(Game::CLASSIC).picture();
    Fifteen::label(&mut magic);
    let hand = |player| {
        let hand = numbers.hand(player);
        vec![Player::to_string(&player), listed(hand.numbers()), listed(hand.pair_sums())]
    };
    let hands =
        table(&["", "holds", "pair sums"].map(|name| (name, Align::Left)), &Player::ALL.map(hand));
    let boards = beside(&[draw(&position.picture()), draw(&magic), hands]);

    let mut rows = Vec::new();
    for player in [position.to_move(), !position.to_move()] {
        let threats = position.threats(player);
        for number in numbers.winning_numbers(player) {
            let is_here = |threat: &&Threat| Fifteen::number(threat.square) == Some(number);
            for threat in threats.iter().filter(is_here) {
                let others = threat.line.iter().filter(|&&square| square != threat.square);
                let pair =
                    others.filter_map(|&square| Fifteen::number(square)).map(|n| n.to_string());
                let pair = pair.collect::<Vec<_>>().join(" + ");
                rows.push(vec![
                    player.to_string(),
                    format!(
                        "{} completes {}",
                        threat.square,
                        listed(threat.line.iter().map(Square::to_string))
                    ),
                    format!("{number} wins, as 15 - {number} = {} = {pair}", 15 - number),
                ]);
            }
        }
    }
    let threats = match position.status() {
        Status::Playing if rows.is_empty() => "No threats: no line lacks just one mark, and no free m has 15 - m among the pair sums.\n".into(),
        Status::Playing => table(&["threat", "on the board", "in numbers"].map(|name| (name, Align::Left)), &rows),
        _ => return indent(&boards),
    };
    format!("{}\n{}", indent(&boards), indent(&threats))
}

/// A table of the counts.
pub fn census(game: Game, census: &Census) -> String {
    let rows = [
        ("positions", census.positions),
        ("  unfinished", census.unfinished),
        ("  up to symmetry", census.classes),
        ("games", census.games),
        ("  won by X", census.x_wins),
        ("  won by O", census.o_wins),
        ("  drawn", census.draws),
    ];
    let rows = rows.map(|(name, count)| vec![name.into(), grouped(count)]);
    table(&[(&game.to_string(), Align::Left), ("count", Align::Right)], &rows)
}
