//! An output as lines without prompts, and the lists of whole numbers in a line.

/// The lines that are not blank, without colours and without the prompts that they begin with.
pub(super) fn lines(output: &str) -> Vec<String> {
    let plain;
    let mut text = output;
    if output.contains('\x1b') {
        plain = pattern!(r"\x1b(?:\[[0-9;?]*[A-Za-z]|c)").replace_all(output, "");
        text = &plain;
    }
    let lines = text.lines().map(|line| without_prompts(line.trim_start_matches('\u{feff}')));
    lines.filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
}

/// Nobody types here, so no line end follows a prompt.
fn without_prompts(line: &str) -> &str {
    let prompt = pattern!(concat!(
        r"(?i)^[\s>*-]*(?:¿|(?:please|enter|input|type|give|insert|provide|choose|how many|what|which",
        r"|por favor|ingres\w*|introd[uú]\w*|escrib[ae]|dame|digit[ea]|indi(?:ca|que))\b)",
        r"(?:\([^()]{0,60}\)|[^:?>=.(]|\.\S){0,120}[:?>=]+",
    ));
    let mut rest = line;
    while has_letters(rest)
        && let Some(found) = prompt.find(rest)
    {
        rest = &rest[found.end()..];
    }
    rest
}

pub(super) fn has_letters(line: &str) -> bool {
    line.contains(char::is_alphabetic)
}

/// The runs of whole numbers that only spaces, commas, quotes or bars keep apart.
pub(super) fn lists(line: &str) -> Vec<Vec<i64>> {
    let mut lists = Vec::new();
    let mut list = Vec::new();
    let mut rest = line;
    let mut previous = ' ';
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        let continues = if first.is_ascii_digit() {
            length = length_of_number(rest);
            let before = &line[..line.len() - rest.len()];
            let is_negative = before.strip_suffix('-').is_some_and(|before| {
                !before.ends_with(|sign: char| sign.is_alphanumeric() || sign == '-')
            });
            let number = whole(&rest[..length]);
            list.extend(number.map(|number| if is_negative { -number } else { number }));
            number.is_some()
        } else if ")]}".contains(first) {
            // Each number may have brackets of its own.
            list.len() < 2 || !previous.is_ascii_digit() || has_own_brackets(line, rest)
        } else {
            first.is_whitespace() || ",;|│┃║'\"([{-".contains(first)
        };
        if !continues && !list.is_empty() {
            lists.push(std::mem::take(&mut list));
        }
        previous = if first.is_whitespace() { previous } else { first };
        rest = &rest[length..];
    }
    lists.extend((!list.is_empty()).then_some(list));
    lists
}

/// Whether the bracket that `rest` begins with closes round one number.
fn has_own_brackets(line: &str, rest: &str) -> bool {
    let before = &line[..line.len() - rest.len()];
    before.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ').ends_with(['(', '['])
}

fn length_of_number(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    match text[whole..].strip_prefix('.').map(digits) {
        Some(decimals @ 1..) => whole + 1 + decimals,
        _ => whole,
    }
}

/// `36.0` is whole.
fn whole(number: &str) -> Option<i64> {
    let (digits, decimals) = number.split_once('.').unwrap_or((number, ""));
    digits.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))
}

pub(super) fn numbers(line: &str) -> Vec<i64> {
    lists(line).concat()
}

/// Whether `numbers` count up or down by one, as the labels of a board's side do.
pub(super) fn are_labels(numbers: &[i64]) -> bool {
    let all_step =
        |step: i64| numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(step));
    all_step(1) || all_step(-1)
}

/// What follows the last word of a line and its colon: a board's first row may follow any prompt.
pub(super) fn after_label(line: &str) -> &str {
    let is_label = |word: &&str| {
        let is_cell =
            ["true", "false", "none", "null"].iter().any(|cell| word.eq_ignore_ascii_case(cell));
        let is_marks = word.chars().all(|letter| "QqXxOo".contains(letter));
        !is_cell && !is_marks && (word.len() > 1 || word.eq_ignore_ascii_case("n"))
    };
    let Some(word) = line.rsplit(|sign: char| !sign.is_alphabetic()).find(is_label) else {
        return line;
    };
    let rest = &line[word.as_ptr() as usize - line.as_ptr() as usize + word.len()..];
    &rest[pattern!(r"^[^:?=>]{0,16}[:?=>]+").find(rest).map_or(0, |colon| colon.end())..]
}
