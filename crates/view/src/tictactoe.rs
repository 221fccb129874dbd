//! Tic-tac-toe's results as terminal text.

use gridlab_engine::board::{Mark, Picture, Square};
use gridlab_engine::tictactoe::{
    Census, Fifteen, Game, MoveValue, Player, Position, Solution, Status, Threat, Value,
};
use gridlab_messages::{Message, message};

use crate::terminal::style::{BAD, FAINT, GOOD, NOTE, STRONG, paint};
use crate::terminal::{Align, beside, draw, grouped, indent, table};

/// The board with the best move marked, and any moves' values as `W`, `D`, `L` or `?`.
pub fn picture(position: Position, solution: &Solution) -> Picture {
    let mut picture = position.picture();
    picture.marks.extend(solution.best.map(|square| (square, Mark::Good)));
    let letter = |value| match value {
        Value::Win => message!("tictactoe-win-letter"),
        Value::Draw => message!("tictactoe-draw-letter"),
        Value::Loss => message!("tictactoe-loss-letter"),
        Value::Unknown => Message::verbatim("?"),
    };
    picture.labels =
        solution.moves.iter().map(|m| (m.square, letter(m.value).to_string())).collect();
    picture
}

/// The board, its value, a best move, and every move's value if the solution has them.
pub fn solution(position: Position, solution: &Solution) -> String {
    let board = indent(&draw(&picture(position, solution)));
    let is_marked = solution.best.is_some() && solution.moves.is_empty();
    let game = position.game().to_string();
    let heading = paint(
        FAINT,
        if is_marked { message!("tictactoe-marked-game", game).to_string() } else { game },
    );
    let mut text = format!("{heading}\n\n{board}\n{}\n", verdict(position, solution));
    if !solution.moves.is_empty() {
        text += &format!("\n{}", indent(&move_values(solution)));
    }
    text
}

/// The value and the best move, in a sentence or two.
pub fn verdict(position: Position, solution: &Solution) -> String {
    let [mover, other] = [solution.to_move, !solution.to_move].map(|player| player.to_string());
    let wins = |player: &str| match solution.plies {
        Some(plies) => message!("tictactoe-wins-in", player, moves = own_moves(plies)),
        None => message!("tictactoe-wins", player),
    };
    let loses = || paint(BAD, message!("tictactoe-loses", player = &mover));
    let value = match (position.status(), solution.value) {
        (Status::Won(winner), _) => {
            return paint(STRONG, message!("tictactoe-over-won", winner = winner.to_string()));
        }
        (Status::Drawn, _) => return paint(STRONG, message!("tictactoe-over-drawn")),
        (_, Value::Win) => paint(GOOD, wins(&mover)),
        (_, Value::Draw) => paint(STRONG, message!("tictactoe-best-is-draw")),
        (_, Value::Loss) if solution.plies.is_some() => {
            message!("tictactoe-loses-as", loses = loses(), wins = wins(&other)).to_string()
        }
        (_, Value::Loss) => loses(),
        (_, Value::Unknown) => message!(
            "tictactoe-out-of-time",
            unknown = paint(NOTE, message!("tictactoe-value-unknown"))
        )
        .to_string(),
    };
    let advice = solution.best.map(|best| paint(STRONG, best)).map(|square| match solution.value {
        Value::Loss if solution.plies.is_some() => message!("tictactoe-longest-defence", square),
        Value::Loss => message!("tictactoe-all-lose", square),
        _ => message!("tictactoe-best-move", square),
    });
    Message::joined([message!("tictactoe-verdict", mover, value)].into_iter().chain(advice), " ")
        .to_string()
}

/// The moves of one player, in a line of `plies` by both.
fn own_moves(plies: u32) -> Message {
    message!("count-moves", count = plies.div_ceil(2))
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
        let value = message!("tictactoe-value", value = moves[0].value.to_string());
        let within = moves[0]
            .plies
            .map(|plies| message!("tictactoe-value-in", value = &value, moves = own_moves(plies)));
        vec![within.unwrap_or(value).to_string(), listed(moves.iter().map(|m| m.square))]
    };
    let rows: Vec<_> = groups.flat_map(|group| group.chunks(16)).map(row).collect();
    table(
        &[
            (
                message!("tictactoe-value-column", player = solution.to_move.to_string()),
                Align::Left,
            ),
            (message!("tictactoe-moves-column"), Align::Left),
        ],
        &rows,
    )
}

fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    if items.is_empty() { message!("tictactoe-none").to_string() } else { items.join(" ") }
}

/// A 3x3 position and its threats, as lines on the board and as sums of numbers.
pub fn explanation(position: Position, numbers: Fifteen) -> String {
    let mut magic = Position::start(Game::CLASSIC).picture();
    Fifteen::label(&mut magic);
    let hand = |player| {
        let hand = numbers.hand(player);
        vec![Player::to_string(&player), listed(hand.numbers()), listed(hand.pair_sums())]
    };
    let hands = table(
        &[
            Message::verbatim(""),
            message!("tictactoe-holds-column"),
            message!("tictactoe-sums-column"),
        ]
        .map(|name| (name, Align::Left)),
        &Player::ALL.map(hand),
    );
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
                    message!(
                        "tictactoe-completes",
                        square = threat.square.to_string(),
                        line = listed(threat.line.iter().map(Square::to_string))
                    )
                    .to_string(),
                    message!("tictactoe-number-wins", number, rest = 15 - number, pair).to_string(),
                ]);
            }
        }
    }
    let threats = match position.status() {
        Status::Playing if rows.is_empty() => format!("{}\n", message!("tictactoe-no-threats")),
        Status::Playing => table(
            &[
                message!("tictactoe-threat-column"),
                message!("tictactoe-board-column"),
                message!("tictactoe-numbers-column"),
            ]
            .map(|name| (name, Align::Left)),
            &rows,
        ),
        _ => return indent(&boards),
    };
    format!("{}\n{}", indent(&boards), indent(&threats))
}

/// A table of the counts.
pub fn census(game: Game, census: &Census) -> String {
    let part = |name: Message| format!("  {name}");
    let rows = [
        (message!("tictactoe-census-positions").to_string(), census.positions),
        (part(message!("tictactoe-census-unfinished")), census.unfinished),
        (part(message!("tictactoe-census-classes")), census.classes),
        (message!("tictactoe-census-games").to_string(), census.games),
        (part(message!("tictactoe-census-won", player = 'X')), census.x_wins),
        (part(message!("tictactoe-census-won", player = 'O')), census.o_wins),
        (part(message!("tictactoe-census-drawn")), census.draws),
    ];
    let rows = rows.map(|(name, count)| vec![name, grouped(count)]);
    table(&[(game.into(), Align::Left), (message!("tictactoe-count-column"), Align::Right)], &rows)
}
