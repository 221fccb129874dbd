use gridlab_engine::board::{Axes, Square};

/// What is written under column `x`.
pub(crate) fn column(axes: Axes, x: u32) -> Option<String> {
    match axes {
        Axes::None => None,
        Axes::Numbers => Some(x.to_string()),
        Axes::Names => Some(Square::new(x, 0).column_name()),
    }
}

/// What is written beside row `y`.
pub(crate) fn row(axes: Axes, y: u32) -> Option<String> {
    match axes {
        Axes::None => None,
        Axes::Numbers => Some(y.to_string()),
        Axes::Names => Some((y + 1).to_string()),
    }
}
