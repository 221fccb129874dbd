//! Beginners' mistakes in Rust, and what rustc says of them.

use super::probe;
use crate::language::Certainty::{Guess, Possible, Sure};
use crate::language::{Knowledge, Meaning, Rewrite, Warning};

pub(super) const KNOWLEDGE: Knowledge = Knowledge {
    errors: ERRORS,
    exceptions: EXCEPTIONS,
    unknown_name: r"^cannot find (?:value|function) `(\w+)`",
    robot: ["can_move", "move_robot", "display"],
    statement_end: ";",
    reading: r"\b(stdin|how_many|howMany)\b",
    warnings: WARNINGS,
    rewrites: REWRITES,
    slips: |_, _| Vec::new(),
    inspector: None,
    probe: probe::probe,
    spare_builds: 14,
};

#[rustfmt::skip]
const ERRORS: &[Meaning] = &[
    (r"^cannot (?:assign twice to immutable variable|assign to immutable argument|borrow) `(\w+)`(?: as mutable, as it is not declared|\n)",
     "$1 changes, so it must be declared with `mut`: `let mut $1`."),
    (r"^cannot (?:borrow|assign to) .*behind a `&` reference", "This changes something that was only lent with `&`. Write `&mut`, both in the function's first line and where it is called."),
    (r"^(?:borrow|use) of moved value: `(\w+)`", "$1 was given away earlier, to a function or a loop. Lend it there in place of that: `&$1`."),
    (r"^mismatched types(?s:.*)remove this semicolon", "The `;` after the function's last value throws that value away. Remove the `;`, so that the function returns it."),
    (r"^mismatched types(?s:.*)implicitly returns `\(\)`", "This function promises a value, but ends without one. End it with the value, with no `;` after it."),
    (r"^mismatched types(?s:.*)(?:meant to compare|compare for equality)", "One `=` stores a value. To compare, write `==`."),
    (r"^mismatched types(?s:.*)try adding a return type", "This function gives a value, so its first line must name the type, as in `-> u32`."),
    (r"^mismatched types(?s:.*)expected `char`, found `&str`", "One character has single quotes: 'X', not \"X\"."),
    (r"^mismatched types(?s:.*)expected `\w+`, found `(?:Result|Option)<", "This may fail, so it gives a Result or an Option. Take the value out with `.unwrap()`."),
    (r"^mismatched types(?s:.*?)expected `(f\d\d)`, found integer", "A number of the type $1 is written with a point: `2.0`, not `2`."),
    (r"^mismatched types(?s:.*?)expected `([iuf]\d+|[iu]size)`, found `([iuf]\d+|[iu]size)`", "This number has the type $2, but $1 is needed. Rust never converts by itself: write `as $1` after it."),
    (r"^mismatched types(?s:.*)consider (?:mutably )?borrowing", "The function wants to be lent this value. Write `&` before it, or `&mut` if it changes it."),
    (r"^mismatched types(?s:.*?)expected (`[^`]+`), found (`[^`]+`)", "This value has the type $2, but $1 is needed here."),
    (r"^the type `(?:str|String)` cannot be indexed", "A text takes no [ ] with a number. Collect its characters first: `let letters: Vec<char> = text.chars().collect();`."),
    (r"cannot be indexed by `(\w+)`", "An index must be a usize, but this one has the type $1. Write `as usize` after it."),
    (r"^cannot (?:add|subtract|multiply|divide|calculate).*(?:f64|f32|\{float\})", "A whole number and one with a point cannot be mixed. Write `2.0` for 2, or `as f64` after a variable."),
    (r"^Rust has no (?:postfix|prefix) (?:in|de)crement", "Rust has no ++ or --. Write `n += 1`."),
    (r"^comparison operators cannot be chained", "Rust has no `a < b < c`. Write two comparisons: `a < b && b < c`."),
    (r"^can't call method `(\w+)` on ambiguous numeric type", "Rust must know the number's type before `.$1`. Name it where the variable is declared, as in `let n: i32`."),
    (r"^type annotations needed", "Rust cannot tell which type is meant. Name it where the variable is declared, as in `let n: usize`."),
    (r"^expected function, found macro `(\w+)`", "$1 needs a `!` after its name."),
    (r"doesn't implement `(?:std::fmt::)?Display`", "`{}` prints only single values. Print a vector's elements in a loop."),
    (r"^cannot find function `(can_move|move_robot|display)`", "$1 is not imported. Begin with: use robot::{can_move, display, move_robot};"),
    (r"^(?:this function|this method) takes (\d+) arguments? but (\d+)", "The function takes $1, but this call gives it $2."),
    (r"^used binding `(\w+)`", "$1 is used before it has a value. Give it a first value where it is declared."),
];

#[rustfmt::skip]
const EXCEPTIONS: &[Meaning] = &[
    (r"the len is (\d+) but the index is \d{19,}", "The index went below 0, and `as usize` made it huge. The length is $1. Check the number before it is converted."),
    (r"the len is (\d+) but the index is (\d+)", "The index is $2, but the length is $1. Indexes run from 0 to one less than the length."),
    (r"attempt to subtract with overflow", "A number went below 0 here, which a usize or a u32 cannot. Add before you subtract, or use an i32."),
    (r"Parse(?:Int|Float)Error.*\n.*trim", "The text that is converted here is not one number of that type. A line with several values needs split_whitespace(), and read_line adds to its String without clearing it."),
    (r"Parse(?:Int|Float)Error", "The text that is converted here is not just a number. A line from read_line still has its line end: write `.trim()` before `.parse()`."),
    (r"on a `None` value", "unwrap() was called where there is no value: nothing was found, or there was nothing more to read."),
];

#[rustfmt::skip]
const WARNINGS: &[Warning] = &[
    Sure.warning(r"^(?:unused variable|value assigned to).*\n\s*let (?:mut )?(\w+) = \w+ [-+*]",
        "`let` makes a new $1, which ends with its block, and the one outside does not change. Remove the `let`.")
        .mend(r"let (?:mut )?", ""),
    Possible.warning(r"^unused variable.*\n\s*let (?:mut )?(\w+) =",
        "`let` makes a new $1, which is never used. To change an earlier $1, remove the `let`.")
        .mend(r"let (?:mut )?", ""),
    Sure.warning(r"^unused arithmetic operation", "This works out a value and throws it away, so it changes nothing. Store it, as in `n += 1`.")
        .mend(r"\s([-+*/])\s", " $1= "),
    Sure.warning(r"^unused comparison", "`==` only compares, so this line changes nothing. To store, write one `=`.")
        .mend("==", "="),
    Sure.warning(r"^unused return value of", "This call changes nothing: it returns a result, which is thrown away. Store it with `=`."),
    Sure.warning(r"^path statement with no effect", "A function is named here without being called. Put ( ) after its name.")
        .mend(";", "();"),
    Sure.warning(r"^function cannot return without recursing", "This function always calls itself, so it never ends. Give it a case that returns first."),
    Possible.warning(r"^comparison is useless", "A usize or a u32 is never below 0, so this test is always the same. Use an i32."),
    Possible.warning(r"^unreachable (?:statement|expression)", "This line can never run. Look above it for a `return`, or a loop that never ends."),
    Possible.warning(r"^function `(\w+)` is never used", "The function $1 is never called."),
    Possible.warning(r"^(?:unused variable:|variable) `(\w+)`(?:\n| is assigned to)", "$1 is never used. Should it be?"),
];

#[rustfmt::skip]
const REWRITES: &[Rewrite] = &[
    Guess.rewrite(r"(\w)\.parse\b", "$1.trim().parse", "A line from read_line still has its line end, which is no part of a number. trim() removes it."),
    Guess.rewrite(r"^(\s*)(.*read_line\(&mut (\w+)\))", "$1$3.clear(); $2", "read_line adds to what $3 already holds. Clear it first."),
    Guess.rewrite(r"\.\.([\w(])", "..=$1", "`..` stops before its end, so this loop has one round too few. `..=` includes the end."),
    Guess.rewrite(r"\.\.=", "..", "`..=` includes its end, so this loop has one round too many."),
    Guess.rewrite(r"\bf32\b", "f64", "An f32 holds only about seven digits. Use an f64."),
];
