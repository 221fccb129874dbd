//! Beginners' mistakes in C++, and what g++ and clang++ say of them.

use super::{probe, slips};
use crate::language::Certainty::{Guess, Luck, Possible, Sure};
use crate::language::{Knowledge, Meaning, Rewrite, Warning};

pub(super) const KNOWLEDGE: Knowledge = Knowledge {
    errors: ERRORS,
    exceptions: EXCEPTIONS,
    unknown_name: r"^'(\w+)' (?:was not declared|does not name a type)|(?:undeclared identifier|no member named|unknown type name) '(\w+)'",
    robot: ["canMove", "moveRobot", "display"],
    statement_end: ";",
    reading: r"\b(cin|scanf|getline|getchar|fgets|fread|stdin|howMany)\b",
    warnings: WARNINGS,
    rewrites: REWRITES,
    slips: slips::slips,
    inspector: None,
    probe: probe::probe,
    spare_builds: 14,
};

#[rustfmt::skip]
const ERRORS: &[Meaning] = &[
    (r"^(?:request for member .*pointer type|member reference type .* is a pointer).*\n.*?(\w+)\.(\w+)",
     "$1 is a pointer, so use an arrow and not a dot: `$1->$2`."),
    (r"^(?:base operand of '->'|member reference type .* is not a pointer).*\n.*?(\w+)->(\w+)",
     "$1 is not a pointer, so use a dot and not an arrow: `$1.$2`."),
    (r"^(?:'(?:std::)?|.*(?:identifier|template named|type name) ')(vector|string|map|set|queue|stack|deque)'",
     "$1 is not known here. Put #include <$1> and then using namespace std; at the top of the file."),
    (r"^(?:'|.*identifier ')(sqrt|pow|sin|cos|tan|fmod|fabs|floor|ceil|M_PI)'",
     "$1 is part of the maths library. Put #include <cmath> at the top of the file."),
    (r"^(?:'|.*identifier ')(setw|setprecision)'", "Put #include <iomanip> at the top of the file, for $1."),
    (r"^(?:'|.*identifier ')(True|False)'", "In C++, true and false are written in small letters."),
    (r"^(?:'|.*identifier ')elif'", "C++ has no elif. Write `else if`."),
    (r"^.*\n.*\bcout\s*>>", "The arrows point the wrong way. Write `cout <<`."),
    (r"^.*\n.*\bcin\s*<<", "The arrows point the wrong way. Write `cin >>`."),
    (r"^.*\n\s*for\s*\([^;]*,[^;]*\)", "The three parts of a `for` have `;` between them, not commas."),
    (r"^expected '\(' .*\n.*\b(if|while|for)\b", "The condition after `$1` must stand in round brackets."),
    (r"^.*\n.*\w\s*\*\*\s*\d", "C++ has no `**`. For a square, multiply the number by itself."),
    (r"^invalid operands .*(?:double|float).*\n.*%", "`%` works only on whole numbers. For others, use fmod(a, b) from <cmath>."),
    (r#"^invalid operands .*const char.*\n.*"\s*\+"#,
     "In C++, + does not join a text in quotes to this. Turn a number into text first, with std::to_string or QString::number."),
    (r"^(?:no match for 'operator\+'|invalid operands to binary).*(?:string|QString).*'(?:int|double|long)",
     "A number cannot be joined to a text as it is. Wrap it in std::to_string, or in QString::number for Qt."),
    (r"^(?:ISO C\+\+ forbids comparison|comparison) between pointer and integer",
     "One character is compared with a text. A character has single quotes: 'X', not \"X\"."),
    (r"^(?:no match for 'operator[=!]='|invalid operands to binary).*string.*'char'",
     "A text is compared with one character. A text has double quotes: \"Rook\"."),
    (r"^(?:invalid types .* for array subscript|array subscript is not an integer|subscripted value)",
     "Only an array can take [ ], and its index must be a whole number. Check the types of both."),
    (r"^(?:lvalue required|expression is not assignable)",
     "Only a variable can stand on the left of `=`. To compare, write `==`."),
    (r"^(?:too few arguments to|too many arguments to|no matching (?:member )?function for call to)[^(]*?(\w+)(?:\(|'\n|'$)",
     "What this call gives $1 is not what $1 takes. Compare the number and the types of its arguments with the function's first line."),
    (r"^(?:invalid use of (?:non-static )?member|reference to non-static member function|cannot convert '\w+::\w+' from type)",
     "A function is named here without being called. Put ( ) after its name, with its arguments."),
    (r"^(?:redeclaration of|redefinition of|conflicting declaration) '(?:[^']* )?(\w+)'",
     "$1 is declared twice. To change its value, leave out the type; or give the second one another name."),
    (r"^reference to '(\w+)' is ambiguous", "The standard library also has a $1. Give yours another name."),
    (r"^(?:'else' without a previous 'if'|expected expression.*\n.*\belse\b)",
     "This `else` has no `if`. Look above for a `;` straight after the `if (...)`, or for two statements without { } round them."),
    (r"^(?:void value not ignored|could not convert .* from 'void'|.*of type 'void')",
     "This function is `void`, so it gives no value. Give it a type and a `return`, or call it on a line of its own."),
    (r"^(?:return-statement with a value|void function .* should not return)",
     "A `void` function cannot return a value. Put the value's type in the place of `void`."),
    (r"^(?:a function-definition is not allowed|function definition is not allowed)",
     "A function cannot stand inside another. Move it above, outside all { }."),
    (r"^(?:assignment of read-only|increment of read-only|cannot assign to variable .* const)",
     "This variable is `const`, so it cannot change. Remove the `const`."),
    (r"^missing terminating", "A quote opens on this line and never closes."),
    (r"^expected '([)\]])'", "A `$1` is missing on this line. Count its brackets."),
];

#[rustfmt::skip]
const EXCEPTIONS: &[Meaning] = &[
    (r"_M_range_check: __n \(which is \d{19,}\) >= .*\(which is (\d+)\)",
     "The index is below 0. This vector has $1 elements, and its indexes start at 0."),
    (r"_M_range_check: __n \(which is (\d+)\) >= .*\(which is (\d+)\)",
     "The index is $1, but the size is $2. Indexes run from 0 to one less than the size."),
    (r"not caught: sto[ild]", "The text that is converted here is not a number. Print it first, to see what it holds."),
    (r"not caught: .*substr", "This substr starts past the end of its text."),
    (r"larger than max_size", "A vector is given a size below 0, or one that was never set. Read the size before the vector is made."),
];

#[rustfmt::skip]
const WARNINGS: &[Warning] = &[
    Sure.warning(r"^(?:suggest parentheses around assignment|using the result of an assignment)",
        "One `=` stores a value, so this condition compares nothing. Write `==`.")
        .mend(r"(\b(?:if|while)\b.*?[\w\])]\s*)=([^=])", "$1==$2"),
    Sure.warning(r"^(?:comparisons? like|chained comparison|(?:result of )?comparison of constant .* (?:boolean expression|'bool')).*\n.*[<>].*[<>]",
        "`a < b < c` compares the true or false of `a < b` with c. Write two comparisons: `a < b && b < c`.")
        .mend(r"([<>]=?)\s*([\w.\[\]]+)\s*([<>]=?)", "$1 $2 && $2 $3"),
    Sure.warning(r"^(?:declaration of '(?:\w+ )?\w+' shadows|declaration shadows).*\n\s*(?:\w+ )+(\w+)\s*=\s*(?:\w+)\s*[-+*]\s*1\s*;",
        "With a type in front, this makes a new $1, and the one outside does not change. Remove the type.")
        .mend(r"^(\s*)(?:\w+ )+(\w+\s*=)", "$1$2"),
    Possible.warning(r"^(?:declaration of '(?:\w+ )?\w+' shadows|declaration shadows).*\n\s*(?:\w+ )+(\w+)\s*=",
        "With a type in front, this makes a new $1, and the one outside does not change. Remove the type.")
        .mend(r"^(\s*)(?:\w+ )+(\w+\s*=)", "$1$2"),
    Possible.warning(r"^(?:declaration of '(?:\w+ )?\w+' shadows|declaration shadows).*\n\s*(?:\w+ )+(\w+)\s*;",
        "This makes a new $1, which hides the one outside. Remove the line.")
        .mend(r".+", ""),
    Sure.warning(r"^(?:format .*expects|format specifies type|.* is (?:used )?uninitialized).*\n.*\bscanf\b.*,\s*(\w+)\s*[,)]",
        "scanf must be told where to store what it reads. Put & before the variable: `&$1`.")
        .mend(r"(\bscanf\b.*,\s*)(\w+\s*[,)])", "$1&$2"),
    Luck.warning(r"^(?:variable )?'(\w+)' is (?:used )?uninitialized",
        "$1 is uninitialized: it is used before it has a value, so it holds whatever was in memory. Give it a first value."),
    Possible.warning(r"^'(\w+)' may be used uninitialized", "$1 may be uninitialized here. Give it a first value."),
    Luck.warning(r"^(?:no return statement|control reaches end|non-void function does not return)",
        "The function that ends here can end without a `return`, and then its result is whatever was in memory. Return its value on every path."),
    Sure.warning(r"^(?:operation on|(?:multiple )?unsequenced).*\n\s*(\w+)\s*=\s*\w+(\+\+|--)",
        "`$1 = $1$2` stores the old value again, so $1 never changes. Write only `$1$2`.")
        .mend(r"\w+\s*=\s*(\w+(?:\+\+|--))", "$1"),
    Sure.warning(r"^(?:statement is a reference, not call|the address of .* never be NULL|address of function)",
        "A function is named here without being called. Put ( ) after its name.")
        .mend(r"(\w);", "$1();"),
    Sure.warning(r"^(?:statement has no effect|equality comparison result unused|value computed is not used).*\n.*==",
        "`==` only compares, so this line changes nothing. To store, write one `=`.")
        .mend("==", "="),
    Sure.warning(r"^(?:statement has no effect|expression result unused|value computed is not used|.* has no effect).*\n.*\w\s*[-+*/]\s*\w",
        "This works out a value and throws it away, so it changes nothing. Store it, as in `n = n + 1`.")
        .mend(r"(\w+)\s*([-+*/])\s*(\w+\s*[;)])", "$1 $2= $3"),
    Sure.warning(r"^(?:left operand of comma operator|.* unused).*\n.*\[[^\]]*,",
        "C++ has no `a[i, j]`. Give each index its own brackets: `a[i][j]`."),
    Sure.warning(r"^(?:comparison with string literal|result of comparison against a string literal)",
        "`==` on a char array compares addresses, not letters. Use std::string."),
    Sure.warning(r"^(?:multi-character character constant|character constant too long)",
        "Single quotes hold one character. A text needs double quotes."),
    Sure.warning(r"^format .*expects|^format specifies type",
        "The % in the format does not fit its argument. Use %d for an int and %lf for a double, and put & before a variable in scanf."),
    Sure.warning(r"^(?:infinite recursion|all paths through this function)",
        "This function always calls itself, so it never ends. Give it a case that returns first."),
    Sure.warning(r"^division by zero", "This divides by 0."),
    Possible.warning(r"^(?:conversion from 'double' to 'int'|implicit conversion turns floating-point).*\n\s*int (\w+)",
        "$1 is an int, so the fraction of its value is dropped. Make it a double.")
        .mend(r"\bint\b", "double"),
    Possible.warning(r"^this statement may fall through", "Without a `break`, this case goes on into the next one.")
        .mend(r";\s*$", "; break;"),
    Possible.warning(r"^suggest explicit braces|^add explicit braces",
        "An `else` belongs to the nearest `if`, whatever the indent. Add { } to say which is meant."),
    Possible.warning(r"^(?:unused variable|variable) '(\w+)'", "$1 is never used. Should it be?"),
];

#[rustfmt::skip]
const REWRITES: &[Rewrite] = &[
    Sure.rewrite(r"\b(\w+)\s*=\+\s*(\w+)", "$1 += $2", "`=+` does not add: it sets $1 to +$2. To add, write `+=`."),
    Sure.rewrite(r"([^\w.]\s*)1\s*/\s*([2-9]|[1-9]\d+)(\s*[^\w.\s])", "${1}1.0 / $2$3",
        "`1 / $2` divides whole numbers, so it is 0. Write `1.0 / $2`."),
    Sure.rewrite(r#"\b([\w\[\]]+)\s*==\s*('.'|"\w*"|\d+)\s*\|\|\s*('.'|"\w*"|\d+)\s*\)"#, "$1 == $2 || $1 == $3)",
        "`$3` is a test of its own here, and always true. Write the comparison again: `$1 == $3`."),
    Possible.rewrite(r"^(\s*)int(\s+\w+(?:\[\w+\])+)\s*;", "${1}int$2 = {};",
        "An array inside a function starts with whatever was in memory. Fill it with zeros first."),
    Possible.rewrite(r"^(\s+)bool(\s+\w+(?:\[\w+\])+)\s*;", "${1}bool$2 = {};",
        "An array inside a function starts with whatever was in memory. Fill it with false first."),
    Guess.rewrite(r"([(,]\s*(?:std::)?(?:vector|set|map)<[^()]*?>)\s+(\w+\s*[,)])", "$1 &$2",
        "Without &, the function gets its own copy, and the caller never sees what it changes."),
    Guess.rewrite(r"^(\s*)int(\s+\w+\s*,\s*\w+\s*;)", "${1}double$2", "An int holds no fraction. These numbers need a double."),
    Guess.rewrite(r"\bfloat\b", "double", "A float holds only about seven digits. Use a double."),
];
