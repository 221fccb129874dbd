//! Beginners' mistakes in Java, and what javac and the JVM say of them.

use super::probe;
use crate::language::Certainty::Guess;
use crate::language::{Knowledge, Meaning, Rewrite};

pub(super) const KNOWLEDGE: Knowledge = Knowledge {
    errors: ERRORS,
    exceptions: EXCEPTIONS,
    unknown_name: r"^cannot find symbol: \w+ (\w+)|^package (\w+) does not exist",
    robot: ["canMove", "moveRobot", "display"],
    statement_end: ";",
    reading: r"System\s*\.\s*in\b|\b(readln|console|FileDescriptor|howMany)\b",
    warnings: &[],
    rewrites: REWRITES,
    slips: |_, _| Vec::new(),
    inspector: Some(include_str!("Slips.java")),
    probe: probe::probe,
    spare_builds: 8,
};

#[rustfmt::skip]
const ERRORS: &[Meaning] = &[
    (r"^non-static (method|variable) (\w+)", "main is static, so it can use only what is static too. Write `static` in front of the $1 $2."),
    (r"^incompatible types: possible lossy conversion from (\w+) to (\w+)",
     "This value is a $1, which may not fit in the type $2. Make the variable a $1, or convert the value: `($2) (...)`."),
    (r"^incompatible types: \w+ cannot be converted to boolean\n.*\b(?:if|while)\b.*[^=!<>]=[^=]",
     "One `=` stores a value. To compare, write `==`."),
    (r"^incompatible types: \w+ cannot be converted to boolean", "A condition must be true or false. Compare the value with something, as in `n != 0`."),
    (r"^incompatible types: String cannot be converted to (?:int|double)", "This is a text, not a number. Convert it with Integer.parseInt or Double.parseDouble."),
    (r"^(?:incomparable types|bad operand types)(?s:.*)(?:char(?s:.*)String|String(?s:.*)char)",
     "A character is compared with a text. A character has single quotes, as in 'X', and a text has double ones."),
    (r"^incompatible types: (?:void cannot|unexpected return value)|^'void' type not allowed",
     "A `void` method gives no value. Put the value's type in the place of `void`, and return the value."),
    (r"^incompatible types: (\S+) cannot be converted to (\S+)", "This value has the type $1, but $2 is needed here. Change the variable's type, or convert the value."),
    (r"^bad operand types.*\n.*[<>]=?\s*\w+\s*[<>]", "Java has no `a < b < c`. Write two comparisons: `a < b && b < c`."),
    (r"^bad operand types for binary operator '\^'", "`^` is not a power in Java. For a square, multiply the number by itself."),
    (r"^variable (\w+) might not have been initialized", "$1 is used before it has a value. Give it a first value where it is declared."),
    (r"^variable (\w+) is already defined", "$1 is declared twice. To change its value, leave out the type; or give the second one another name."),
    (r"^missing return statement", "The method that ends here can end without a `return`. Add one at its end, for when no earlier one is reached."),
    (r"^unreachable statement", "This line can never run. Look just above it for a `return`, a `break`, or a loop that never ends."),
    (r"^'else' without 'if'|^illegal start of \w+\n.*\belse\b",
     "This `else` has no `if`. Look above for a `;` straight after the `if (...)`, or for two statements without { } round them."),
    (r"^cannot find symbol: method length", "An array's length has no brackets: `.length`. For a list, write `.size()`."),
    (r"^cannot find symbol: variable (?:length|size)\n.*\.(?:length|size)", "For a text, write `.length()`, and for a list `.size()`, with brackets."),
    (r"^cannot find symbol: class string", "In Java the type is String, with a capital S."),
    (r"^cannot find symbol: class bool\b", "In Java the type is called boolean."),
    (r"^cannot find symbol: method (abs|sqrt|pow|sin|cos|tan|max|min|floor)\(", "Write `Math.$1`."),
    (r"^cannot find symbol: method (canMove|moveRobot|display)\(", "The robot's methods belong to Robot. Write `Robot.$1`."),
    (r"^array required, but String", "A text takes no [ ]. Write `.charAt(i)`."),
    (r"^array required, but \w*List", "A list takes no [ ]. Write `.get(i)`."),
    (r"^method (\w+) in .*cannot be applied(?s:.*)required: +(.*)\n\s*found: +(.*)", "$1 takes $2, but this call gives it $3."),
    (r"^unreported exception (\w+)", "Add `throws $1` after the round brackets in this method's first line."),
    (r"^cannot assign a value to final variable (\w+)", "$1 is `final`, so it cannot change. Remove the `final`."),
    (r"^not a statement\n.*==", "`==` only compares. To store, write one `=`."),
    (r"^not a statement\n\s*\w+\s*[-+*/]\s*\w+;", "This works out a value and throws it away. Store it, as in `n = n + 1`."),
    (r"^.*\n\s*for\s*\([^;:]*,[^;]*\)", "The three parts of a `for` have `;` between them, not commas."),
    (r"^.*\n.*\w\s*\*\*\s*\d", "Java has no `**`. For a square, multiply the number by itself."),
    (r"^unclosed character literal", "Single quotes hold one character. A text needs double quotes."),
    (r"^unclosed string literal", "A quote opens on this line and never closes."),
    (r"^'\(' expected\n.*\b(if|while|for)\b", "The condition after `$1` must stand in round brackets."),
    (r"^'([)\]])' (?:or ',' )?expected", "A `$1` is missing on this line. Count its brackets."),
    (r"^invalid method declaration; return type required", "A method needs a type before its name: that of its result, or `void`."),
];

#[rustfmt::skip]
const EXCEPTIONS: &[Meaning] = &[
    (r"Index (-\d+) out of bounds for length (\d+)", "The index is $1, but the length is $2. An index is never below 0."),
    (r"(?i)index:? (\d+)(?: out of bounds for|,) ?(?:length|size):? (\d+)", "The index is $1, but the length is $2. Indexes run from 0 to one less than the length."),
    (r"String index out of range: (-?\d+)", "The text has no character at index $1. Indexes run from 0 to one less than its length."),
    (r#"NumberFormatException: (?:For input string: ""|empty String)"#, "An empty text is converted to a number here."),
    (r#"NumberFormatException: For input string: (".*")"#, "The text $1 is converted to a number here, but is not one of that type. Split it, or trim it, first."),
    (r"InputMismatchException.*\n.*nextInt", "nextInt() met something that is not a whole number. For a number with a point use nextDouble(), and for a word next()."),
    (r"InputMismatchException", "What comes next in the input is not of the type that this line reads. Compare its order with the statement."),
    (r"NullPointerException", "Something on this line is null: it was declared, but never made with `new` or given a value. The elements of a new array of objects are null too."),
    (r"ConcurrentModificationException", "A list is changed while a loop goes through it. Loop over a copy."),
    (r"NegativeArraySizeException", "An array is given a size below 0."),
];

#[rustfmt::skip]
const REWRITES: &[Rewrite] = &[
    Guess.rewrite(r"\(int\)\s*", "", "`(int)` drops the fraction."),
    Guess.rewrite(r"\bfloat\b", "double", "A float holds only about seven digits. Use a double."),
];
