//! Uses the whole public API of the last release, as a program written against it may.
//!
//! Nothing here runs. If it stops compiling, a change has broken such programs: undo the break, and
//! add the new thing beside the old. Do not edit these files to fit. A file stands for a module.

#![allow(dead_code, deprecated, unused_imports, clippy::all)]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that the compiler implements by itself, and that a new private field can take away.
trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

fn is<T>(_: T) {}

macro_rules! implements {
    ($type:ty: $($trait:path),+ $(,)?) => {
        const _: () = {
            const fn check<T: ?Sized $(+ $trait)+>() {}
            check::<$type>();
        };
    };
}

/// A struct that may gain fields.
macro_rules! has_fields {
    ($type:ty { $($field:tt: $field_type:ty),+ $(,)? }) => {
        $(const _: for<'a> fn(&'a mut $type) -> &'a mut $field_type = |value| &mut value.$field;)+
    };
}

/// A struct that programs build by naming all its fields.
macro_rules! has_only_fields {
    ($type:ty { $($field:tt: $field_type:ty),+ $(,)? }) => {
        has_fields!($type { $($field: $field_type),+ });
        const _: fn($type) -> $type = |value| {
            type Built = $type;
            Built { $($field: value.$field),+ }
        };
    };
}

/// An enum that programs match without a wildcard, and cast to numbers in this order.
macro_rules! has_only_variants {
    ($type:ident { $($variant:ident),+ $(,)? }) => {
        const _: fn($type) = |value| match value { $($type::$variant)|+ => {} };
        const _: () = {
            enum Released { $($variant),+ }
            $(assert!($type::$variant as usize == Released::$variant as usize);)+
        };
    };
}

mod classroom;
mod engine;
mod judge;
mod text;
mod view;
