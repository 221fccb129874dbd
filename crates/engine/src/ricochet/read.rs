//! Decimals and fractions, read as exactly what they spell.

use gridlab_messages::message;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use crate::ParseError;

/// A number's numerator and denominator, in lowest terms, are at most 10 to this power. That
/// keeps distances within the range of an `f64`.
const MAX_DIGITS: u32 = 100;

/// Longer text or a larger exponent is refused before any arithmetic.
const MAX_LENGTH: usize = 1000;

fn too_fine() -> ParseError {
    ParseError::new(message!("ricochet-too-fine"))
        .help(message!("ricochet-too-fine-help", max = MAX_DIGITS))
}

pub(super) fn within_limits(number: BigRational) -> Result<BigRational, ParseError> {
    let limit = BigInt::from(10).pow(MAX_DIGITS);
    if number.numer().abs() > limit || *number.denom() > limit {
        Err(too_fine())
    } else {
        Ok(number)
    }
}

/// Reads `0.25`, `2.5e-1` or `1/4`.
pub(super) fn fraction(text: &str) -> Result<BigRational, ParseError> {
    match parts(text)? {
        [_, below] if below.is_zero() => {
            Err(ParseError::new(message!("ricochet-divides-by-zero", text)))
        }
        [above, below] => within_limits(above / below),
    }
}

/// The numbers above and below the stroke. Without one, 1 is below.
pub(super) fn parts(text: &str) -> Result<[BigRational; 2], ParseError> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    if text.len() > MAX_LENGTH {
        return Err(too_fine());
    }
    let not_a_number = || {
        let help = if text.contains(',') {
            message!("ricochet-comma-help")
        } else {
            message!("ricochet-number-help")
        };
        ParseError::new(message!("ricochet-not-a-number", text)).help(help)
    };
    let [above, below] = [above, below].map(|part| {
        let (digits, exponent) = decimal(part).ok_or_else(not_a_number)?;
        let exponent =
            i32::try_from(exponent).ok().filter(|e| e.unsigned_abs() <= MAX_LENGTH as u32);
        Ok(BigRational::from(BigInt::from(10)).pow(exponent.ok_or_else(too_fine)?) * digits)
    });
    Ok([above?, below?])
}

/// A decimal's digits, and the power of ten that scales them.
fn decimal(text: &str) -> Option<(BigInt, BigInt)> {
    let integer = |text: &str| {
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse::<BigInt>().ok())?
    };
    let text = text.trim().replace('−', "-");
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if decimals.starts_with(['+', '-']) {
        return None;
    }
    Some((integer(&format!("{whole}{decimals}"))?, integer(exponent)? - decimals.len()))
}
