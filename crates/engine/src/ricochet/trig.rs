//! Proved bounds on a cotangent, to any precision. Numbers here are integers in units of 2^-bits.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Angle {
    /// A multiple of π.
    HalfTurns(BigRational),
    Radians(BigRational),
}

/// More than the error of anything computed here, in units. A series has fewer than `bits` terms.
/// A term of π is off by under 2 units and weighs at most 16; a term of the sine or cosine adds
/// under 2 units, which later terms magnify by less than e^π < 24.
fn slack(bits: usize) -> BigInt {
    BigInt::from(128 * bits)
}

/// Machin's formula: π = 16 atan(1/5) - 4 atan(1/239).
fn pi(bits: usize) -> BigInt {
    let arctan_of_inverse = |n: i32| {
        let (mut sum, mut power, mut odd) = (BigInt::zero(), (BigInt::one() << bits) / n, 1);
        while !power.is_zero() {
            sum += &power / odd;
            power /= -n * n;
            odd += 2;
        }
        sum
    };
    16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239)
}

/// The Taylor series of both, for an angle from 0 to π.
fn cosine_and_sine(angle: &BigInt, bits: usize) -> [BigInt; 2] {
    let mut sums = [BigInt::zero(), BigInt::zero()];
    let (mut term, mut power) = (BigInt::one() << bits, 0);
    while !term.is_zero() {
        if power % 4 < 2 {
            sums[power % 2] += &term;
        } else {
            sums[power % 2] -= &term;
        }
        power += 1;
        term = ((term * angle) >> bits) / power;
    }
    sums
}

/// Precisions to try in turn, until one decides the question.
pub(super) fn precisions() -> impl Iterator<Item = usize> {
    std::iter::successors(Some(256), |bits| Some(bits * 2))
}

impl Angle {
    /// Whether the angle is strictly between 0 and π.
    pub fn points_up(&self) -> bool {
        match self {
            Self::HalfTurns(share) => share.is_positive() && *share < BigRational::one(),
            Self::Radians(radians) => {
                // π is irrational, so enough digits always tell the two apart.
                let mut margins =
                    precisions().map(|bits| (pi(bits) - self.radians(bits), slack(bits)));
                let margin = margins.find(|(margin, slack)| margin.abs() > *slack);
                radians.is_positive() && margin.is_some_and(|margin| margin.0.is_positive())
            }
        }
    }

    /// Only 45, 90 and 135 degrees have one (Niven), and no rational number of radians (Lambert).
    pub fn rational_cotangent(&self) -> Option<BigRational> {
        let Self::HalfTurns(share) = self else { return None };
        let quarters = Some(share * BigInt::from(4)).filter(BigRational::is_integer)?;
        Some(BigInt::from(2 - quarters.to_integer().to_i32()?).into())
    }

    /// Numbers below and above the cotangent, unless `bits` cannot tell the sine from 0.
    pub fn cotangent(&self, bits: usize) -> Option<[BigInt; 2]> {
        let ([cosine, sine], slack) = (cosine_and_sine(&self.radians(bits), bits), slack(bits));
        let sines = [&sine - &slack, &sine + &slack];
        if !sines[0].is_positive() {
            return None;
        }
        let (least, most) = ((&cosine - &slack) << bits, (&cosine + &slack) << bits);
        let below = sines.iter().map(|sine| least.div_floor(sine)).min()?;
        let above = sines.iter().map(|sine| most.div_ceil(sine)).max()?;
        Some([below, above])
    }

    fn radians(&self, bits: usize) -> BigInt {
        match self {
            Self::HalfTurns(share) => pi(bits) * share.numer() / share.denom(),
            Self::Radians(radians) => (radians.numer() << bits) / radians.denom(),
        }
    }
}
