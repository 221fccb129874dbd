//! Beginners' mistakes in Python, and what the interpreter says of them.

use crate::Source;
use crate::language::Certainty::{Guess, Possible};
use crate::language::{Knowledge, Meaning, Rewrite};

pub(super) const KNOWLEDGE: Knowledge = Knowledge {
    errors: ERRORS,
    exceptions: EXCEPTIONS,
    unknown_name: r"NameError: name '(\w+)'|module 'robot' has no attribute '(\w+)'|cannot import name '(\w+)' from 'robot'",
    robot: ["can_move", "move_robot", "display"],
    statement_end: "",
    reading: r"\b(input|stdin|fileinput|open|read|howMany)\b",
    warnings: &[],
    rewrites: REWRITES,
    slips: |_, _| Vec::new(),
    inspector: Some(include_str!("slips.py")),
    probe,
    spare_builds: 100,
};

fn probe(source: &Source) -> Option<String> {
    // A string of JSON is one of Python too.
    let text = serde_json::Value::from(source.text());
    Some(format!("{}\nprobe({text})\n", include_str!("probe.py")))
}

#[rustfmt::skip]
const ERRORS: &[Meaning] = &[
    (r"expected an indented block", "The line before this one ends with `:`, so this one must be indented further, by four spaces."),
    (r"unexpected indent", "This line is indented further than the one before it, which opens no block. Line the two up."),
    (r"unindent does not match", "This line's indent matches no line above it. Give it exactly as many spaces as the other lines of its block."),
    (r"TabError", "Tabs and spaces are mixed in the indents. Use only spaces."),
    (r"'([(\[{])' was never closed", "A `$1` opens on this line and never closes."),
    (r"unmatched '(.)'|closing parenthesis '(.)'", "This line has a `$1$2` that closes nothing. Count its brackets."),
    (r"unterminated string|EOL while scanning", "A quote opens on this line and never closes."),
    (r"Missing parentheses in call to 'print'", "print needs round brackets: `print(x)`."),
    (r"^.*\n\s*else\s+if\b", "In Python, `else if` is written `elif`."),
    (r"^.*\n\s*else\s+[^:\s]", "`else` takes no condition. Write `elif` with the condition, or only `else:`."),
    (r"^.*\n.*?(\w+)(?:(\+)\+|(-)-)", "Python has no ++ or --. Write `$1 $2$3= 1`."),
    (r"^.*\n.*(?:&&|\|\||!\s*[\w(])", "Python writes &&, || and ! as words: `and`, `or`, `not`."),
    (r"^.*\n\s*(?:if|elif|while)\b[^(:]*?=([<>])", "The `=` comes second: write `$1=`."),
    (r"^.*\n\s*(?:if|elif|while)\b[^:]*[^=!<>:]=[^=]", "One `=` stores a value. To compare, write `==`."),
    (r"^.*\n\s*(if|elif|else|while|for|def|class|try|except)\b[^:\n]*(?:\n|$)", "A line that begins with `$1` must end with `:`."),
    (r"^.*\n\s*(else|elif)\b", "This `$1` has no `if`. Indent it exactly as far as its `if`, with only the `if`'s own block between them."),
    (r"'(return|break|continue)' (?:outside|not properly)", "This `$1` is not inside the function or loop that it belongs to. Indent it further."),
    (r"invalid decimal literal", "A name cannot begin with a digit. To multiply, write the `*`: `2 * n`."),
    (r"Perhaps you forgot a comma", "Two values stand side by side on this line. Put a comma or a sign between them."),
    (r"cannot assign to", "Only a variable can stand on the left of `=`."),
];

#[rustfmt::skip]
const EXCEPTIONS: &[Meaning] = &[
    (r"name '(true|false)' is not", "In Python, True and False begin with a capital letter."),
    (r"name '(math|sys|random|robot|itertools)' is not", "Begin the file with: import $1"),
    (r"name '(sqrt|sin|cos|tan|pi|radians|floor)' is not", "$1 is in the math module. Begin the file with `import math`, and write `math.$1`."),
    (r"name '(can_move|move_robot|display)' is not", "$1 is not imported. Begin with: from robot import can_move, move_robot, display"),
    (r"cannot import name '(\w+)' from '(math|sys|random|itertools|collections|functools|fractions|decimal|typing|time|os)'", "The module $2 has nothing named $1. Check the spelling, and whether it is in another module."),
    (r"(can_move|move_robot)\(\) missing 1 required", "$1 must be told a direction, as in `$1(\"E\")`."),
    (r"(\w+)\(\) missing \d+ required \w+ arguments?: (.*)", "This call gives $1 too few values. It also needs $2."),
    (r"(\w+)\(\) takes (\d+) positional arguments? but (\d+)", "$1 takes $2 values, but this call gives it $3. A method of a class needs `self` as its first parameter."),
    (r"UnboundLocalError: .*?'(\w+)'", "$1 is used before this function has set it. To change a variable from outside, begin the function with `global $1`."),
    (r#"can only concatenate str \(not "(?:int|float)"\)|for \+=?: '(?:int|float)' and 'str'"#,
     "A text and a number cannot be added. To join them, write str(...) round the number; to add, write int(...) round the text."),
    (r"expected str instance, int found", "join takes only texts. Write `map(str, numbers)`, or print with `print(*numbers)`."),
    (r"'str' object cannot be interpreted as an integer|indices must be integers.*not '?str|between instances of '(?:str' and '(?:int|float)|(?:int|float)' and 'str)'|unsupported operand.*'str'|multiply sequence by non-int|must be real number, not str|not all arguments converted",
     "A value on this line is a text, where a number is needed. input() and split() give texts: convert with int(...) or float(...)."),
    (r"indices must be integers.*not '?float|'float' object cannot be interpreted", "A whole number is needed here, but this one has a point. `/` always gives such a number; `//` gives a whole one."),
    (r"indices must be integers.*not '?tuple", "A list takes one index at a time. Write `a[i][j]`, not `a[i, j]`."),
    (r"NoneType", "A value on this line is None. That is what a function gives when it ends without `return`."),
    (r"(?:invalid literal for int\(\) with base 10|could not convert string to float): ('\S+ [^']*')", "One line of input holds several values: $1. Read the line once, and part it with split()."),
    (r"invalid literal for int\(\) with base 10: ('-?\d*\.\d+')", "$1 has a point, so int() cannot read it. Use float()."),
    (r"(?:invalid literal for int\(\) with base 10|could not convert string to float): ('.*')", "The text $1 is converted to a number here, but is not one."),
    (r"(?:int|float)\(\) argument must be.*'list'", "split() gives a list, and only one text at a time can be converted. Write `map(int, ...)`, or convert each part."),
    (r"not enough values to unpack \(expected (\d+), got (\d+)", "There are $1 names on the left of this line, but only $2 on the right to give them."),
    (r"too many values to unpack \(expected (\d+)", "There are $1 names on the left of this line, but more values on the right. A line of input needs split() first."),
    (r"'(?:str|tuple)' object does not support item assignment", "A text or a tuple cannot be changed in place. Make it a list first: `list(...)`."),
    (r"'(?:builtin_function_or_method|function|method)'", "A function is named on this line without being called. Put ( ) after its name."),
    (r"'(\w+)' object is not callable", "Round brackets call a function, but what stands before them here has the type $1. Look for a variable with a function's name, a missing `*`, or ( ) in the place of [ ]."),
    (r"'int' object is not iterable", "A loop cannot go through a number. To count, write `range(n)`."),
    (r"'(\w+)' object is not subscriptable", "Only a list or a text takes [ ], but what stands before them here has the type $1."),
    (r"unhashable type: 'list'|'list' as a (?:set element|dict key)", "A set or a dictionary cannot hold a list as its key. Use round brackets: `(x, y)`."),
    (r"'dict' object has no attribute 'add'", "`{}` makes an empty dictionary. For an empty set, write `set()`."),
    (r"'(list|set)' object has no attribute '(add|append|push)'", "A $1 has no $2. A list grows with append, and a set with add."),
    (r"'(\w+)' object has no attribute '(?:length|size|len)'", "The length of a $1 is written `len(...)`."),
    (r"'(\w+)' object has no attribute '(\w+)'", "The value before `.$2` has the type $1, which has no $2."),
    (r"KeyError: (.*)", "The dictionary has no key $1. Check its spelling and its type, or ask first with `in`."),
    (r"changed size during iteration", "A set or a dictionary is changed while a loop goes through it. Loop over a copy: `list(...)`."),
    (r"pop from empty", "Something is taken from a list that is empty."),
];

#[rustfmt::skip]
const REWRITES: &[Rewrite] = &[
    Possible.rewrite(r#"\bis(\s+["'\d])"#, "==$1", "`is` asks whether two values are the same object. To compare, write `==`."),
    Guess.rewrite(r"([^/])/([^/=])", "$1//$2", "`/` gives a number with a point. `//` gives a whole number."),
    Guess.rewrite(r"//", "/", "`//` drops the fraction. `/` keeps it."),
    Guess.rewrite(r"\brange\(((?:[^()]|\([^()]*\))+?) - 1\)", "range($1)", "range already stops before its end, so this loop has one round too few."),
    Guess.rewrite(r"\brange\(((?:[^()]|\([^()]*\))+)\)", "range($1 + 1)", "range stops before its end, so this loop has one round too few."),
    Guess.rewrite(r"\brange\(1, ", "range(", "This loop starts at 1, and so leaves out 0."),
    Guess.rewrite(r"\brange\(([^,()]+)\)", "range(1, $1 + 1)", "range starts at 0, but this loop must count from 1."),
    Guess.rewrite(r"^(\s*\w+ = \w+)$", "$1[:]", "`=` does not copy a list: both names are then one list. `[:]` makes a copy."),
    Guess.rewrite(r"\.append\((\w+)\)", ".append($1[:])", "This keeps the list itself, which changes later. `[:]` keeps a copy."),
    Guess.rewrite(r"^(\s+\w+ )= ", "$1+= ", "`=` replaces the value. `+=` adds to it."),
    Guess.rewrite(r"\bint\(", "float(", "int() drops the fraction."),
    Guess.rewrite(r"\band\b", "or", "`and` needs both to be true. Here one is enough."),
    Guess.rewrite(r"\bor\b", "and", "`or` needs only one to be true. Here both must be."),
    Guess.rewrite(r"\bnot\s+", "", "`not` turns this condition round."),
    Guess.rewrite(r"\bTrue\b", "False", "This must be False."),
    Guess.rewrite(r"\bFalse\b", "True", "This must be True."),
];
