//! What to try after an error of g++ or clang++.

use crate::language::Rejection;

pub(super) fn advice(rejection: &Rejection) -> Option<&'static str> {
    let lacks_iostream = pattern!(
        r"^[‘'](cout|cin|endl)[’'] was not declared|undeclared identifier '(cout|cin|endl)'"
    );
    let hides_bessel_function = pattern!(r"\b[yj][01n][’'] (redeclared )?as different kind");
    let mixes_strings = rejection.mentions(&["QString"])
        && rejection.mentions(&["basic_string"])
        && rejection.source.without_comments().contains("string");

    if rejection.mentions(&["No such file or directory", "file not found"]) {
        Some(
            "A program is one file. It may include the standard headers, robot.h, maingamewindow.h, and the usual ones of Qt.",
        )
    } else if lacks_iostream.is_match(rejection.cause) {
        Some("Put #include <iostream> and then using namespace std; at the top of the file.")
    } else if hides_bessel_function.is_match(rejection.cause) {
        Some("The maths library has a function of that name. Give your variable another.")
    } else if mixes_strings {
        Some(
            "A std::string is not a QString. Convert it with QString::fromStdString, or a number with QString::number.",
        )
    } else {
        None
    }
}
