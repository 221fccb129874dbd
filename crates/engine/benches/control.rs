//! Attack maps against cozy-chess and against the plain ray walk.

mod common;

use std::hint::black_box;

use common::{compare, race, time};
use cozy_chess as cozy;
use gridlab_engine::board::{Side, Size, Square};
use gridlab_engine::control::{self, Bitboards, Board, DEFAULT_SIZE, Kind, Piece, Scope, scalar};
use oorandom::Rand32;

/// Too many for a branch predictor to learn.
const POSITIONS: usize = 20_000;
const ROUNDS: usize = 40;

fn main() {
    let mut random = Rand32::new(1);
    chessboard(&mut random);
    default_board(&mut random);
    large_boards(&mut random);
}

/// A contender that adds up `work` over `inputs`.
fn over<'a, T>(inputs: &'a [T], work: impl Fn(&T) -> u64 + 'a) -> impl FnMut() + 'a {
    move || _ = black_box(black_box(inputs).iter().map(&work).fold(0, u64::wrapping_add))
}

fn each(seconds: f64) -> f64 {
    seconds / POSITIONS as f64
}

fn chessboard(random: &mut Rand32) {
    let games = random_games(random);
    let side = |game: &cozy::Board| Side::ALL[game.side_to_move() as usize];
    let boards: Vec<_> = games
        .iter()
        .map(|game| (Board::from_fen(&game.to_string()).unwrap(), side(game)))
        .collect();
    let from_board = |(board, side): &(Board, Side)| u64::try_from(board.attacks(*side)).unwrap();
    for (game, board) in games.iter().zip(&boards) {
        let sets = bitboards(game);
        assert_eq!([sets.attacks(), scalar::chess(sets), from_board(board)], [by_piece(game); 3]);
    }
    let [rival, ours, board, plain] = race(
        ROUNDS,
        [
            &mut over(&games, by_piece),
            &mut over(&games, |game| bitboards(game).attacks()),
            &mut over(&boards, from_board),
            &mut over(&games, |game| scalar::chess(bitboards(game))),
        ],
    )
    .map(each);
    println!("8x8, one side's attacks, against cozy-chess piece by piece");
    compare("  Bitboards::attacks, from cozy-chess's board", ours, rival, Some(5.0));
    compare("  Board::attacks", board, rival, Some(4.0));
    compare("  without vectors", plain, rival, None);
}

/// Positions from the first 80 plies of random legal games.
fn random_games(random: &mut Rand32) -> Vec<cozy::Board> {
    let mut positions = Vec::new();
    while positions.len() < POSITIONS {
        let mut game = cozy::Board::default();
        for _ in 0..random.rand_range(1..81) {
            let mut moves = Vec::new();
            game.generate_moves(|of_piece| {
                moves.extend(of_piece);
                false
            });
            if !moves.is_empty() {
                game.play_unchecked(moves[random.rand_range(0..moves.len() as u32) as usize]);
            }
        }
        positions.push(game);
    }
    positions
}

fn by_piece(game: &cozy::Board) -> u64 {
    let (side, occupied) = (game.side_to_move(), game.occupied());
    let own = |piece| game.colored_pieces(side, piece);
    let mut attacks = cozy::get_king_moves(game.king(side));
    for square in own(cozy::Piece::Pawn) {
        attacks |= cozy::get_pawn_attacks(square, side);
    }
    for square in own(cozy::Piece::Knight) {
        attacks |= cozy::get_knight_moves(square);
    }
    for square in own(cozy::Piece::Bishop) | own(cozy::Piece::Queen) {
        attacks |= cozy::get_bishop_moves(square, occupied);
    }
    for square in own(cozy::Piece::Rook) | own(cozy::Piece::Queen) {
        attacks |= cozy::get_rook_moves(square, occupied);
    }
    attacks.0
}

#[inline]
fn bitboards(game: &cozy::Board) -> Bitboards<u64> {
    let own = |piece| game.colored_pieces(game.side_to_move(), piece).0;
    let pawns = |side| own(cozy::Piece::Pawn) & game.colors(side).0;
    Bitboards {
        occupied: game.occupied().0,
        straight: own(cozy::Piece::Rook) | own(cozy::Piece::Queen),
        diagonal: own(cozy::Piece::Bishop) | own(cozy::Piece::Queen),
        knights: own(cozy::Piece::Knight),
        kings: own(cozy::Piece::King),
        white_pawns: pawns(cozy::Color::White),
        black_pawns: pawns(cozy::Color::Black),
    }
}

fn default_board(random: &mut Rand32) {
    // Hidden from the optimiser, as a size that was read from a file would be.
    let (size, scope) = black_box((DEFAULT_SIZE, Scope::default()));
    let mut board = || {
        let pieces = random.rand_range(1..51) as usize;
        random_pieces(random, size, pieces, &[Kind::Rook, Kind::Bishop])
    };
    let lists: Vec<_> = (0..POSITIONS).map(|_| board()).collect();
    let ready = |list: &Vec<_>| Board::from_pieces(size, list.clone()).unwrap().bitboards(None);
    let sets: Vec<_> = lists.iter().filter_map(ready).collect();

    let right: Vec<_> = lists.iter().map(|list| ray_walk(list)).collect();
    for (list, &right) in lists.iter().zip(&right) {
        assert_eq!(control::count(size, list, scope), Ok(right as usize));
        assert_eq!(scalar::count(size, list, scope), Some(right));
    }
    assert_eq!(control::count_batch(size, &sets, false).unwrap(), right);
    assert_eq!(scalar::count_batch(size, &sets, false), right);

    let [walk, list, plain_list, batch, plain_batch] = race(
        ROUNDS,
        [
            &mut over(&lists, |list| ray_walk(list).into()),
            &mut over(&lists, |list| control::count(size, list, scope).unwrap() as u64),
            &mut over(&lists, |list| scalar::count(size, list, scope).unwrap().into()),
            &mut || _ = black_box(control::count_batch(size, black_box(&sets), false)),
            &mut || _ = black_box(scalar::count_batch(size, black_box(&sets), false)),
        ],
    )
    .map(each);
    println!("11x11, 1 to 50 rooks and bishops, against the ray walk");
    compare("  count, from a piece list", list, walk, Some(25.0));
    compare("  without vectors", plain_list, walk, None);
    compare("  count_batch, from ready sets", batch, walk, Some(300.0));
    compare("  without vectors", plain_batch, walk, None);
}

fn random_pieces(
    random: &mut Rand32,
    size: Size,
    count: usize,
    kinds: &[Kind],
) -> Vec<(Square, Piece)> {
    let (mut board, mut pieces) = (Board::new(size), Vec::with_capacity(count));
    while pieces.len() < count {
        let [x, y, kind] = [size.width(), size.height(), kinds.len() as u32]
            .map(|limit| random.rand_range(0..limit));
        let (square, piece) = (Square::new(x, y), Piece::new(kinds[kind as usize], Side::White));
        pieces.extend(board.place(square, piece).ok().map(|()| (square, piece)));
    }
    pieces
}

/// The obvious solution at its best: a fixed size, arrays on the stack and no checks.
fn ray_walk(pieces: &[(Square, Piece)]) -> u32 {
    let (mut occupied, mut controlled) = ([[false; 11]; 11], [[false; 11]; 11]);
    for (square, _) in pieces {
        occupied[square.y as usize][square.x as usize] = true;
    }
    for (square, piece) in pieces {
        let steps = match piece.kind() {
            Kind::Rook => [(1, 0), (-1, 0), (0, 1), (0, -1)],
            _ => [(1, 1), (1, -1), (-1, 1), (-1, -1)],
        };
        for (dx, dy) in steps {
            let (mut x, mut y) = (square.x as i32 + dx, square.y as i32 + dy);
            while (0..11).contains(&x) && (0..11).contains(&y) && !occupied[y as usize][x as usize]
            {
                controlled[y as usize][x as usize] = true;
                (x, y) = (x + dx, y + dy);
            }
        }
    }
    controlled.as_flattened().iter().map(|&square| u32::from(square)).sum()
}

fn large_boards(random: &mut Rand32) {
    println!("Large boards, every kind of piece: Board::controlled");
    for (side, pieces) in [(256, 10), (1024, 10), (4096, 10), (4096, 4_000_000)] {
        let size = Size::new(side, side).unwrap();
        let board = Board::from_pieces(size, random_pieces(random, size, pieces, &Kind::ALL));
        let board = board.unwrap();
        let [seconds] = race(5, [&mut || _ = black_box(board.controlled(Scope::default()))]);
        println!("{:<48} {:>10}", format!("  {size}, {pieces} pieces"), time(seconds));
    }
}
