//! Placements of queens: drawn, or as numbers that repeat the same words for each queen.

use std::ops::Range;

use gridlab_engine::queens::Placement;

use super::{are_labels, at_either_end, drawn, one_cell, spaced};
use crate::referee::answer::text::{Commas, has_letters, numbers, span_of};
use crate::referee::answer::vocabulary::denies;
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// The most numbers for each queen, as in "Queen 1 is at (1, 2)".
const MAX_FIELDS: usize = 3;

/// A number, or a column's letter, with the text that leads up to it.
struct Item<'a> {
    span: Range<usize>,
    value: i64,
    gap: &'a str,
}

pub(crate) fn queens(output: &str, n: u32, is_solvable: bool) -> Reading {
    at_either_end(output, n as usize, |text| read(text, n, is_solvable))
}

fn read(text: &str, n: u32, is_solvable: bool) -> Reading {
    let side = n as usize;
    if n == 1 {
        let is_queen = |cell: &str| match cell.parse::<i64>() {
            Ok(number) => number == 0 || number == 1,
            Err(_) => {
                cell.contains(|sign| !".-_+!nN".contains(sign))
                    && !["none", "None", "False"].contains(&cell)
            }
        };
        return one_cell(text, "0", is_queen);
    }
    let mut mentions = drawn::boards(text, side);
    mentions.retain(|board| is_solvable || board.flaw.is_none());
    let items = items(text, &mentions);
    for fields in 1..=if is_solvable { MAX_FIELDS } else { 1 } {
        mentions.extend(listed(text, &items, side, fields));
    }
    mentions.sort_by_key(|mention| mention.span().start);
    // Numbers may repeat in more than one way, and labels are no board.
    let right: Vec<Range<usize>> =
        mentions.iter().filter(|mention| mention.is_right()).map(Mention::span).collect();
    mentions.retain(|mention| {
        let next = right.get(right.partition_point(|span| span.end <= mention.span().start));
        mention.is_right() || next.is_none_or(|span| span.start >= mention.span().end)
    });
    if is_solvable && !mentions.iter().any(|mention| mention.way == Way::Drawn) {
        // With no drawing to label, numbers that count up are queens on a diagonal.
        let is_diagonal =
            |mention: &&mut Mention| mention.answer == spaced(&Vec::from_iter(0..n.into()));
        mentions
            .iter_mut()
            .filter(is_diagonal)
            .for_each(|mention| mention.standing = Standing::Near);
    }
    if !right.is_empty() {
        mentions.extend(text.lines().find(|line| denies(line)).map(|line| {
            Mention::new(text, span_of(line, text), Way::Table, "none".into(), Standing::Near)
        }));
    } else if mentions.is_empty() && is_solvable {
        mentions.extend(longest_list(text, &items));
    }
    let sort = if is_solvable { Sort::Boards } else { Sort::NoBoard };
    let reading = Reading::new(text, sort, mentions, n.into());
    Reading { is_exact: reading.is_exact || !is_solvable && text.trim() == "none", ..reading }
}

pub(super) fn is_solution(rows: &[i64]) -> bool {
    let rows: Option<Vec<u32>> = rows.iter().map(|&row| row.try_into().ok()).collect();
    let placement = rows.and_then(|rows| Placement::try_from(rows).ok());
    placement.is_some_and(|placement| placement.conflict().is_none())
}

/// The numbers outside the drawn `boards`. The letter of a square such as `b4` is one too.
fn items<'a>(text: &'a str, boards: &[Mention]) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    let mut boards = boards.iter().map(Mention::span).peekable();
    let mut end = 0;
    for number in numbers(text, Commas::Part) {
        while boards.next_if(|board| board.end <= number.span.start).is_some() {}
        let is_drawn = boards.peek().is_some_and(|board| board.start <= number.span.start);
        let Some(value) = number.whole().filter(|_| !is_drawn) else { continue };
        // "1st" and "2nd" are worded alike.
        let mut gap = &text[end..number.span.start];
        if end > 0 && gap.contains(char::is_whitespace) {
            gap = gap.trim_start_matches(char::is_alphabetic);
        }
        let lead = gap.strip_suffix(|sign: char| sign.is_ascii_alphabetic());
        if let Some(lead) = lead.filter(|lead| {
            lead.ends_with(|sign: char| !sign.is_alphabetic()) || end == 0 && lead.is_empty()
        }) {
            let letter = i64::from(gap.as_bytes()[lead.len()].to_ascii_lowercase() - b'a');
            items.push(Item {
                span: number.span.start - 1..number.span.start,
                value: letter,
                gap: lead.trim_matches(' '),
            });
            gap = "";
        }
        end = number.span.end;
        items.push(Item { span: number.span, value, gap: gap.trim_matches([' ', '\t']) });
    }
    items
}

/// How many records of so many `fields` begin `items`, each worded as the first is.
fn records(items: &[Item], fields: usize) -> usize {
    let is_alike = |at: usize| at <= fields || items[at].gap == items[at - fields].gap;
    (0..items.len()).take_while(|&at| is_alike(at)).count() / fields
}

/// The runs of n records, or of several times n.
fn listed(text: &str, items: &[Item], n: usize, fields: usize) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut at = 0;
    while at + n * fields <= items.len() {
        let count = records(&items[at..], fields);
        // The echo of n, or the number in "Solution 1", may come right before a list.
        let is_heading =
            items[at].value == n as i64 || items[at].gap.ends_with(char::is_alphabetic);
        let start = at + usize::from(fields == 1 && count % n == 1 && is_heading);
        if count >= n && (count.is_multiple_of(n) || start > at) {
            let end = start + count / n * n * fields;
            let placements = items[start..end].chunks(n * fields);
            let found: Vec<Mention> =
                placements.filter_map(|items| placement(text, items, fields)).collect();
            at = if found.is_empty() && count == n { at + 1 } else { end };
            mentions.extend(found);
        } else {
            // The last number of a run may be the first of another.
            at += (count * fields).saturating_sub(2 * fields - 1).max(1);
        }
    }
    mentions
}

/// The last number of each record says where its queen stands, and the one before it, which she is.
fn placement(text: &str, items: &[Item], fields: usize) -> Option<Mention> {
    let mut records: Vec<&[Item]> = items.chunks(fields).collect();
    let field = |records: &[&[Item]], index: usize| -> Vec<i64> {
        records.iter().map(|record| record[index].value).collect()
    };
    if fields > 1 {
        records.sort_by_key(|record| record[fields - 2].value);
    }
    let n = records.len() as i64;
    let written = field(&records, fields - 1);
    let first = i64::from(written.iter().all(|row| (1..=n).contains(row)));
    let rows: Vec<i64> = written.iter().map(|row| row - first).collect();
    let is_on_board = rows.iter().all(|row| (0..n).contains(row));
    let is_worded = fields > 1 || has_letters(items[1].gap);
    // Queens that are not placed yet are often 0.
    let is_full = is_on_board
        && written.iter().filter(|&&row| row == 0).count() <= 1
        && rows.iter().any(|&row| row != rows[0]);
    let standing = match is_full && !are_labels(&rows) {
        _ if is_solution(&rows) => Standing::Right,
        _ if fields > 1 && !are_labels(&field(&records, fields - 2)) => return None,
        true if n > 3 || !is_worded => Standing::Near,
        _ if is_worded && (n <= 3 || !is_on_board || are_labels(&rows)) => return None,
        _ => Standing::Far,
    };
    let way = if fields == 1 { Way::List { first } } else { Way::Squares };
    let span = items[0].span.start..items[items.len() - 1].span.end;
    Some(Mention::new(text, span, way, spaced(&rows), standing))
}

/// A list that is too long or too short, so that the report can say so.
fn longest_list(text: &str, items: &[Item]) -> Option<Mention> {
    let lists = items.chunk_by(|_, next| next.gap.chars().all(|sign| ",\r\n".contains(sign)));
    let list = lists.max_by_key(|list| list.len()).filter(|list| list.len() > 1)?;
    let rows: Vec<i64> = list.iter().map(|item| item.value).collect();
    let span = list[0].span.start..list[list.len() - 1].span.end;
    Some(Mention::new(text, span, Way::List { first: 0 }, spaced(&rows), Standing::Far))
}
