//! Finds the one placement that an output gives, or its word that there is none.

use super::lines::{after_label, are_labels, has_letters, lines, lists, numbers};
use super::placements::{Written, is_queen, take_boards, take_columns, take_lists};
use super::{Answer, Found, Numbering, Way, spaced};

pub(in crate::referee::stdio) fn find(output: &str, n: u32) -> Found {
    let n = n as usize;
    let mut lines = lines(output);
    if n == 1 {
        return lone_queen(&lines);
    }
    let mut denials = Vec::new();
    let mut written = take_boards(&mut lines, n);
    for line in lines.iter_mut().filter(|line| denies(line, n)) {
        // "No two can attack each other: 1 3 0 2" is no denial.
        if n <= 3 || lists(line).iter().all(|list| list.len() != n) {
            denials.push(std::mem::take(line));
        }
    }
    let is_drawn = !written.is_empty();
    let is_axis = |line: &String| {
        !has_letters(line) && numbers(line).len() == n && are_labels(&numbers(line))
    };
    lines.retain(|line| !(line.is_empty() || is_drawn && is_axis(line)));
    written.extend(take_columns(&mut lines, n));
    written.extend(take_lists(&mut lines, n));

    if !denials.is_empty() {
        // A program that found nothing may still print the list that it began with.
        written.retain(|one| {
            one.rows.as_ref().is_ok_and(|rows| rows.iter().any(|row| *row != rows[0]))
        });
    }
    let is_stray = |line: &String| {
        !has_letters(line) && numbers(line).iter().any(|&number| number != n as i64)
    };
    match written.first() {
        _ if lines.iter().any(is_stray) => misfit(output),
        None if denials.is_empty() => misfit(output),
        None => Found::plain(Way::Text, "none"),
        Some(_) => one_of(&written, &denials),
    }
}

/// Whether `line` says that n has no solution.
fn denies(line: &str, n: usize) -> bool {
    if line.len() > 300 {
        return false;
    }
    let denial = pattern!(concat!(
        r"(?i)\b(?:none|no (?:\w+ ){0,2}(?:solution|placement|arrangement|configuration|way|answer)s?",
        r"|(?:not|\w+n.t) (?:possible|solvable|found|exist|fit|(?:have |has )?(?:an?|any) (?:\w+ )?solution)",
        r"|\w+n.t (?:be|find|place|solve)|can ?not|could not|no caben",
        r"|impossible|unsolvable|infeasible|unable|failed|imposible|ninguna|sin soluci",
        r"|no (?:hay|existe|tiene|se |es posible))|\b0 solu|solu\w+(?: found)?\s*[:=]\s*0\s*$",
        r"|(?:^|[:=?])\s*(?:-1|no|false|null|\[\s*\])[.!]?\s*$",
    ));
    // "There is none for 2 or 3" may be printed for any n.
    let numbers = numbers(line);
    let is_of_others =
        !numbers.contains(&(n as i64)) && numbers.iter().any(|number| [2, 3].contains(number));
    denial.is_match(line) && !is_of_others
}

fn one_of(written: &[Written], denials: &[String]) -> Found {
    let first = &written[0];
    let rows = match &first.rows {
        Ok(rows) => rows,
        Err(why) => return Found::Unfit(why.clone()),
    };
    let states_rules = pattern!(
        r"(?i)attack|threat|conflict|more|other|share|attempt|tries|backtr|intent|atac|amenaz|más|otra"
    );
    if denials.iter().any(|denial| !states_rules.is_match(denial)) {
        return Found::several("none", &spaced(rows));
    }
    for (index, other) in written.iter().enumerate().skip(1) {
        let Ok(other_rows) = &other.rows else {
            return Found::several(&spaced(rows), "another board");
        };
        let same_way = written[..index].iter().find(|earlier| earlier.way == other.way);
        let agrees = match same_way {
            Some(earlier) => earlier.rows == other.rows,
            None => is_same_board(rows, other_rows),
        };
        if !agrees {
            return Found::several(&spaced(rows), &spaced(other_rows));
        }
    }
    match first.way {
        Way::Board => Found::plain(Way::Board, spaced(rows)),
        way => numbered(way, rows),
    }
}

/// A list may count from 0 or 1, from the top or the bottom, and by rows or by columns.
fn is_same_board(one: &[i64], other: &[i64]) -> bool {
    let last = one.len() as i64 - 1;
    let queens = |rows: &[i64], turn: u8| {
        let lowest = rows.iter().min().map_or(0, |lowest| *lowest.clamp(&0, &1));
        let turned = |(x, y): (i64, &i64)| {
            let y = y - lowest;
            let x = if turn & 1 == 0 { x } else { last - x };
            let y = if turn & 2 == 0 { y } else { last.saturating_sub(y) };
            if turn & 4 == 0 { [x, y] } else { [y, x] }
        };
        let mut queens: Vec<_> = (0..).zip(rows).map(turned).collect();
        queens.sort_unstable();
        queens
    };
    (0..8).any(|turn| queens(one, 0) == queens(other, turn))
}

fn numbered(way: Way, rows: &[i64]) -> Found {
    let mut answers = vec![Answer { text: spaced(rows), numbering: Some(Numbering::Stated) }];
    if rows.iter().all(|row| (1..=rows.len() as i64).contains(row)) {
        let from_zero: Vec<i64> = rows.iter().map(|row| row - 1).collect();
        answers.push(Answer { text: spaced(&from_zero), numbering: Some(Numbering::RowsFromOne) });
    }
    Found::One(way, answers)
}

/// The only list of an output, though it is too long or too short, so that the report can say so.
fn misfit(output: &str) -> Found {
    let all = lines(output).into_iter().flat_map(|line| lists(&line));
    let long: Vec<Vec<i64>> = all.filter(|list| list.len() > 1).take(2).collect();
    let has_stray = lines(output).iter().any(|line| !has_letters(line) && numbers(line).len() == 1);
    match &long[..] {
        [only] if !has_stray => numbered(Way::Text, only),
        _ => Found::Nothing,
    }
}

/// On a board of one square, every way of writing looks alike, and so does the echo of n.
fn lone_queen(lines: &[String]) -> Found {
    let all: Vec<i64> = lines.iter().flat_map(|line| numbers(line)).collect();
    let mut bare = lines.iter().filter(|line| !has_letters(line)).flat_map(|line| numbers(line));
    let is_drawn = |line: &String| {
        let cell = after_label(line)
            .trim_matches(|sign: char| sign.is_ascii_digit() || " \t|│[]'\"-".contains(sign));
        is_queen(cell) || ["X", "x", "*", "#", "@", "O", "True", "true"].contains(&cell)
    };
    if bare.any(|number| ![0, 1].contains(&number)) {
        Found::Nothing
    } else if lines.iter().any(is_drawn) {
        Found::plain(Way::Board, "0")
    } else if all.contains(&0) {
        numbered(Way::Text, &[0])
    } else if lines.iter().any(|line| denies(line, 1) && !line.contains("attack")) {
        Found::plain(Way::Text, "none")
    } else if all.contains(&1) {
        numbered(Way::Text, &[1])
    } else {
        Found::Nothing
    }
}
