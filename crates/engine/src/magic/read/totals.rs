//! Tells a grid from the totals that people put beside it.

/// A row of numbers, and the text that it was read from.
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub numbers: Vec<i64>,
}

pub(super) fn is_square(rows: &[Row]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.numbers.len() == rows.len())
}

/// Removes the totals from the right and from below, and says whether there were any.
pub(super) fn remove(rows: &mut Vec<Row>) -> bool {
    let all_have = |rows: &[Row], length| rows.iter().all(|row| row.numbers.len() == length);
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
            return true;
        }
    }
    false
}
