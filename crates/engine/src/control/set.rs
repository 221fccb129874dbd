use std::{fmt, iter, ops};

use gridlab_messages::message;

use super::CHESS_SIZE;
use super::kernel::whole_board;
use crate::board::{Size, Square};
use crate::wording::displayed;

/// A set of the squares of one board, a bit a square, in the order of [`Size::index`].
///
/// Up to 128 squares it needs no allocation. `|`, `&`, `^`, `-` and `!` work on sets and on
/// references to them, and panic if the two boards differ in size.
///
/// ```
/// use gridlab_engine::control::SquareSet;
///
/// let first_rank = SquareSet::from(0xff); // a u64 is a chessboard, with a1 as bit 0
/// let a_file = SquareSet::from(0x0101_0101_0101_0101);
/// assert_eq!(u64::try_from(&first_rank & &a_file), Ok(1));
/// assert_eq!((!(first_rank | a_file)).len(), 49);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SquareSet {
    size: Size,
    /// The bits of a board of up to 128 squares; else zero.
    small: [u64; 2],
    /// The bits of a larger board; else empty. In both, the bits past the board are zero.
    large: Box<[u64]>,
}

/// The board has more squares than the integer has bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TooLarge;

displayed!(TooLarge, |_error| message!("control-set-too-large"));

impl SquareSet {
    /// No square of the board.
    #[inline]
    pub fn empty(size: Size) -> Self {
        if size.area() <= 128 {
            return Self::small(size, 0);
        }
        Self { size, small: [0; 2], large: vec![0; size.area().div_ceil(64)].into() }
    }

    /// Every square of the board.
    pub fn full(size: Size) -> Self {
        !Self::empty(size)
    }

    /// The squares whose [`Size::index`] is a set bit, unless a bit lies past the board.
    ///
    /// ```
    /// # use gridlab_engine::{board::Square, control::SquareSet};
    /// let set = SquareSet::from_bits("3x2".parse()?, 0b010_000).unwrap();
    /// assert!(set.iter().eq([Square::new(1, 1)]));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn from_bits(size: Size, bits: u128) -> Option<Self> {
        let mut set = Self::empty(size);
        set.words_mut()[..2].copy_from_slice(&[bits as u64, (bits >> 64) as u64]);
        (size.area() > 128 || bits & !whole_board(size) == 0).then_some(set)
    }

    /// The board that the squares belong to.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many squares it holds.
    #[inline]
    pub fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// Whether it holds `square`, which may be off the board.
    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && {
            let index = self.size.index(square);
            self.words()[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// Adds `square`, and says whether it is new.
    ///
    /// # Panics
    /// If the square is off the board.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        assert!(self.size.contains(square), "{square} is off the {} board", self.size);
        let new = !self.contains(square);
        if new {
            self.flip(square);
        }
        new
    }

    /// Takes `square` out, and says whether it was there.
    pub fn remove(&mut self, square: Square) -> bool {
        let held = self.contains(square);
        if held {
            self.flip(square);
        }
        held
    }

    /// Its squares, row by row from the lower left.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        let width = self.size.width();
        self.words().iter().zip((0..).step_by(64)).flat_map(move |(&word, first): (_, u32)| {
            let shrinking = iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            shrinking.take_while(|&rest| rest != 0).map(move |rest| {
                let index = first + rest.trailing_zeros();
                Square::new(index % width, index / width)
            })
        })
    }

    /// Adds `square` or takes it out. It is on the board.
    #[inline]
    pub(super) fn flip(&mut self, square: Square) {
        let index = self.size.index(square);
        self.words_mut()[index / 64] ^= 1 << (index % 64);
    }

    /// The board has at most 128 squares, and `bits` none past them.
    #[inline]
    pub(super) fn small(size: Size, bits: u128) -> Self {
        Self { size, small: [bits as u64, (bits >> 64) as u64], large: Box::default() }
    }

    /// The bits of a board of at most 128 squares.
    #[inline]
    pub(super) fn small_bits(&self) -> u128 {
        u128::from(self.small[0]) | u128::from(self.small[1]) << 64
    }

    /// The words of such a board, without the test that `words` makes.
    #[inline]
    pub(super) fn small_words(&self) -> &[u64; 2] {
        &self.small
    }

    #[inline]
    pub(super) fn words(&self) -> &[u64] {
        if self.large.is_empty() { &self.small } else { &self.large }
    }

    #[inline]
    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        if self.large.is_empty() { &mut self.small } else { &mut self.large }
    }
}

/// Adds squares, and panics at one that is off the board.
impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| _ = self.insert(square));
    }
}

/// A chessboard: bit 0 is `a1`, bit 7 is `h1` and bit 63 is `h8`.
impl From<u64> for SquareSet {
    #[inline]
    fn from(bits: u64) -> Self {
        Self::small(CHESS_SIZE, bits.into())
    }
}

macro_rules! into_integer {
    ($($integer:ty: $set:ty),*) => {$(
        impl TryFrom<$set> for $integer {
            type Error = TooLarge;

            #[inline]
            fn try_from(set: $set) -> Result<Self, TooLarge> {
                let fits = set.size.area() <= Self::BITS as usize;
                if fits { Ok(set.small_bits() as Self) } else { Err(TooLarge) }
            }
        }
    )*};
}

into_integer!(u64: SquareSet, u64: &SquareSet, u128: SquareSet, u128: &SquareSet);

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $on_words:expr) => {
        impl<T: std::borrow::Borrow<SquareSet>> ops::$Assign<T> for SquareSet {
            #[inline]
            fn $assign(&mut self, other: T) {
                let other = other.borrow();
                assert_eq!(self.size, other.size, "the sets are of different boards");
                for (ours, &theirs) in self.words_mut().iter_mut().zip(other.words()) {
                    *ours = $on_words(*ours, theirs);
                }
            }
        }

        impl<T: std::borrow::Borrow<SquareSet>> ops::$Op<T> for SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $op(mut self, other: T) -> SquareSet {
                ops::$Assign::$assign(&mut self, other);
                self
            }
        }

        impl<T: std::borrow::Borrow<SquareSet>> ops::$Op<T> for &SquareSet {
            type Output = SquareSet;

            #[inline]
            fn $op(self, other: T) -> SquareSet {
                ops::$Op::$op(self.clone(), other)
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u64, b: u64| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u64, b: u64| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a: u64, b: u64| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

impl ops::Not for SquareSet {
    type Output = Self;

    fn not(mut self) -> Self {
        let area = self.size.area();
        for (index, word) in self.words_mut().iter_mut().enumerate() {
            let on_board = area.saturating_sub(64 * index) as u32;
            *word ^= !u64::MAX.unbounded_shl(on_board);
        }
        self
    }
}

impl ops::Not for &SquareSet {
    type Output = SquareSet;

    fn not(self) -> SquareSet {
        !self.clone()
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.size)?;
        f.debug_set().entries(self.iter().map(|square| square.to_string())).finish()
    }
}

/// A list of `[x, y]`.
#[cfg(feature = "serde")]
impl serde::Serialize for SquareSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
