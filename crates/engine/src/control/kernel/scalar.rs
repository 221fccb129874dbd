//! Kogge-Stone fills in one integer, for any processor.

use super::lines::{Line, Word, jumps, lines, whole_board};
use crate::board::{Size, Square};
use crate::control::{Bitboards, CHESS_SIZE, DEFAULT_SIZE, Piece, Scope};

/// Attacks on the chessboard.
#[inline(always)]
pub fn chess(sets: Bitboards<u64>) -> u64 {
    chess_slides(sets.occupied, sets.straight, sets.diagonal) | chess_steps(&sets)
}

/// The attacks of knights, kings and pawns. All go up or down first, and then sideways together.
#[inline(always)]
pub(super) fn chess_steps(sets: &Bitboards<u64>) -> u64 {
    let Bitboards { knights, kings, white_pawns, black_pawns, .. } = *sets;
    let sideways = |set: u64, by: u32| {
        let stays = u64::MAX / 0xff * (0xff >> by);
        (set & stays) << by | set >> by & stays
    };
    let same_column = kings << 8 | kings >> 8;
    let pawns = white_pawns << 8 | black_pawns >> 8;
    let one_across = kings | same_column | pawns | knights << 16 | knights >> 16;
    same_column | sideways(one_across, 1) | sideways(knights << 8 | knights >> 8, 2)
}

/// The sets come in registers, for the reason given at `avx2::chess`.
fn chess_slides(occupied: u64, straight: u64, diagonal: u64) -> u64 {
    let sets = Bitboards { occupied, straight, diagonal, ..Bitboards::default() };
    attacks(CHESS_SIZE, &sets)
}

/// The count for a list of pieces; `None` if the board is large or the list is invalid.
pub fn count(size: Size, pieces: &[(Square, Piece)], scope: Scope) -> Option<u32> {
    if size.area() > 128 {
        return None;
    }
    let mut by_code = [0u128; 8];
    for &(square, piece) in pieces {
        if !size.contains(square) {
            return None;
        }
        let code = if piece.plays_for(scope.side) { piece.code() & 7 } else { 0 };
        by_code[usize::from(code)] |= SQUARES[size.index(square) % 128];
    }
    let [_, rooks, bishops, queens, knights, kings, white_pawns, black_pawns] = by_code;
    let occupied = by_code.iter().fold(0, |all, set| all | set);
    let (straight, diagonal) = (rooks | queens, bishops | queens);
    let sets = Bitboards { occupied, straight, diagonal, knights, kings, white_pawns, black_pawns };
    let distinct = occupied.count_ones() as usize == pieces.len();
    distinct.then(|| tally(small(size, &sets), occupied, scope.defended))
}

/// The counts for boards of up to 128 squares.
pub fn count_batch(size: Size, boards: &[Bitboards<u128>], defended: bool) -> Vec<u32> {
    let count = |sets: &Bitboards<u128>| {
        tally(small(size, &sets.map(|set| set & whole_board(size))), sets.occupied, defended)
    };
    boards.iter().map(count).collect()
}

/// The set of each square alone. A load is quicker than a 128-bit shift.
pub(super) static SQUARES: [u128; 128] = {
    let mut sets = [0; 128];
    let mut index = 0;
    while index < 128 {
        sets[index] = 1 << index;
        index += 1;
    }
    sets
};

#[inline(always)]
pub(super) fn tally(attacks: u128, occupied: u128, defended: bool) -> u32 {
    if defended { attacks } else { attacks & !occupied }.count_ones()
}

pub(in crate::control) fn small(size: Size, sets: &Bitboards<u128>) -> u128 {
    if size == DEFAULT_SIZE {
        // A copy whose shifts are constants is several times quicker.
        attacks(DEFAULT_SIZE, sets)
    } else if size.area() <= 64 {
        attacks(size, &sets.map(u64::cut)).into()
    } else {
        attacks(size, sets)
    }
}

#[inline(always)]
fn attacks<W: Word>(size: Size, sets: &Bitboards<W>) -> W {
    let (width, height) = (size.width(), size.height());
    let [east, north, north_east, north_west] = lines(width);
    let slides = slide(sets.straight, sets.occupied, east, width)
        | slide(sets.straight, sets.occupied, north, height)
        | slide(sets.diagonal, sets.occupied, north_east, width.min(height))
        | slide(sets.diagonal, sets.occupied, north_west, width.min(height));
    (slides | steps(width, sets)) & W::cut(whole_board(size))
}

/// Both ways along a line of at most `length` squares. Each round doubles the distance covered.
#[inline(always)]
fn slide<W: Word>(sliders: W, occupied: W, line: Line, length: u32) -> W {
    let lands = W::cut(line.lands);
    // `open` holds the squares that end a run of `reach` empty ones. It serves both ways, because
    // the way back takes its last step first.
    let mut open = !occupied & lands;
    let (mut forwards, mut back) = (sliders, (sliders & lands).down(line.step));
    let mut reach = 1;
    while reach + 1 < length {
        let by = reach * line.step;
        forwards = forwards | (forwards.up(by) & open);
        back = back | (back & open).down(by);
        open = open & open.up(by);
        reach *= 2;
    }
    (forwards.up(line.step) & lands) | back
}

/// The attacks of knights, kings and pawns, some of which may lie above the board.
#[inline(always)]
pub(super) fn steps<W: Word>(width: u32, sets: &Bitboards<W>) -> W {
    let Bitboards { knights, kings, white_pawns, black_pawns, .. } = *sets;
    if knights | kings | white_pawns | black_pawns == W::NONE {
        return W::NONE;
    }
    let both_ways = |pieces: W, lines: [Line; 4]| {
        lines.into_iter().fold(W::NONE, |attacks, line| attacks | step(pieces, pieces, line))
    };
    both_ways(kings, lines(width)) | both_ways(knights, jumps(width)) | pawns(width, sets)
}

#[inline(always)]
pub(super) fn pawns<W: Word>(width: u32, sets: &Bitboards<W>) -> W {
    let [.., north_east, north_west] = lines(width);
    let (white, black) = (sets.white_pawns, sets.black_pawns);
    step(white, black, north_east) | step(white, black, north_west)
}

#[inline(always)]
fn step<W: Word>(forwards: W, back: W, line: Line) -> W {
    let lands = W::cut(line.lands);
    (forwards.up(line.step) & lands) | (back & lands).down(line.step)
}
