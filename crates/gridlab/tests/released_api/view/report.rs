//! `gridlab_view::report`

use gridlab_view::report::{page, text};

const _: fn(&[gridlab_judge::Judgement], &str) -> String = page;
const _: fn(&gridlab_judge::Judgement, &str) -> String = text;
