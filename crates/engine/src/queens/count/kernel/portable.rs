//! Sixteen nodes at a time on any CPU, in arrays that the compiler turns into what vectors it has.
//! A mask is an array whose chosen lanes are all ones.

use std::array::from_fn;

use super::{Field, Level};

const LANES: usize = 16;

type Lanes = [u32; LANES];

super::pass::define_passes!();

#[inline]
fn splat(value: u32) -> Lanes {
    [value; LANES]
}

#[inline]
fn load(field: &Field, at: usize) -> Lanes {
    let lanes = &field[at..at + LANES];
    from_fn(|lane| lanes[lane])
}

#[inline]
fn and(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] & b[lane])
}

#[inline]
fn and_not(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] & !b[lane])
}

#[inline]
fn or(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] | b[lane])
}

#[inline]
fn xor(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| a[lane] ^ b[lane])
}

#[inline]
fn without_lowest(a: Lanes) -> Lanes {
    a.map(|a| a & a.wrapping_sub(1))
}

#[inline]
fn shift_up(a: Lanes, by: u32) -> Lanes {
    a.map(|a| a << by)
}

#[inline]
fn shift_down(a: Lanes, by: u32) -> Lanes {
    a.map(|a| a >> by)
}

#[inline]
fn nonzero(a: Lanes) -> Lanes {
    a.map(|a| u32::from(a != 0).wrapping_neg())
}

#[inline]
fn and_nonzero(mask: Lanes, a: Lanes) -> Lanes {
    and(mask, nonzero(a))
}

#[inline]
fn and_zero(mask: Lanes, a: Lanes) -> Lanes {
    and_not(mask, nonzero(a))
}

#[inline]
fn pack(fields: [&mut Field; 4], at: usize, values: [Lanes; 4], keep: Lanes) -> usize {
    let mut fields = fields.map(|field| &mut field[at..at + LANES]);
    let mut kept = 0;
    for lane in 0..LANES {
        for (field, value) in fields.iter_mut().zip(&values) {
            field[kept] = value[lane];
        }
        kept += (keep[lane] & 1) as usize;
    }
    kept
}
