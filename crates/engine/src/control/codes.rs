use super::Piece;
use crate::board::Size;

/// The code of the piece on each square, as four planes of bits. Plane `n` holds bit `n` of each
/// code, so the last holds Black's pieces.
///
/// The planes' words for the same 64 squares lie side by side, so a chessboard is 32 bytes to read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Codes {
    /// The words of a board of up to 128 squares; else zero.
    small: [[u64; 4]; 2],
    /// The words of a larger board; else empty.
    large: Box<[[u64; 4]]>,
}

impl Codes {
    pub fn empty(size: Size) -> Self {
        let words = if size.area() <= 128 { 0 } else { size.area().div_ceil(64) };
        Self { small: [[0; 4]; 2], large: vec![[0; 4]; words].into() }
    }

    /// The piece on an occupied square, given its [`Size::index`].
    pub fn piece(&self, index: usize) -> Piece {
        let bits = self.words()[index / 64].map(|word| (word >> (index % 64) & 1) as u8);
        Piece::from_code(bits.iter().rev().fold(0, |code, bit| code << 1 | bit))
    }

    /// Adds `piece` or takes it away, without a branch, which a mix of pieces would mispredict.
    #[inline]
    pub fn toggle(&mut self, index: usize, piece: Piece) {
        let words = if self.large.is_empty() { &mut self.small[..] } else { &mut self.large };
        for (bit, word) in words[index / 64].iter_mut().enumerate() {
            *word ^= u64::from(piece.code() >> bit & 1) << (index % 64);
        }
    }

    /// The planes of a board of at most 128 squares.
    #[inline]
    pub fn small_bits(&self) -> [u128; 4] {
        let [low, high] = self.small;
        std::array::from_fn(|plane| u128::from(low[plane]) | u128::from(high[plane]) << 64)
    }

    /// The words of such a board, without the test that `words` makes.
    #[inline]
    pub fn small_words(&self) -> &[[u64; 4]; 2] {
        &self.small
    }

    #[inline]
    pub fn words(&self) -> &[[u64; 4]] {
        if self.large.is_empty() { &self.small } else { &self.large }
    }
}
