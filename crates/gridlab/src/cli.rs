//! What clap needs to read the command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridlab_messages::{Argument, message};

/// Reads a whole number in `range`. clap's own reader refuses in English.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Clone + FromStr + PartialOrd + Into<Argument>,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.clone().into_inner();
        number.ok_or_else(|| message!("usage-out-of-range", least, most).to_string())
    }
}

/// Keeps a square such as `-1 0 Rook` from being taken for a flag, so that its reader can say
/// what is wrong with it.
pub fn unflagged(argument: OsString) -> OsString {
    let after_sign = argument.to_str().and_then(|text| text.strip_prefix('-'));
    let first = after_sign.and_then(|text| text.split_once([' ', ','])).map(|parts| parts.0);
    match first.map(str::parse::<u64>) {
        Some(Ok(_)) => [" ".into(), argument].into_iter().collect(),
        _ => argument,
    }
}
