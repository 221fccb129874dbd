//! `gridlab_view::classroom`

use gridlab_view::classroom::{feedback, overview, text};

const _: fn(&gridlab_classroom::Student, &gridlab_classroom::Grades) -> String = feedback;
const _: fn(&gridlab_classroom::Grades) -> String = overview;
const _: fn(&gridlab_classroom::Grades, &[(String, &str)]) -> String = text;
