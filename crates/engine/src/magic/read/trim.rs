//! Tells a grid from the numbers that people put around it.

/// A row of numbers, and the text that it was read from.
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub numbers: Vec<i64>,
}

pub(super) fn is_square(rows: &[Row]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.numbers.len() == rows.len())
}

/// Whether these count up from 0 or 1, as headings do.
fn counts(mut numbers: impl Iterator<Item = i64>) -> bool {
    numbers.next().is_some_and(|first| {
        matches!(first, 0 | 1) && numbers.zip(first + 1..).all(|(number, next)| number == next)
    })
}

/// Removes the numbers around a grid that are not part of it, and names them. No rule here can
/// match a part of a magic square.
pub(super) fn trim(rows: &mut Vec<Row>) -> Vec<&'static str> {
    let mut skipped = Vec::new();
    let Some((first, rest)) = rows.split_first_mut() else { return skipped };
    let (top, below) = (&first.numbers, rest.len());
    let all_have = |rows: &[Row], length| rows.iter().all(|row| row.numbers.len() == length);
    let is_indexed = |rows: &[Row]| {
        rows.len() >= 3
            && all_have(rows, rows.len() + 1)
            && counts(rows.iter().map(|row| row.numbers[0]))
    };
    let is_heading = below >= 3 && top.len() == below && counts(top.iter().copied());
    let in_range = |row: &Row| row.numbers.iter().all(|&number| number <= (below * below) as i64);
    let is_order = top.len() <= 2 && top.iter().all(|&number| number == below as i64);
    let (top_rows, left_columns, what) = if is_heading && is_indexed(rest) {
        (1, 1, "the row and column numbers")
    } else if is_heading && is_square(rest) && rest.iter().all(in_range) {
        (1, 0, "the column numbers")
    } else if is_order && is_square(rest) && top.len() <= below {
        (1, 0, "the order on the first line")
    } else if is_indexed(rows) {
        (0, 1, "the row numbers")
    } else {
        (0, 0, "")
    };
    skipped.extend((top_rows + left_columns > 0).then_some(what));
    rows.drain(..top_rows);
    rows.iter_mut().for_each(|row| drop(row.numbers.drain(..left_columns)));

    // Totals are taken off only if what is left is a square.
    for (right, under) in [(1, 1), (1, 0), (0, 1)] {
        let (body, foot) = rows.split_at(rows.len() - under);
        let order = body.len();
        let across = |row: &Row| row.numbers[..order].iter().sum::<i64>() == row.numbers[order];
        let down = |column: usize| body.iter().map(|row| row.numbers[column]).sum::<i64>();
        let is_foot = |row: &Row| {
            row.numbers.len() <= order + 1
                && row.numbers.iter().copied().take(order).eq((0..order).map(down))
        };
        if order >= 3
            && all_have(body, order + right)
            && (right == 0 || body.iter().all(across))
            && foot.iter().all(is_foot)
        {
            rows.truncate(order);
            rows.iter_mut().for_each(|row| row.numbers.truncate(order));
            skipped.push("the totals");
            break;
        }
    }
    skipped
}
