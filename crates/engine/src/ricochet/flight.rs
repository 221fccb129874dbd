//! The straight line through the box's mirror images, in exact arithmetic.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::euclid::first_hit;
use super::shot::Heading;
use super::{Aim, Count, Gun, Opening, trig};
use crate::board::Point;

/// Where a bullet went. Counts are exact; lengths are the exact ones, rounded.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Flight {
    /// The length of the path.
    pub distance: f64,
    /// How far the unfolded path goes up. It is even.
    pub rise: Count,
    /// How far it goes to the right; negative for the left.
    pub run: f64,
    /// How often the bullet turned. A corner counts once.
    pub bounces: Count,
    /// How many of the bounces were in a corner.
    pub corners: Count,
    /// The opening's width.
    pub opening: f64,
    /// Where the bullet came in, from the box's lower left corner.
    pub gun: Point,
    /// Where it left.
    pub exit: Point,
    /// The same as a share of the opening, from 0 at its left edge to 1 at its right.
    pub exit_share: f64,
    /// Whether it left through a left-to-right mirror image of the box.
    pub mirrored: bool,
}

/// Follows a bullet until it leaves. The opening's edges count as open, and a corner sends the
/// bullet straight back. The time taken grows with the logarithm of 1 / `opening`.
pub fn fire(opening: &Opening, aim: &Aim, gun: &Gun) -> Flight {
    let angle = match &aim.0 {
        Heading::Run(run) => {
            let line = Line::new(opening, gun, run.numer(), run.denom());
            let landing = line.landing();
            return line.flight(&landing, line.corners(&landing.rise));
        }
        Heading::Angle(angle) => angle,
    };
    // With an irrational slope the line meets no edge and no corner, so some precision decides.
    let decide = |bits| {
        let unit = BigInt::one() << bits;
        let [low, high] = angle.cotangent(bits)?.map(|run| Line::new(opening, gun, &run, &unit));
        let landing = low.landing();
        // Lines this close cannot pass an opening on opposite sides, so if the two agree, all
        // between them do. The 64 bits to spare make the lengths right too.
        let spread = ((&high.run - &low.run) * &landing.rise) << 64;
        let close = spread < low.width && spread < low.run.abs();
        (close && landing == high.landing()).then(|| low.flight(&landing, BigInt::zero()))
    };
    trig::precisions().find_map(decide).expect("the precisions have no end")
}

/// The unfolded path, with every horizontal length a whole number of small units.
struct Line {
    /// The width of the box.
    side: BigInt,
    /// The floor on each side of the opening.
    margin: BigInt,
    /// The opening.
    width: BigInt,
    /// The gun, from the box's left wall.
    start: BigInt,
    /// How far the line moves right while it rises by one box.
    run: BigInt,
}

/// The image of the box that the line leaves by.
#[derive(PartialEq)]
struct Landing {
    rise: BigInt,
    /// How many boxes it lies to the right of the real one.
    column: BigInt,
}

impl Line {
    fn new(Opening(opening): &Opening, Gun(gun): &Gun, run: &BigInt, rise: &BigInt) -> Self {
        let scale = 2 * opening.denom() * gun.denom();
        let side = &scale * rise;
        let width = &side / opening.denom() * opening.numer();
        let margin = (&side - &width) / 2;
        let start = &margin + &width / gun.denom() * gun.numer();
        Self { side, margin, width, start, run: scale * run }
    }

    fn x(&self, rise: &BigInt) -> BigInt {
        &self.start + &self.run * rise
    }

    /// Floors lie at even heights, and the centred opening is its own mirror image.
    fn landing(&self) -> Landing {
        let first = self.x(&2.into()) - &self.margin;
        let misses = first_hit(&first, &(2 * &self.run), &self.side, &self.width);
        let rise = 2 * (misses.expect("a rational slope leads back to the gun") + 1);
        Landing { column: self.column(&self.x(&rise), &-&self.run), rise }
    }

    /// The column of images that holds `x`. An opening as wide as the floor ends on the walls, and
    /// a point there belongs to the side on which the line goes on, `towards`.
    fn column(&self, x: &BigInt, towards: &BigInt) -> BigInt {
        if towards.is_zero() {
            return BigInt::zero();
        }
        (x - u8::from(towards.is_negative())).div_floor(&self.side)
    }

    /// How many whole heights below `rise` have the line on a wall.
    fn corners(&self, rise: &BigInt) -> BigInt {
        let period = &self.side / self.run.gcd(&self.side);
        match first_hit(&self.x(&BigInt::one()), &self.run, &self.side, &BigInt::zero()) {
            Some(misses) => Integer::div_ceil(&(rise - 1u8 - misses), &period).max(BigInt::zero()),
            None => BigInt::zero(),
        }
    }

    fn flight(&self, Landing { rise, column }: &Landing, corners: BigInt) -> Flight {
        let walls = (column - self.column(&self.start, &self.run)).abs();
        // A corner is counted with the floors and ceilings, so not again as a wall.
        let bounces = rise - 1 + (walls - &corners).max(BigInt::zero());
        let within = self.x(rise) - column * &self.side;
        let exit = if column.is_odd() { &self.side - within } else { within };
        let run = ratio(&(&self.run * rise), &self.side);
        Flight {
            distance: run.hypot(ratio(rise, &BigInt::one())),
            rise: Count(rise.clone()),
            run,
            bounces: Count(bounces),
            corners: Count(corners),
            opening: ratio(&self.width, &self.side),
            gun: Point { x: ratio(&self.start, &self.side), y: 0.0 },
            exit: Point { x: ratio(&exit, &self.side), y: 0.0 },
            exit_share: ratio(&(exit - &self.margin), &self.width),
            mirrored: column.is_odd(),
        }
    }
}

fn ratio(above: &BigInt, below: &BigInt) -> f64 {
    BigRational::new_raw(above.clone(), below.clone()).to_f64().unwrap_or(f64::NAN)
}
