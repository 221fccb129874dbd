//! `gridlab_engine::ricochet`

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gridlab_engine::board;
use gridlab_engine::ricochet::{Aim, Count, Flight, Gun, Opening, fire};
use serde::Serialize;

use crate::Auto;

implements!(Aim: Auto, Clone, Debug, PartialEq, Eq);
const _: fn(&str) -> Result<Aim, gridlab_engine::ParseError> = Aim::angle;
const _: fn(&str) -> Result<Aim, gridlab_engine::ParseError> = Aim::slope;

implements!(Count: Auto, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize);
const _: fn(&Count) -> Option<u64> = Count::to_u64;

has_fields!(Flight {
    distance: f64,
    rise: Count,
    run: f64,
    bounces: Count,
    corners: Count,
    opening: f64,
    gun: board::Point,
    exit: board::Point,
    exit_share: f64,
    mirrored: bool,
});
implements!(Flight: Auto, Serialize, Clone, Debug, PartialEq);
const _: fn(&Flight) -> board::Picture = Flight::picture;
const _: fn(&Flight, usize) -> [board::Picture; 2] = Flight::panels;
const _: fn(&Flight, f64, usize) -> Option<board::Picture> = Flight::unfolding;

implements!(Gun:
    Auto, Clone, Debug, Default, PartialEq, Eq, FromStr<Err = gridlab_engine::ParseError>,
);

implements!(Opening: Auto, Clone, Debug, PartialEq, Eq, FromStr<Err = gridlab_engine::ParseError>);

const _: fn(&Opening, &Aim, &Gun) -> Flight = fire;
