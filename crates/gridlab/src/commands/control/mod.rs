mod batch;

use std::path::{Path, PathBuf};

use gridlab_engine::board::{Picture, Side, Size, Square};
use gridlab_engine::control::{Board, DEFAULT_SIZE, Heat, Kind, Query, Scope, SquareSet};
use gridlab_messages::message;
use gridlab_view::control as view;
use serde::Serialize;

use crate::error::{Answer, CommandError, CommandResult};
use crate::input::Input;
use crate::output::{MAX_SVG_PIECES, Output, SvgFile, undrawable};

/// Room for a diagram of the largest board, or for a list of ten million pieces.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// Past this an SVG file is too large for a browser.
const MAX_SVG_SQUARES: usize = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PIECE", allow_negative_numbers = true)]
    pieces: Vec<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "fen")]
    file: Option<PathBuf>,
    #[arg(long)]
    fen: Option<String>,
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    #[arg(long, value_enum, ignore_case = true, default_value = "both")]
    side: Sides,
    #[arg(long)]
    defended: bool,
    #[arg(long, alias = "xray")]
    x_ray: bool,
    #[arg(long)]
    heat: bool,
    #[arg(long, value_name = "SQUARE", conflicts_with = "heat")]
    attackers: Option<Square>,
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["pieces", "file", "fen", "heat", "attackers", "svg"])]
    batch: Option<PathBuf>,
    #[command(flatten)]
    svg: SvgFile,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sides {
    White,
    Black,
    Both,
}

#[derive(Serialize)]
struct Report<'a> {
    count: usize,
    squares: SquareSet,
    size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    heat: Option<&'a Heat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attackers: Option<Vec<Attacker>>,
}

#[derive(Serialize)]
struct Attacker {
    square: Square,
    piece: Kind,
    side: Option<Side>,
}

impl Args {
    pub fn run(self, output: &mut Output) -> CommandResult {
        let side = match self.side {
            Sides::White => Some(Side::White),
            Sides::Black => Some(Side::Black),
            Sides::Both => None,
        };
        let scope = Scope { side, defended: self.defended };
        if let Some(path) = self.batch.clone() {
            let count = |line: &str| {
                let board = Board::read_line(line, self.size)?;
                Ok(board.query(scope).x_ray(self.x_ray).controlled().len())
            };
            return batch::run(path, count, output);
        }
        self.svg.spare(self.file.as_deref())?;
        let board = self.board()?;
        let query = board.query(scope).x_ray(self.x_ray);
        let attackers = self.attackers.map(|target| attackers(&query, target)).transpose()?;
        let heat = self.heat.then(|| query.heat());
        let squares = query.controlled();
        let count = squares.len();

        self.svg.save(|| match (&heat, self.attackers) {
            (Some(heat), _) => drawable(&board, count, || board.heat_picture(heat)),
            (_, Some(target)) => drawable(&board, 0, || query.attackers_picture(target)),
            _ => drawable(&board, count, || query.picture()),
        })?;
        let report = Report { count, squares, size: board.size(), heat: heat.as_ref(), attackers };
        output.show(&report, || match (&heat, self.attackers) {
            (Some(heat), _) => view::heat(&query, heat),
            (_, Some(target)) => view::attackers(&query, target),
            _ => view::controlled(&query),
        })?;
        Ok(Answer::Yes)
    }

    fn board(&self) -> Result<Board, CommandError> {
        let read_file = |path: &Path| {
            Input::read(path, MAX_FILE_BYTES)?.parse(|text| Board::read(text, self.size))
        };
        // The shell has split a FEN that was not quoted.
        let is_fen = self.pieces.first().is_some_and(|first| first.contains('/'));
        // In a list `#` could begin a comment, but nobody passes one as an argument.
        let spelled = |piece: &String| match piece.strip_prefix("# ") {
            Some(square) if !square.contains('\n') => format!("Blocker {square}"),
            _ => piece.clone(),
        };
        let pieces: Vec<String> = self.pieces.iter().map(spelled).collect();
        let arguments = pieces.join(if is_fen { " " } else { ", " });
        let arguments = Input::argument(&message!("control-arguments").to_string(), &arguments);
        let base = match (&self.file, &self.fen, &self.pieces[..]) {
            (Some(path), ..) => read_file(path)?,
            (_, Some(fen), _) => self.fen_board(fen)?,
            (.., []) => Board::new(self.size.unwrap_or(DEFAULT_SIZE)),
            (.., [only]) if only == "-" => return read_file(Path::new(only)),
            (.., [only]) if only.contains('\n') => {
                return arguments.parse(|text| Board::read(text, self.size));
            }
            (.., [first, ..]) => {
                return arguments.parse(|text| Board::read_line(text, self.size)).map_err(
                    |error| {
                        let advice = message!("control-meant-file", first);
                        if Path::new(first).is_file() { error.help(advice) } else { error }
                    },
                );
            }
        };
        arguments.parse(|text| base.with_pieces(text))
    }

    fn fen_board(&self, fen: &str) -> Result<Board, CommandError> {
        let board = Input::position("--fen", fen)?.parse(|text| Board::from_fen(text.trim()))?;
        match self.size.filter(|&size| size != board.size()) {
            None => Ok(board),
            Some(size) => Err(CommandError::input(message!(
                "control-fen-size",
                found = board.size().to_string(),
                size = size.to_string()
            ))
            .help(message!("control-fen-size-help"))),
        }
    }
}

fn attackers(query: &Query, target: Square) -> Result<Vec<Attacker>, CommandError> {
    let board = query.board;
    let size = board.size();
    if !size.contains(target) {
        let (x, y) = (target.x, target.y);
        return Err(CommandError::input(message!(
            "control-target-off-board",
            target = target.to_string(),
            x,
            y,
            size = size.to_string()
        ))
        .help(message!(
            "control-target-off-board-help",
            right = size.width() - 1,
            top = size.height() - 1
        )));
    }
    let attacker = |square| {
        board.piece_at(square).map(|piece| Attacker {
            square,
            piece: piece.kind(),
            side: piece.side(),
        })
    };
    Ok(query.attackers(target).iter().filter_map(attacker).collect())
}

fn drawable(
    board: &Board,
    marks: usize,
    draw: impl Fn() -> Picture,
) -> Result<Picture, CommandError> {
    let pieces = board.occupied().len();
    let excess = if pieces > MAX_SVG_PIECES {
        Some(message!("control-too-many-pieces", limit = MAX_SVG_PIECES, pieces))
    } else {
        (marks > MAX_SVG_SQUARES)
            .then(|| message!("control-too-many-squares", limit = MAX_SVG_SQUARES, marks))
    };
    match excess {
        None => Ok(draw()),
        Some(excess) => {
            let error = undrawable(excess);
            Err(error.help(message!("control-undrawable-help")))
        }
    }
}
