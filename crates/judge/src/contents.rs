//! What an exercise holds, for the tools that check and pack one.

pub use crate::exercise::{
    GeneratedCase, Measure, PACKED_FILE, Packed, QUIZ_FILE, StoredYardstick, is_case, matcher,
    picture_addresses, robot_starters, values_within, without_comments, zip,
};
pub use crate::referee::ListedCase;
