//! Every fast path against the ray walk, and the ray walk against published values and cozy-chess.

use std::collections::BTreeSet;

use oorandom::Rand32;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::board::{Side, Square};

const SCOPES: [Scope; 4] = [
    Scope { side: None, defended: false },
    Scope { side: None, defended: true },
    Scope { side: Some(Side::White), defended: false },
    Scope { side: Some(Side::Black), defended: true },
];

/// A board of any density, with either every kind of piece or only one or two.
pub(super) fn random_board(size: Size, random: &mut Rand32) -> Board {
    let mut pick = |limit: usize| random.rand_range(0..limit as u32) as usize;
    let few = [Kind::ALL[pick(7)], Kind::ALL[pick(4)]];
    let kinds = if pick(2) == 0 { &Kind::ALL[..] } else { &few };
    let mut board = Board::new(size);
    for _ in 0..1 + (size.area() >> pick(size.area().ilog2() as usize + 2)) {
        let [x, y] = [size.width(), size.height()].map(|side| pick(side as usize) as u32);
        let piece = Piece::new(kinds[pick(kinds.len())], Side::ALL[pick(2)]);
        board.remove(Square::new(x, y));
        board.place(Square::new(x, y), piece).unwrap();
    }
    board
}

fn walked(board: &Board, scope: Scope) -> SquareSet {
    let mut set = SquareSet::empty(board.size());
    set.extend(board.heat(scope).iter().map(|(square, _)| square));
    set
}

fn check_every_path(board: &Board) {
    let (size, pieces) = (board.size(), board.pieces().collect::<Vec<_>>());
    for scope in SCOPES {
        let right = walked(board, scope);
        assert_eq!(board.controlled(scope), right, "{} {scope:?}", board.to_fen());
        assert_eq!(count(size, &pieces, scope), Ok(right.len()), "{}", board.to_fen());
        let x_ray = board.query(scope).x_ray(true);
        let heat = x_ray.heat();
        let hit = heat.iter().map(|(square, _)| square);
        assert!(x_ray.controlled().iter().eq(hit), "{} {scope:?}", board.to_fen());
        if let Some(sets) = board.bitboards(scope.side) {
            assert_eq!(scalar::count(size, &pieces, scope), Some(right.len() as u32));
            if scope.defended {
                assert_eq!(Ok(scalar::small(size, &sets)), u128::try_from(&right));
            }
        }
    }
    // The sweep as it is compiled without vectors.
    let mut planes = [0, 1, 2].map(|_| SquareSet::empty(size));
    for (bit, plane) in planes.iter_mut().enumerate() {
        plane.extend(pieces.iter().filter(|(_, p)| p.code() >> bit & 1 == 1).map(|entry| entry.0));
    }
    let word = |n: usize| {
        let planes = planes.each_ref().map(|plane| plane.words()[n]);
        Bitboards::from_planes(planes, board.occupied().words()[n])
    };
    assert_eq!(kernel::rows::attacks(size, word), walked(board, SCOPES[1]));
}

fn small_sizes() -> impl Iterator<Item = Size> {
    (1..=128).flat_map(|width| (1..=128 / width).filter_map(move |height| Size::new(width, height)))
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Sides at and beside the multiples of a word, and small ones.
fn side() -> impl Strategy<Value = u32> {
    prop_oneof![1..20u32, 31..34u32, 62..67u32, 126..131u32, 191..194u32]
}

#[test]
fn the_published_examples_hold() {
    for (pieces, right) in [
        ("0 0 Rook", 20),
        ("0 0 Bishop", 10),
        ("5 5 Bishop", 20),
        ("0 5 Rook, 2 5 Rook, 5 5 Rook, 9 5 Rook", 47),
        ("0 0 Bishop, 1 1 Rook", 20),
        ("2 5 Bishop, 2 8 Rook", 27),
    ] {
        let board = Board::read(pieces, None).unwrap();
        assert_eq!(walked(&board, Scope::default()).len(), right);
        check_every_path(&board);
    }
}

#[test]
fn every_shape_that_fits_two_words_agrees_with_the_walk() {
    let mut random = Rand32::new(1);
    for size in small_sizes() {
        (0..12).for_each(|_| check_every_path(&random_board(size, &mut random)));
    }
}

#[test]
fn a_queen_reaches_across_every_small_shape() {
    let queen = Piece::new(Kind::Queen, Side::White);
    for size in small_sizes() {
        let (right, top) = (size.width() - 1, size.height() - 1);
        for corner in [[0, 0], [right, 0], [0, top], [right, top]] {
            let board = Board::from_pieces(size, [(corner.into(), queen)]).unwrap();
            let reach = right + top + right.min(top);
            check_every_path(&board);
            assert_eq!(
                count_batch(size, &[board.bitboards(None).unwrap()], false),
                Some(vec![reach])
            );
        }
    }
}

#[test]
fn batches_of_every_shape_and_length_agree_with_the_walk() {
    let mut random = Rand32::new(2);
    for size in small_sizes() {
        let length = random.rand_range(0..50);
        let boards: Vec<_> = (0..length).map(|_| random_board(size, &mut random)).collect();
        for scope in SCOPES {
            // Bits past the board must be ignored.
            let litter =
                |set| set | !kernel::whole_board(size) & if scope.defended { !0 } else { 0 };
            let sets: Vec<_> = boards
                .iter()
                .map(|board| board.bitboards(scope.side).unwrap().map(litter))
                .collect();
            let right: Vec<_> = boards.iter().map(|b| walked(b, scope).len() as u32).collect();
            assert_eq!(scalar::count_batch(size, &sets, scope.defended), right, "{size}");
            assert_eq!(count_batch(size, &sets, scope.defended), Some(right), "{size}");
        }
    }
    assert_eq!(count_batch(Size::new(43, 3).unwrap(), &[], false), None);
}

#[test]
fn the_longest_boards_agree_with_the_walk() {
    let mut random = Rand32::new(3);
    for (width, height) in [(4096, 1), (1, 4096), (4095, 5), (3, 4096), (129, 1), (43, 3)] {
        let size = Size::new(width, height).unwrap();
        (0..8).for_each(|_| check_every_path(&random_board(size, &mut random)));
    }
    let board = Board::read("0 0 Queen, 4095 4095 black Knight", Size::new(4096, 4096)).unwrap();
    assert_eq!(board.controlled(Scope::default()).len(), 3 * 4095 - 1 + 2);
}

#[test]
fn the_chessboard_agrees_with_cozy_chess() {
    use cozy_chess as cozy;
    let mut random = Rand32::new(4);
    for _ in 0..2000 {
        let board = random_board(CHESS_SIZE, &mut random);
        let occupied = cozy::BitBoard(board.occupied().try_into().unwrap());
        let mut by_side = [0; 2];
        for (square, piece) in board.pieces() {
            let Some(side) = piece.side() else { continue };
            let at = cozy::Square::index(CHESS_SIZE.index(square));
            let (rook, bishop) =
                (cozy::get_rook_moves(at, occupied), cozy::get_bishop_moves(at, occupied));
            let right = match piece.kind() {
                Kind::Rook => rook,
                Kind::Bishop => bishop,
                Kind::Queen => rook | bishop,
                Kind::Knight => cozy::get_knight_moves(at),
                Kind::King => cozy::get_king_moves(at),
                _ => cozy::get_pawn_attacks(at, cozy::Color::index(side as usize)),
            };
            assert_eq!(piece.attacks(square, board.occupied()), right.0.into());
            by_side[side as usize] |= right.0;
        }
        for (side, right) in Side::ALL.into_iter().zip(by_side) {
            assert_eq!(board.attacks(side), right.into());
            assert_eq!(
                scalar::chess(board.bitboards(Some(side)).unwrap().map(|s| s as u64)),
                right
            );
        }
        check_every_path(&board);
    }
}

#[test]
fn a_king_may_step_wherever_no_x_ray_reaches_as_cozy_chess_says() {
    let mut random = Rand32::new(7);
    let mut x_rays_that_matter = 0;
    for _ in 0..60 {
        let mut game = cozy_chess::Board::default();
        for _ in 0..200 {
            let board = Board::from_fen(&game.to_string()).unwrap();
            let mover = game.side_to_move();
            let king = game.king(mover);
            let mut moves = Vec::new();
            game.generate_moves(|of_piece| {
                moves.extend(of_piece);
                false
            });
            // Castling is written as a move to the king's own rook, and is left out here.
            let steps = cozy_chess::get_king_moves(king) & !game.colors(mover);
            let legal = moves.iter().filter(|step| step.from == king && steps.has(step.to));
            let legal = legal.fold(0, |set, step| set | step.to.bitboard().0);

            let other = !Side::ALL[mover as usize];
            let free = |attacks: SquareSet| steps.0 & !u64::try_from(attacks).unwrap();
            assert_eq!(free(board.x_ray_attacks(other)), legal, "{game}");
            x_rays_that_matter += usize::from(free(board.attacks(other)) != legal);
            if moves.is_empty() {
                break;
            }
            game.play(moves[random.rand_range(0..moves.len() as u32) as usize]);
        }
    }
    assert!(x_rays_that_matter > 100, "{x_rays_that_matter}");
}

#[test]
fn a_bad_list_is_refused_on_every_path() {
    let rook = Piece::new(Kind::Rook, Side::Black);
    for size in ["8x8", "11x11", "20x3", "40x40"].map(|size| size.parse::<Size>().unwrap()) {
        let (inside, outside) = (Square::new(1, 1), Square::new(size.width(), 0));
        let count = |second| count(size, &[(inside, rook), (second, Piece::BLOCKER)], SCOPES[2]);
        assert_eq!(count(inside), Err(PlaceError::Taken(inside, rook)));
        assert_eq!(count(outside), Err(PlaceError::OffBoard(outside, size)));
    }
}

#[test]
fn a_set_converts_only_to_an_integer_that_holds_it() {
    let full = |width, height| SquareSet::full(Size::new(width, height).unwrap());
    assert_eq!(u64::try_from(full(16, 4)), Ok(u64::MAX));
    assert_eq!(u64::try_from(full(13, 5)), Err(TooLarge));
    assert_eq!(u128::try_from(full(13, 5)), Ok((1 << 65) - 1));
    assert_eq!(u128::try_from(full(43, 3)), Err(TooLarge));
    assert_eq!(SquareSet::from_bits(CHESS_SIZE, 1 << 64), None);
    assert_eq!(SquareSet::from_bits(full(43, 3).size(), !0).map(|set| set.len()), Some(128));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn shapes_around_the_word_sizes_agree_with_the_walk(w in side(), h in side(), seed: u64) {
        check_every_path(&random_board(Size::new(w, h).unwrap(), &mut Rand32::new(seed)));
    }

    #[test]
    fn heat_and_attackers_are_sums_of_single_pieces(w in 1..15u32, h in 1..15u32, seed: u64) {
        let board = random_board(Size::new(w, h).unwrap(), &mut Rand32::new(seed));
        let side = SCOPES[seed as usize % 4].side;
        let heat = board.heat(Scope { side, defended: true });
        let own = board.pieces().filter(|(_, piece)| piece.plays_for(side));
        let own: Vec<_> = own.map(|(at, piece)| (at, piece.attacks(at, board.occupied()))).collect();
        for target in board.size().squares() {
            let right = own.iter().filter(|(_, attacks)| attacks.contains(target)).map(|own| own.0);
            prop_assert!(board.attackers(target, side).iter().eq(right.clone()));
            prop_assert_eq!(usize::from(heat.at(target)), right.count());
        }
    }

    #[test]
    fn x_rays_are_the_rays_of_a_board_without_the_other_king(w in 1..15u32, h in 1..15u32, seed: u64) {
        let board = random_board(Size::new(w, h).unwrap(), &mut Rand32::new(seed));
        let both = board.query(SCOPES[1]).x_ray(true);
        let without_king = Side::ALL.map(|side| {
            let pieces = board.pieces().filter(|&(_, piece)| piece != Piece::new(Kind::King, !side));
            Board::from_pieces(board.size(), pieces).unwrap()
        });
        let heat = both.heat();
        for target in board.size().squares() {
            let [white, black] = Side::ALL.map(|side| without_king[side as usize].attackers(target, Some(side)));
            let right = white | black;
            prop_assert_eq!(usize::from(heat.at(target)), right.len());
            prop_assert_eq!(both.attackers(target), right);
        }
    }

    #[test]
    fn sets_behave_as_the_standard_ones(w in side(), h in 1..10u32, seed: u64) {
        let (size, mut random) = (Size::new(w, h).unwrap(), Rand32::new(seed));
        let [a, b] = [(); 2].map(|()| random_board(size, &mut random).occupied().clone());
        let plain = |set: &SquareSet| set.iter().collect::<BTreeSet<_>>();
        prop_assert_eq!(plain(&(&a | &b)), &plain(&a) | &plain(&b));
        prop_assert_eq!(plain(&(&a & &b)), &plain(&a) & &plain(&b));
        prop_assert_eq!(plain(&(&a ^ &b)), &plain(&a) ^ &plain(&b));
        prop_assert_eq!(plain(&(&a - &b)), &plain(&a) - &plain(&b));
        prop_assert_eq!(plain(&!&a), &size.squares().collect() - &plain(&a));
        prop_assert_eq!((!&a).len(), size.area() - a.len());
    }
}
